# shellcheck shell=bash
# The tools, and the keys of their JSON.

test_moves() {
    dama moves --fen "W:WK13:B19,21,33,44" --json
    holds '.[0].fen == "W:WK13:B19,21,33,44" and (.[0].moves | sort_by(.move)) ==
        [{move: "13x24x38x16", fen: "B:WK16:B44"}, {move: "13x35x49x16", fen: "B:WK16:B33"}]'
    dama moves --variant turkish
    same "$(wc -l <out)" 8
}

test_positions_from_standard_input_survive_a_bad_line() {
    printf '\xef\xbb\xbf\nW:W32:B1\r\nW:W51:B1\rB:W32:B1' >positions
    exits 1 moves --fen - --json <positions
    holds 'map(.fen) == ["W:W32:B1", "B:W32:B1"]'
    complains "line 3: bad FEN: there is no square 51"
    printf '\xff\xfeW\0:\0' >positions
    exits 1 moves --fen - <positions
    complains UTF-16
    printf 'W:W32:B1\0,2\nW:W32:B1%20000s,2\nW:W33:B1\n' '' >positions
    exits 1 moves --fen - --json <positions
    holds 'map(.fen) == ["W:W33:B1"]'
    complains "line 1: this is not plain text"
    complains "line 2: the line is too long"
}

test_positions_that_were_not_all_read_are_a_failure() {
    exits 1 moves --fen - <.
    complains "standard input: Is a directory"

    local analyst status=0
    printf 'W:W31-50:B1-20\nB:W31-50:B1-20\n' >positions
    env --default-signal=INT "$DAMA" analyse --fen - --time 100 --hash 1 --json <positions \
        >out 2>err &
    analyst=$!
    eventually grep -q '"depth": 2' out
    kill -INT "$analyst"
    wait "$analyst" || status=$?
    same "$status" 1
    complains "line 1: interrupted"
}

test_perft() {
    dama perft --variant turkish --depth 4 --divide --threads 2 --json
    holds 'map(.nodes) == [8, 64, 708, 7538] and .[3].depth == 4 and .[3].seconds >= 0'
    holds '.[3].moves | length == 8 and (map(.nodes) | add) == 7538'
}

test_perft_counts_alike_on_every_path() {
    dama perft --depth 6 --no-count --json
    holds 'last.nodes == 167140'
    DAMA_PORTABLE=1 dama perft --depth 6 --json
    holds 'last.nodes == 167140'
}

test_bench_counts_the_same_nodes_on_any_processor() {
    local variant
    for variant in turkish international canadian; do
        dama bench --variant "$variant" --quick --json
        holds 'map(.work) == ["perft", "search"] and all(.nodes > 10000 and .nodes_per_second > 0)'
        jq .nodes out >first
        DAMA_PORTABLE=1 dama bench --variant "$variant" --quick --json
        jq .nodes out | cmp - first
    done
}

test_analyse() {
    dama analyse --fen W:W29,30,35,43:B14,19,20,21 --depth 7 --json
    holds 'map(.depth) == [range(1; 8)]'
    holds 'last | .move == "30-24" and .pv[0] == .move and .score > 0 and .nodes > 0 and .seconds >= 0'
    dama analyse --nodes 5000 --lines 3 --json
    holds 'last | .nodes == 5000 and .rank == 1'
    holds 'map(select(.depth == 2).move) | unique | length == 3'
    dama analyse --fen "W:W:B1" --json
    holds 'last | .move == null and .result == "black"'
}

test_weights_show_each_term_and_where_it_was_set() {
    echo 'dama.weights("turkish", { king = 450, squares = function() return 7 end })' >mine.lua
    dama weights --variant turkish --level hard --fen W:WKa1,b2,c2:Bg7,h7 --config mine.lua --json
    holds 'any(.term == "king" and .contribution == 450 and .source == "mine.lua:1")'
    holds 'any(.term == "squares" and .own == 21 and .opponent == 14)'
    holds '(.[:-1] | map(.contribution) | add) == last.contribution'
}

test_levels_and_bindings() {
    dama levels --json
    holds 'map(select(.hidden | not).name) == ["easy", "medium", "hard", "master", "trapper", "attacker", "defender"]'
    dama bindings --json
    holds 'any(.frontend == "cli" and .key == "undo" and .action == "undo")'
    exits 2 bindings --frontend hub
    complains "the hub frontend has no bindings"
}

test_the_aggressive_example_trades_more_than_its_base() {
    local variant
    for variant in turkish international; do
        dama match aggressive medium --variant "$variant" --games 20 --seed 1 --json \
            --config "$ROOT/scripts/examples/aggressive.lua"
        holds 'last.players | .[0].trades > 1.2 * .[1].trades'
    done
}

test_each_level_beats_the_one_below() {
    local variant
    for variant in turkish international; do
        dama match easy random --variant "$variant" --rules standard --games 20 --seed 1 --json
        holds 'last | .games == 20 and .wins >= 18'
        dama match medium easy --variant "$variant" --rules standard --games 20 --seed 1 --json
        holds 'last.wins >= 16'
    done
}
