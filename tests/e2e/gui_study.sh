# shellcheck shell=bash
# Saving, opening, analysis and the review in the real window.
# shellcheck source=tests/support/gui.sh
source "$ROOT/tests/support/gui.sh"

write_games() {
    cat >games.pdn <<'PDN'
[White "Ayşe"] [Black "Ben <b>"] [GameType "20"]
1. 32-28 {The centre.} 18-23 *

[White "Cem"] [Black "Dana"] [GameType "20"]
1. 32-28 18-23 2. 37-32 23-29 3. 34x23 2-0

[White "Eda"] [GameType "20"]
1. 32-28 1-2 *
PDN
    echo 'dama.level("hint", { nodes = 20000 })' >quick.lua
}

threads_named_dama() {
    cat "/proc/$window_pid"/task/*/comm 2>/dev/null | grep -cx dama
}

no_more_threads_than() {
    (($(threads_named_dama) <= $1))
}

test_a_best_line_is_tried_and_left_and_the_search_stops_with_the_analysis() {
    local resting
    open_window --opponent friend
    resting=$(threads_named_dama)
    click Analysis
    sees "Evaluation bar" "Depth [0-9]+"
    click "Try 1\. .*"
    sees "This is a variation" "Try 1\.\.\. .*"
    press Escape
    no_longer_sees "This is a variation"
    sees "White to move" "32, white man"
    press a
    no_longer_sees "Evaluation bar"
    eventually no_more_threads_than "$resting"
    close_window
}

test_a_killed_window_offers_its_game_again() {
    open_window --opponent friend --variant turkish
    tap e3 e4
    sees "e3-e4"
    kill -KILL "$window_pid"
    wait "$window_pid" 2>/dev/null || true

    open_window
    sees "Turkish draughts, 1 move"
    click Resume
    sees "e4, white man, last move" "Black to move"
    close_window
    open_window --resume
    sees "e3-e4"
    close_window
}

test_a_game_is_picked_from_a_file_and_saved_among_the_others() {
    write_games
    open_window games.pdn
    sees "2\. Cem – Dana: 2-0.*"
    click "3\. Eda .*"
    sees "games.pdn:8.*"
    close_window

    open_window games.pdn
    sees "2\. Cem .*"
    xdotool type ben
    no_longer_sees "2\. Cem .*"
    press Return
    sees "Ayşe" "Ben <b>" "18-23"
    click "32-28"
    sees "The centre\."
    press End
    tap 37 32
    sees "37-32"
    press ctrl+s
    sees "Saved in games.pdn\."
    close_window
    says "18-23 2. 37-32" games.pdn
    same "$(grep -c GameType games.pdn)" 3
}

# save_as NAME
save_as() {
    press ctrl+shift+s
    sees "Save the Game"
    press ctrl+a
    xdotool type "$1"
}

test_a_game_is_saved_in_a_new_file_and_added_to_one_that_exists() {
    write_games
    open_window --opponent friend
    tap 33 29
    save_as mine.pdn
    press Return
    sees "Saved in .*mine.pdn\."
    says "1. 33-29 *" mine.pdn

    save_as games.pdn
    sees "This file exists.*"
    click Add
    sees "Saved in .*games.pdn.*"
    close_window
    says "1. 33-29 *" games.pdn
    same "$(grep -c GameType games.pdn)" 4
}

test_one_click_reviews_a_game_and_a_mistake_is_tried_again() {
    write_games
    open_window games.pdn --game 2 --config quick.lua
    click Review
    sees "Evaluation graph" "37-32\?\?"
    click Next
    sees "2\. 37-32\?\?" "Blunder. It allows a shot.*Better: 2\. .*"
    click Retry
    sees "Find a better move than.*"
    tap 38 32
    sees "Yes, that is.*"
    click "Save with the Review"
    sees "Saved in games.pdn as game 2.*"
    close_window
    says "37-32??" games.pdn
    says '[White "Eda"]' games.pdn
}

test_a_game_that_cannot_be_saved_is_not_left_without_asking() {
    mkdir -p .local/state/dama
    touch .local/state/dama/games
    open_window --opponent friend
    tap 32 28
    sees "This game could not be saved.*Not a directory.*"
    press ctrl+q
    click Stay
    no_longer_sees Stay

    rm .local/state/dama/games
    point_at_window
    close_window
    says "1. 32-28" .local/state/dama/games/*.pdn
}

test_the_computer_answers_in_an_opened_game() {
    write_games
    open_window games.pdn --game 2
    click "37-32"
    sees "Black to move"
    click Computer
    sees "Computer, Medium" "Your move"
    tap 17 21
    sees "17-21" "[0-9]+[-x][0-9]+ \(current\)" "Your move|You must capture"
    no_longer_sees "21, black man, last move"
    close_window
}

test_analysis_asks_which_variant_an_unnamed_game_is() {
    echo '[FEN "W:W22:B10"] 1. 22-18 *' >game.pdn
    open_window game.pdn
    click Analysis
    sees "Which Variant Is This\?"
    click "Italian.*"
    sees "Evaluation bar"
    no_longer_sees "Which Variant Is This\?"
    sees "Italian.*"
    close_window
}

test_a_file_is_opened_and_a_game_picked_from_the_keyboard() {
    write_games
    open_window
    press ctrl+o
    point_at "Open a Game|Recent"
    press ctrl+l
    xdotool type "$PWD/games.pdn"
    press Return
    sees "2\. Cem .*"
    point_at_window
    press Tab Down Return
    sees Cem Dana "34x23"
    close_window
}

test_a_variation_from_the_file_is_followed() {
    echo '1. 32-28 {<b> & c} (1. 31-27 {Quiet.} 19-23) *' >game.pdn
    open_window game.pdn
    sees "<b> & c.*"
    press alt+Down
    sees "This is a variation" "31-27 \(current\)" "Quiet\..*" "19-23"
    close_window
}

test_a_lesson_is_read_written_undone_and_pasted() {
    echo "1. 32-28 \$1 {The centre.} (1. 31-27 19-23) 18-23 *" >game.pdn
    open_window game.pdn
    press Left
    sees "32-28! \(current\)"
    press Left Left Right Right
    sees "18-23 \(current\)"
    point_at "28, .*"
    xdotool click 4
    sees "32-28! \(current\)"

    xdotool mousedown 3
    point_at "23, .*"
    xdotool mouseup 3
    press i
    xdotool type " Bold."
    sees "The centre\. Bold\."
    click "\?!"
    click "Draw in red"
    tap 19
    click 31-27
    press Delete
    no_longer_sees 19-23
    press ctrl+z
    sees 19-23
    press ctrl+i
    sees Apply
    xdotool type Eda
    press Return
    no_longer_sees Apply
    press ctrl+s
    sees "Saved in .*"
    says '32-28?! {[%cal G2823]} {The centre. Bold.} {[%csl R19]} (1. 31-27' game.pdn
    says '[White "Eda"]' game.pdn

    press ctrl+alt+c ctrl+n
    click "Start|Play"
    sees "No moves yet"
    press ctrl+v
    sees "The centre\. Bold\."
    close_window
}

test_an_exercise_puts_the_pen_down() {
    open_window --opponent friend
    press ctrl+m
    click "Draw in red"
    click Practice
    click "Learn to play"
    no_longer_sees "Draw in red"
    tap 32 28
    sees "Well done!"
    close_window
}
