# shellcheck shell=bash
# The terminal frontend at a real prompt.

terminal() {
    tmux -u -S "$PWD/tmux" "$@"
}

open_terminal() {
    trap 'terminal kill-server 2>/dev/null || true' EXIT
    terminal -f /dev/null new-session -d -x 100 -y 200 "$@"
}

screen_has() {
    terminal capture-pane -p -e >out
    grep -qF -- "$1" out
}

screen_ends_with() {
    terminal capture-pane -p >out
    [[ $(grep . out | tail -n 1) == "$1" ]]
}

test_colour_completion_and_history() {
    open_terminal "$DAMA --opponent friend --fen W:WK46,32:B1,2"
    eventually screen_has "White>"
    says $'\033[48;5;'
    says ♛
    terminal send-keys "32-2" Tab
    eventually screen_has "32-27  32-28"
    terminal send-keys "8" Enter
    eventually screen_ends_with "Black>"
    terminal send-keys "his" Tab
    eventually screen_ends_with "Black> history"
    terminal send-keys C-u Up
    eventually screen_ends_with "Black> 32-28"
}

test_tab_completes_what_the_command_takes() {
    mkdir Club
    touch Club/Games.pdn Club/Games.txt Club/gambits.PDN
    open_terminal "$DAMA"
    eventually screen_has "White>"
    terminal send-keys "open C" Tab G Tab
    eventually screen_ends_with "White> open Club/Games.pdn"
    terminal send-keys C-u " save ~/Club/g" Tab
    eventually screen_ends_with "White>  save ~/Club/gambits.PDN"
    terminal send-keys C-u "level e" Tab
    eventually screen_ends_with "White> level easy"
    terminal send-keys C-u "new hard tur" Tab
    eventually screen_ends_with "White> new hard turkish"
}

test_advice_is_wrapped_between_words() {
    open_terminal "$DAMA"
    eventually screen_has "White>"
    terminal send-keys resign Enter help Enter yes Enter
    eventually screen_has "no draw has been offered"
    grep -qx "or 'quit'." out || fail "the advice after a game is not wrapped"
    grep -qx "              Show or hide the best lines.*" out || fail "help is out of line"
}

test_no_color_gives_the_plain_board() {
    open_terminal "NO_COLOR=1 $DAMA"
    eventually screen_has "White>"
    says "+------"
    never_says $'\033['
}

test_ctrl_c_hurries_the_computer_and_keeps_the_game() {
    echo 'dama.level("master", { time = 3600, book = false })' >slow.lua
    open_terminal "exec $DAMA --config slow.lua --level master"
    eventually screen_has "White>"
    terminal send-keys "32-28" Enter
    eventually screen_has "White plays"
    terminal send-keys C-c
    eventually screen_ends_with "White>"
    terminal send-keys "nonsense"
    eventually screen_ends_with "White> nonsense"
    terminal send-keys C-c
    eventually screen_ends_with "White>"
    terminal send-keys "history" Enter
    eventually screen_has "1. 32-28"
}

test_reload_applies_an_edit_to_the_game_in_progress() {
    echo "" >mine.lua
    open_terminal "$DAMA --config mine.lua --opponent friend"
    eventually screen_has "White>"
    echo 'dama.levle()' >mine.lua
    terminal send-keys "32-28" Enter "reload" Enter
    eventually screen_has "nothing was reloaded"
    echo 'dama.bind("cli", "last", function(game) print("was " .. game:history()[1]) end)' >mine.lua
    terminal send-keys "reload" Enter "last" Enter
    eventually screen_has "was 32-28"
}
