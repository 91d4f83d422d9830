# shellcheck shell=bash
# dama review.

trap_game() {
    printf '%s\n' '[White "Anna"]' '' '1. 32-28 18-23 2. 37-32 12-18 *' '' \
        '[White "other"] [GameType "21"] 1. 11-15 *' >games.pdn
}

test_text_has_a_graph_verdicts_and_shots() {
    trap_game
    dama review games.pdn --game 1 --nodes 30000
    says "Game 1: Anna - Black, *, international"
    says " even |----"
    says "2. 37-32?? (White"
    says "Better: 2. "
    says "Allows: 2... 23-29"
    says "Missed: 2... 23-29"
    says "Black: 0 inaccuracies, 0 mistakes, 1 blunder; 1 shot missed, 0 allowed"
    complains "guessed to be international"
}

test_json_has_a_line_for_each_move_and_game() {
    trap_game
    dama review games.pdn --nodes 30000 --json
    holds 'map(.ply) == [1, 2, 3, 4, null, 1, null]'
    holds '.[2] | .verdict == "blunder" and .white_score < -100 and .allowed.pv[0] == "23-29"'
    holds '.[3].missed | .given == 2 and .taken == 3'
    holds '.[4].verdicts.white.blunder == 1 and .[6].variant == "english"'
}

test_the_review_is_saved_among_the_other_games() {
    trap_game
    dama review games.pdn --game 1 --nodes 30000 --output games.pdn
    says '37-32??' games.pdn
    says '[White "other"] [GameType "21"] 1. 11-15 *' games.pdn
    cp games.pdn once.pdn
    dama review games.pdn --game 1 --nodes 30000 --output games.pdn
    cmp games.pdn once.pdn

    dama review games.pdn --game 2 --nodes 1000 --output once.pdn
    dama pdn check once.pdn --json
    holds 'map(.plies) == [4, 1, 1]'
}

test_what_cannot_be_reviewed_is_named() {
    trap_game
    exits 1 review games.pdn --level random
    complains "does not search"
    exits 1 review games.pdn --variant english --nodes 1000
    complains "game 1, move 1. 32-28"
    says "Game 2"
}
