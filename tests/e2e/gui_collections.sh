# shellcheck shell=bash
# Collections and the explorer in the real window.
# shellcheck source=tests/support/gui.sh
source "$ROOT/tests/support/gui.sh"

test_a_file_is_stepped_through_and_explored_and_its_folder_remembered() {
    mkdir club
    cat >club/games.pdn <<'PDN'
[White "Ayşe"] [GameType "20"] 1. 31-27 17-21 2. 33-28 18-23 0-2
[White "Cem"] [GameType "20"] 1. 32-28 18-23 2-0
[White "Eda"] [GameType "20"] 1. 33-28 18-23 2. 31-27 17-21 3. 39-33 1-1
PDN
    open_window club/games.pdn --game 2
    sees "Game 2 of 3"
    click "Previous Game"
    sees "Game 1 of 3"
    press o
    sees "2 games" "39-33, 1 game.*"
    click "Eda – \?"
    sees "Game 3 of 3" "39, white man"
    click "39-33, 1 game.*"
    sees "39, empty.*"
    press ctrl+l
    click "2\. Cem.*"
    sees "Game 2 of 3"
    close_window

    open_window
    press ctrl+o
    sees "Open a Game" club
    press Escape
    no_longer_sees "Open a Game"
    close_window
}
