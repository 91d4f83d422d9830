# shellcheck shell=bash
# Endgame tables from the command line.

two_kings=W:WKh5,Kg8:BKh1

test_build_and_probe() {
    export XDG_DATA_HOME=$HOME/data
    dama tablebase probe --variant turkish --fen $two_kings --json
    holds '. == [{fen: "W:WKh5,Kg8:BKh1", result: "unknown", plies_to_progress: null}]'

    dama tablebase build --variant turkish --material KKvK
    says "in $HOME/data/dama/endgames/turkish-"
    says "of memory and"
    says "Built 2 and verified 2"
    printf '%s\n' $two_kings W:WKh8:BKa1 B:WKa5,Kg8:BKh1 W:Wa2:Bh7 W:Wa2:B >positions
    dama tablebase probe --variant turkish --fen - --json <positions
    holds 'map(.result) == ["win", "draw", "loss", "unknown", "win"]'
    dama tablebase probe --variant turkish --fen $two_kings
    says "win, with progress in"
    dama tablebase probe --variant turkish --fen $two_kings --rules tournament
    says unknown
}

test_a_build_keeps_what_is_there() {
    dama tablebase build --material KvK
    dama tablebase build --pieces 2 --json
    holds 'first | .to_build == 2 and .kept == 1 and .memory_bytes > 0 and .estimated_seconds > 0'
    holds '.[1:-1] | map(.ending) == ["KvM", "MvM"]'
    holds 'last | .built == 2 and .bytes > 0'
    dama tablebase build --pieces 2
    says "Nothing to build"
}

test_the_estimate_counts_only_the_cores_that_may_be_used() {
    local threads core
    core=$(taskset -cp $$ | grep -oE '[0-9]+$')
    for threads in 1 2; do
        XDG_DATA_HOME=$PWD/$threads taskset -c "$core" "$DAMA" tablebase build --pieces 2 \
            --threads $threads --json
    done >out
    holds 'map(.estimated_seconds | numbers) | length == 2 and .[0] == .[1]'
}

test_ctrl_c_keeps_the_finished_tables() {
    local status=0 pid
    set -m # or else a job in the background would ignore the signal
    "$DAMA" tablebase build --variant turkish --pieces 4 --threads 1 >out 2>err &
    pid=$!
    eventually grep -q '^MvM' out
    kill -INT $pid
    wait $pid || status=$?
    same $status 1
    complains "the finished tables are kept"
    dama tablebase build --variant turkish --pieces 2
    says "Nothing to build"
}

test_a_damaged_table_is_reported_and_mended() {
    dama tablebase build --pieces 2
    truncate -s 100 .local/share/dama/endgames/*/KvK.table
    dama tablebase probe --fen W:WK46:BK23
    says unknown
    complains "KvK.table: it is damaged or incomplete"
    dama analyse --fen W:WK46:BK23
    complains "KvK.table: it is damaged or incomplete"
    dama tablebase probe --fen W:WK46:BK23
    says win
}

test_a_match_reports_a_damaged_table() {
    dama tablebase build --pieces 3 --rules tournament
    truncate -s 100 .local/share/dama/endgames/*/KKvK.table
    dama match master master --fen W:WK46,K47:BK1 --games 2 --nodes 100
    complains "KKvK.table: it is damaged or incomplete"
}

expect_to_verify() {
    dama tablebase build --config base.lua --config derived.lua --variant derived --pieces 2 --json
    holds "first | .to_verify == $1"
}

test_an_edit_to_a_variant_or_its_base_has_its_tables_verified() {
    echo 'dama.variant("plain", { base = "english" })' >base.lua
    echo 'dama.variant("derived", { base = "plain" })' >derived.lua
    expect_to_verify 0
    expect_to_verify 0
    for file in derived.lua base.lua; do
        echo '-- edited' >>$file
        expect_to_verify 3
        holds 'last | .built == 0 and .kept == 3'
        expect_to_verify 0
    done
}

test_so_does_a_change_to_a_module() {
    mkdir mine
    cp "$BUILD/variants/english.so" mine
    echo 'dama.variant("plain", { base = "english" })' >base.lua
    echo 'dama.variant("derived", { base = "plain" })' >derived.lua
    export DAMA_PATH=$PWD/mine
    expect_to_verify 0
    expect_to_verify 0
    echo >>mine/english.so
    expect_to_verify 3
}

test_frisian_and_frysk_have_tables_that_know_the_king_limit() {
    for variant in frisian frysk; do
        dama tablebase build --variant $variant --material KMvM
        dama tablebase probe --variant $variant --fen W:WK28,46:B5:W28+3 --json
        holds '.[0].result != "unknown"'
    done
}

test_refusals() {
    exits 1 tablebase build --pieces 4 --memory 20
    says "of memory and"
    complains "will not fit"
    exits 1 tablebase build --material KK
    complains "as in KKvKM"
    exits 2 tablebase build
    complains "--pieces N or --material"
    exits 2 tablebase probe --pieces 3
    exits 2 tablebase solve
    [[ ! -e .local/share/dama ]] || fail "a refusal left files behind"
}

test_analysis_builds_the_smallest_tables_and_shows_the_verdict() {
    dama analyse --depth 2
    [[ ! -e .local/share/dama ]] || fail "tables were built for the opening"
    dama analyse --fen W:WK46,K47:BK1
    says "Solved: drawn for White"
    dama analyse --fen B:WK46,K47:B6 --json
    holds 'last | .solved == "loss" and .score < -20000'
    dama analyse --fen B:WK46,K47:B6 --level hard --json
    holds 'last | has("solved") | not'
}
