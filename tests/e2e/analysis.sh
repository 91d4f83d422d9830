# shellcheck shell=bash
# Analysis, variations and the review in the terminal.

quickly() {
    echo 'dama.level("hint", { nodes = 20000 })' >quick.lua
    typing "$@" --config quick.lua --opponent friend
}

test_analysis_follows_the_position_until_it_is_turned_off() {
    quickly 'analyse;32-28;analyse;18-23'
    same "$(grep -c '^  \[w*b*\] ' out)" 2
    same "$(grep -cE '^   [123]\) [-+]?[0-9.]+ +1\.\.\. ' out)" 3
    never_says $'\033'
    quickly 'analyse soon;analyse nan;try 1'
    same "$(grep -c Refused out)" 3
}

test_a_forced_win_fills_the_bar() {
    quickly analyse --fen W:W28:B23
    says "[wwwwwwwwwwwwwwwwwwwwwwww]"
    says "Win in 1"
}

test_a_variation_is_announced_and_left() {
    quickly '32-28;try 1... 19-23 2. 28x19;14x23;return;analyse;try 1;return;history'
    says "This is a variation"
    says "After 2. 28x19"
    same "$(tail -n 1 out)" "  1. 32-28"
}

test_a_file_that_fits_several_variants_is_asked_about() {
    echo '[FEN "W:W21,22:B1,2"] *' >game.pdn
    quickly 'analyse' game.pdn
    says "  italian "
    says "Type 'variant NAME'"
    never_says "(depth"
    quickly 'analyse;variant italian' game.pdn
    says "Italian draughts,"
    says "(depth"
}

test_a_review_marks_a_move_that_can_be_tried_again_and_is_saved() {
    quickly '32-28;18-23;37-32;23-29;34x23;resign;retry;review;retry 9;retry 1;38-32;better;save game'
    says "has not been reviewed"
    says " White |"
    says "1) 2. 37-32?? ("
    says ")  Blunder. It allows a shot that gives 2 and takes 3."
    says "Allows: 2... 23-29 3. 34x23 17-22"
    says "Better: 2. "
    says "no such move"
    says "Find a better move than 2. 37-32??"
    says "Yes, that is"
    says "37-32??" game.pdn
    dama pdn check game.pdn
}

test_a_solved_ending_is_named_and_a_damaged_table_is_told_of_once() {
    dama tablebase build --pieces 2
    truncate -s 100 .local/share/dama/endgames/*/KvK.table
    quickly 'analyse;46-41;undo' --fen W:WK46:BK1
    same "$(grep -c 'KvK.table: it is damaged' err)" 1
    quickly analyse --fen W:WK46:BK1
    says "Solved: drawn"
    quickly analyse --fen W:WK46:BK23
    says "Solved: won for White"
}

test_a_variation_from_the_file_is_followed() {
    echo '1. 32-28 (1. 33-29) (1. 31-27 19-23 {Quiet.}) *' >game.pdn
    printf '%s\n' "follow 3" "follow 2" forward | "$DAMA" game.pdn >out 2>&1
    says "follow 2: 1. 31-27 19-23"
    says "Refused"
    says "Quiet."
}
