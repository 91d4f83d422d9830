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
    says " White |"
    says " move  1"
    grep -qE '1\) 2\. 37-32\?\? \([-+]0\.[0-9]{2} to -[1-9]\.[0-9]{2}\)  Blunder' out
    says "Better: 2. "
    says "Allows: 2... 23-29"
    says "Missed: 2... 23-29"
    says "Black: 0 inaccuracies, 0 mistakes, 1 blunder; 1 shot missed, 0 allowed"
    says "; 0 shots missed, 1 allowed"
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

# many_games COUNT: games.pdn has that many.
many_games() {
    printf '[Round "%d"]\n[GameType "20"]\n1. 32-28 18-23 2. 37-32 12-18 *\n\n' $(seq "$1") >games.pdn
}

reviews_in() {
    grep -c PlyCount "$1" || true
}

has_reviewed() {
    (($(grep -c verdicts out) >= $1))
}

test_reviewing_a_file_into_itself_writes_in_proportion_to_its_size() {
    many_games 200
    local written
    written=$(
        "$DAMA" review games.pdn --depth 1 --hash 1 --output games.pdn >out
        sed -n 's/^wchar: //p' "/proc/$BASHPID/io"
    )
    same "$(reviews_in games.pdn)" 200
    written=$((written - $(wc -c <out)))
    ((written > 0 && written < 8 * $(wc -c <games.pdn))) || fail "$written bytes were written"
}

test_an_interrupted_review_keeps_what_it_finished_and_what_others_added() {
    local signal reviewer
    set -m # or else a job in the background ignores Ctrl-C
    for signal in INT TERM HUP; do
        many_games 3000
        : >out
        "$DAMA" review games.pdn --nodes 20000 --json --output games.pdn >out 2>err &
        reviewer=$!
        eventually has_reviewed 3
        echo '[White "added"] [GameType "20"] *' >>games.pdn
        kill -"$signal" "$reviewer"
        wait "$reviewer" && fail "it was not interrupted"
        same "$(reviews_in games.pdn)" "$(grep -c verdicts out)"
        dama pdn check games.pdn --json
        holds 'length == 3001 and .[-1].white == "added"'
    done
}

test_a_review_under_nohup_outlives_a_hangup() {
    many_games 60
    : >out
    nohup "$DAMA" review games.pdn --nodes 5000 --hash 1 --json --output games.pdn >out 2>err &
    local reviewer=$!
    eventually has_reviewed 1
    kill -HUP "$reviewer" || true # on a busy machine it may have finished
    wait "$reviewer"
    same "$(reviews_in games.pdn)" 60
}

test_a_guess_that_the_file_cannot_settle_is_not_reviewed() {
    echo '[FEN "W:W21,22:B9,10"] *' >position.pdn
    exits 1 review position.pdn --nodes 100
    complains english
    complains italian
    complains --variant
    same "$(cat out)" ""
    dama review position.pdn --nodes 100 --variant italian
}

test_a_review_is_not_added_to_a_file_that_is_not_pdn() {
    many_games 1
    echo 'dama.level("club", { base = "casual" })' | tee before.lua >config.lua
    exits 1 review games.pdn --nodes 100 --output config.lua
    complains "not a PDN file"
    cmp config.lua before.lua
}

test_saving_into_the_output_of_a_running_match_loses_nothing() {
    "$DAMA" match easy easy --games 100 --nodes 3000 --seed 1 --output m.pdn >match.out &
    local match=$!
    eventually grep -qs '\*$' m.pdn
    kill -STOP "$match"
    # It may have stopped with the file locked, so it goes on once the review has had its say.
    "$DAMA" review m.pdn --game 1 --nodes 100 --output m.pdn >out 2>err &
    local reviewer=$!
    eventually test -s out
    kill -CONT "$match"
    wait "$reviewer"
    wait "$match"
    says '[%eval' m.pdn
    dama pdn check m.pdn --json
    holds 'length == 100'
}
