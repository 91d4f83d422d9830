# shellcheck shell=bash
# The window's other pages, its scripts and what it remembers.
# shellcheck source=tests/support/gui.sh
source "$ROOT/tests/support/gui.sh"

test_without_a_display_it_says_so_and_the_terminal_still_plays() {
    exits 1 --frontend gui
    complains "no display"
    typing 32-28
    says "Black plays"
}

test_a_key_is_rebound_and_listed() {
    cat >config.lua <<'LUA'
dama.unbind("gui", "ctrl+z")
dama.bind("gui", "u", "undo", "Think again")
dama.bind("gui", "shift+ctrl+z", function() print("mine now") end)
LUA
    open_window --config config.lua --opponent friend
    tap 32 28 18 23
    press ctrl+z u
    sees "Black to move"
    press ctrl+shift+z
    sees "mine now" "Black to move"
    press ctrl+question
    sees "Think again"
    never_says "Take back your last move"
    never_says "Play again what was taken back"
    close_window
}

test_a_binding_that_searches_does_not_freeze_the_window() {
    echo 'dama.bind("gui", "s", function(game) game:search({ time = 30 }) print("done") end)' \
        >config.lua
    open_window --config config.lua --opponent friend
    press s
    sees "The computer is thinking…"
    tap 32 28
    sees "Black to move"
    never_says " done"
    close_window
}

test_a_broken_config_shows_and_can_be_mended() {
    printf '\ndama.levle("club", {})\n' >config.lua
    open_window --config config.lua --level club
    sees ".*config.lua:2.*" "Computer, Medium"
    printf 'dama.level("club", { base = "easy" })\ndama.bind("gui", "ctrl+zed", "undo")\n' >config.lua
    press F5
    sees ".*config.lua:2: there is no key 'ctrl\+zed'.*"
    click Level
    click Club
    sees "Computer, Club"
    close_window
}

test_choices_are_remembered_below_flags_and_scripts() {
    open_window --variant turkish --level hard --side black
    close_window
    open_window
    sees "Turkish draughts" "Computer, Hard" "[a-h][2-4], white man, last move"
    close_window
    echo 'dama.defaults({ level = "easy", variant = "turkish" })' >config.lua
    open_window --config config.lua --variant international
    sees "International draughts" "Computer, Easy"
    close_window
}

test_a_clock_runs_out() {
    mkdir -p .local/state/dama
    printf '[game]\nclock=1\nincrement=60\n' >.local/state/dama/gui.ini
    open_window --opponent friend
    tap 32 28
    sees "White wins" "Black ran out of time" "1:01" "0:00"
    close_window
}

test_a_position_is_edited_and_pasted() {
    open_window --opponent friend
    press ctrl+e
    click "Clear the Board"
    tap 32
    click "Black king"
    tap 5 1 5
    click "Black to move"
    click Play
    click "Play Both Sides"
    sees "No moves yet"
    point_at_window
    position_is B:W32:BK1

    printf 'W:W51:B1' | xclip -selection clipboard
    eventually clipboard_is W:W51:B1
    press ctrl+v
    sees ".*no square 51.*"
    printf '[FEN "W:WK46:B1-2"]' | xclip -selection clipboard
    eventually clipboard_is '[FEN "W:WK46:B1-2"]'
    press ctrl+v
    sees "Edit Position" "46, white king" "2, black man"
    tap 4
    sees ".*\b4\b.*crown.*" "Play \(disabled\)"
    tap 4
    click Play
    click "Play Black"
    sees "[0-9]+, white king, last move" "Computer, Medium"
    close_window
}

test_it_fits_in_360_pixels_and_flips() {
    local x
    narrow 640
    open_window
    sees "46, .*"
    read -r x _ < <(find_on_screen Dama)
    same "$x" 180
    read -r x _ < <(find_on_screen "46, .*")
    press f
    sees "5, .*"
    eventually grep -qE "^$x [0-9]+ 5, black man" screen
    press F1
    sees "The board" "W:W31-50:B1-20"
    press Escape
    sees "Your move"
    close_window
}

test_messages_in_quick_succession_share_a_toast() {
    echo 'local count = 0
        dama.bind("gui", "t", function() count = count + 1 print("said " .. count) end)' >config.lua
    ANIMATIONS=true open_window --config config.lua
    press --delay 40 t t t t t t t t t t
    sees "said 10"
    no_longer_sees "said 10"
    press t
    sees "said 11"
    close_window
}

# Whether the sound server has been given anything but silence.
has_heard() {
    [[ -n $(tr -d '\0' <heard | head -c 1 | od -An) ]]
}

test_a_move_makes_a_sound_and_the_theme_and_silence_are_remembered() {
    start_display
    XDG_RUNTIME_DIR=$PWD pulseaudio -n --exit-idle-time=60 \
        --load="module-native-protocol-unix socket=${PULSE_SERVER#unix:} auth-anonymous=1" \
        --load="module-null-sink" 2>/dev/null &
    server=$!
    trap 'kill "$server"; stop_display' EXIT
    eventually pactl info
    parec --latency-msec=20 --device=null.monitor >heard &
    eventually test -s heard
    open_window --opponent friend
    has_heard && fail "there was a sound before any move"
    tap 32 28
    eventually has_heard

    click "Main Menu"
    click "Board and Sound"
    click "Meadow"
    click "Main Menu"
    click "Board and Sound"
    click "Play Sounds"
    close_window
    says theme=meadow .local/state/dama/gui.ini
    says sound=false .local/state/dama/gui.ini
}

test_a_game_can_be_played_in_the_smallest_window() {
    narrow 480
    open_window --opponent friend
    tap 32 28 19 23 28 19
    sees "19, white man.*"
    xdotool search --onlyvisible --name '^Dama$' getwindowgeometry >size
    says 360x480 size
    click "Main Menu"
    sees "About Dama"
    read -r _ y _ < <(find_on_screen "About Dama")
    ((y < 460)) || fail "the main menu ends at $y"
    press Escape
    close_window
}

test_a_numbered_level_odds_and_progress() {
    mkdir -p .local/share/dama
    cp "$ROOT/tests/frozen/2/progress.json" .local/share/dama
    open_window --level 7 --odds 2 --player Player
    sees "Level 7" "16, empty"
    click Practice
    click Progress
    sees "Level 8.*"
    click "Play an even game"
    sees Auto "16, black man"
    close_window
}
