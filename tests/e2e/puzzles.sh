# shellcheck shell=bash
# dama puzzles.

quick=(--nodes 4000 --seed 1)

# White's second move allows a shot, which is not played.
trap_game() {
    echo '[GameType "20"] 1. 32-28 18-23 2. 37-32 12-18 *'
}

test_a_missed_shot_in_a_game_becomes_a_puzzle() {
    trap_game >games.pdn
    dama puzzles mine games.pdn --output found.pdn --nodes 64000
    dama puzzles list found.pdn --json
    holds 'length == 1 and (.[0] | .solution[0] == "23-29" and .themes[0] == "shot")'
}

test_a_combination_is_kept_once() {
    { trap_game && trap_game; } >games.pdn
    dama puzzles mine games.pdn games.pdn --output found.pdn --nodes 64000 --json
    holds 'length == 1'
}

test_a_shot_is_no_puzzle_if_another_move_wins_too() {
    local fen=W:W29,34,40,28,32,37,46-50:B1-6,17-20,15
    dama analyse --fen "$fen" --lines 2 --depth 6 --json
    holds '.[-2:] | all(.score > 100)'
    echo "[GameType \"20\"] [FEN \"$fen\"] *" >games.pdn
    dama puzzles mine games.pdn --output found.pdn --nodes 64000 --json
    holds 'length == 0'
}

test_mining_that_is_resumed_makes_the_same_file() {
    dama puzzles mine --variant russian --count 4 --output whole.pdn "${quick[@]}"
    dama puzzles mine --variant russian --count 2 --output parts.pdn "${quick[@]}"
    dama puzzles mine --count 4 --output parts.pdn "${quick[@]}" --json
    holds 'length == 2'
    cmp whole.pdn parts.pdn || fail "the files differ"
}

test_a_losing_game_has_puzzles_too() {
    dama puzzles mine --variant antidraughts --count 1 --output found.pdn "${quick[@]}" --json
    holds 'length == 1'
}

test_each_limits_the_puzzles_of_one_difficulty() {
    dama puzzles mine --variant english --count 5 --each 1 --output found.pdn "${quick[@]}" --json
    holds 'map(.difficulty) | unique | length == 5'
    exits 2 puzzles mine --count 21 --each 1 --output found.pdn
}

test_another_kind_of_file_is_not_added_to() {
    trap_game >games.pdn
    exits 1 puzzles mine --count 1 --output games.pdn
    complains "games.pdn:1: game 1: it has no Puzzle tag"
    same "$(cat games.pdn)" "$(trap_game)"
    cp "$ROOT/tests/frozen/2/puzzles.pdn" .
    exits 1 puzzles mine --variant turkish --output puzzles.pdn
    complains "it is of international, and not of turkish"
    exits 2 puzzles mine
}

test_a_damaged_puzzle_is_named() {
    local edit cause
    while IFS='|' read -r edit cause; do
        sed "$edit" "$ROOT/tests/frozen/2/puzzles.pdn" >puzzles.pdn
        exits 1 puzzles list puzzles.pdn
        complains "$cause"
    done <<<'1s/1/2/|game 1: its Puzzle tag is not 1
2s/2/21/|game 1: it needs a Difficulty tag from 1 to 20
s/ 14x45//|game 1: its solution must end with the solver
s/14x45/14-19/|puzzles.pdn:10: game 1'
}

test_puzzles_of_format_1_are_read_however_they_were_saved() {
    dama puzzles list "$ROOT/tests/frozen/2/puzzles.pdn" --json
    holds 'map(.difficulty) == [2, 6, 6, 6, 10] and .[0].solution == ["19-23", "28x19", "14x45"]'
    holds '.[4].themes == ["shot", "majority", "breakthrough"]'
    mv out clean
    sed 's/$/\r/' "$ROOT/tests/frozen/2/puzzles.pdn" | iconv -t UTF-16 >saved.pdn
    dama puzzles list saved.pdn --json
    cmp out clean || fail "the puzzles differ"
}

test_the_variant_has_its_own_puzzles_or_says_how_to_get_some() {
    dama puzzles list --variant turkish --count 3 --json
    holds 'length == 3 and all(.fen | test("^[WB]:W[Ka-h]"))'
    exits 1 puzzles list --variant frisian
    complains "dama puzzles mine"
}
