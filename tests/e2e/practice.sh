# shellcheck shell=bash
# Exercises in the terminal and the window, and what is stored of them.
# shellcheck source=tests/support/gui.sh
source "$ROOT/tests/support/gui.sh"

mined=$ROOT/tests/frozen/2/puzzles.pdn

test_a_mined_puzzle_is_solved_in_the_terminal_and_counts() {
    typing "1;history;19-23;14x45;next" "$mined"
    says "Solved!"
    says "Difficulty 6"
    never_says 29-24
    same "$(jq -c '[.. | .results? | values | .[] | [.kind, .level, .score] | tostring]' \
        .local/share/dama/progress.json)" '["[\"puzzle\",2,1]"]'
}

test_shipped_puzzles_are_set() {
    acting "puzzle" --variant turkish
    view_holds '.practice.kind == "puzzle" and .line == []'
}

test_stored_exercises_of_format_1_come_back() {
    mkdir -p .local/share/dama
    cp "$ROOT/tests/frozen/2/practised.json" .local/share/dama/progress.json
    acting "puzzle"
    view_holds '.practice.difficulty == 2 and .turn == "black"'
    acting "mistakes;move 27-22;move 32x3"
    view_holds '.practice | .kind == "mistake" and .done and (.missed | not)'
}

test_the_window_teaches_and_sets_problems() {
    narrow 640
    open_window
    click Practice
    click "Learn to play"
    sees Moving
    tap 32 28
    click Next
    sees Capturing
    click "Leave the exercise"
    sees "Your move"
    close_window

    open_window --game 1 "$mined"
    sees Solution
    tap 19 24
    click "Try again"
    tap 19 23
    sees "19, white man.*"
    tap 14 45
    sees "Solved!"
    close_window
}
