# shellcheck shell=bash
# Writing variants, and checking them.

test_every_shipped_variant_passes_its_check() {
    local name
    dama variants --json
    holds 'length == 40 and (map(select(.path | endswith(".lua"))) | length) >= 4'
    for name in $(jq -r .name out); do
        dama check-variant "$name" --quick --json
        holds 'last.ok and any(.stage == "self-play" and .mean_plies > 10 and .branching > 1)'
    done
}

test_hard_beats_easy_where_losing_is_the_goal() {
    echo 'dama.variant("giveaway-dama", { base = "turkish", goal = "lose-all" })
        dama.level("hard", { nodes = 10000 })' >mine.lua
    local name
    for name in antidraughts giveaway-dama; do
        dama match hard easy --variant "$name" --games 6 --seed 1 --config mine.lua --json
        holds 'last.wins >= 5'
        dama match easy random --variant "$name" --games 40 --seed 1 --config mine.lua --json
        holds 'last.wins >= 30'
    done
}

test_the_example_boards_pass_their_checks_and_play() {
    export DAMA_PATH=$ROOT/scripts/examples/variants
    local pair
    for pair in turkish10:j3-j4 citadel:c3-d4 leapfrog:7-14; do
        dama check-variant "${pair%:*}" --quick
        typing "${pair#*:};rules" --variant "${pair%:*}" --opponent friend
        says "plays ${pair#*:}"
        says "A man steps"
    done
}

test_a_game_goes_on_through_850857_routes() {
    DAMA_PATH=$ROOT/scripts/examples/variants typing "" --variant turkish10 --side black --level hard \
        --fen W:WKc4:Bg6,h9,f5,c3,b9,j4,b2,c8,b6,a7,h8,f9,d8,e8,h3,d4,b5,f2,a4,i4
    says "White plays c4x"
}

test_a_module_wraps_the_kit_and_gets_a_summary_of_its_rules() {
    mkdir mine
    cp "$BUILD/tests/fixtures/wrapped.so" mine
    export DAMA_PATH=$PWD/mine
    dama check-variant wrapped --quick
    dama moves --variant wrapped
    same "$(sort out | paste -sd ' ')" "b2-c3 d2-c3 d2-e3 f2-e3"
    typing rules --variant wrapped
    says "A man steps"
    echo 'dama.variant("wider", { base = "wrapped", width = 8, rows = 2 })' >wider.lua
    exits 1 variants --config wider.lua
    complains legal_moves
}

test_a_hook_that_fails_names_its_line_and_loses_no_game() {
    cat >mine.lua <<'LUA'
dama.variant("frail", { base = "russian", hooks = { quiet_targets = function(board, from, usual)
    assert(from ~= "d4", "not there")
    return usual
end } })
LUA
    exits 1 perft --variant frail --config mine.lua --depth 4 --json
    complains "mine.lua:2:"
    holds 'map(.nodes) == [7, 49]'
    exits 1 check-variant frail --config mine.lua --quick
    exits 1 match easy easy --variant frail --config mine.lua --games 2
    complains "mine.lua:2:"

    printf '{"action":"move","argument":"%s"}\n' c3-d4 h6-g5 a3-b4 |
        "$DAMA" --frontend json --variant frail --config mine.lua --opponent friend >out
    holds 'last | (.ok | not) and (.error | contains("mine.lua:2:"))
        and (.view.status.detail | contains("mine.lua:2:"))'
    sed -i /assert/d mine.lua
    echo '{"action":"wait"}' | "$DAMA" --frontend json --resume --config mine.lua >out
    holds 'last.view.ply == 2'
}

# The men's only moves come from the hook, so without its answers the game would be illegal, or over.
test_a_game_of_a_hooks_own_moves_outlasts_its_failure() {
    local fault
    for fault in 'error("no")' 'while true do end'; do
        cat >mine.lua <<LUA
dama.variant("frail", { base = "kids", hooks = {
    quiet_targets = function(board, from)
        if board:piece("9") then $fault end
        return { board:next(from, "forward") }
    end,
    next_word = function(board) return board.word + 1 end,
    write_word = function(board) return "N" .. board.word end,
    read_word = function(board, text) return tonumber(text:sub(2)) end,
} })
LUA
        printf '{"action":"%s","argument":"%s"}\n' move 15-9 back "" forward "" |
            "$DAMA" --frontend json --variant frail --config mine.lua --opponent friend \
                --fen W:W7,11,15:B4:N5 >out
        holds '.[1].events | map(.kind) == ["moved", "error"] and (.[1].text | contains("mine.lua:3:"))'
        holds 'length == 4 and all(.ok and .view.result == "ongoing")'
        sed -i '/board:piece/d' mine.lua
        "$DAMA" --frontend json --resume --config mine.lua <<<'{"action":"wait"}' >out
        holds 'last.view | .fen == "B:W7,9,11:B4:N6" and .result == "ongoing"'
    done
}

test_tables_know_that_a_hook_lets_men_retreat() {
    cat >mine.lua <<'LUA'
dama.variant("by-data", { base = "kids", man = { moves = "diagonal" } })
dama.variant("by-hook", { base = "kids", hooks = { quiet_targets = function(board, from, usual)
    usual[#usual + 1] = board:next(from, "backward-left")
    usual[#usual + 1] = board:next(from, "backward-right")
    return usual
end } })
LUA
    local name
    for name in by-data by-hook; do
        dama tablebase build --variant "$name" --config mine.lua --material MMvM
        dama tablebase probe --variant "$name" --config mine.lua --fen W:W10,16:B3
        cp out "$name"
    done
    cmp by-data by-hook
}

# code_of LANGUAGE PAGE [HEADING]: the page's examples in that language, from that heading on.
code_of() {
    sed -n "/^##* ${3:-}/,\$p" "$ROOT/docs/$2" |
        sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/d;p}"
}

test_the_lua_in_the_manual_runs() {
    # The recipes have tests of their own.
    code_of lua lua.md 'Where scripts are' >lua.lua
    typing "count" --config lua.lua
    says "(computer, club)"
    code_of lua variants.md >variants.lua
    local name count=0
    while read -r name; do
        dama check-variant "$name" --quick --config variants.lua
        count=$((count + 1))
    done < <(sed -n 's/^dama.variant("\([^"]*\)".*/\1/p' variants.lua)
    ((count >= 2))
}

test_the_template_builds_as_the_manual_says() {
    export DAMA=$BUILD/dama PKG_CONFIG_PATH=$BUILD PATH=$BUILD:$PATH
    cp "$ROOT/variants/template/template.c" .
    code_of sh variants.md | sed -n '/^cc /,/check-variant template/p' >steps
    bash -e steps >out
    says "No fault was found."
}

with_race() {
    mkdir extra
    cp "$BUILD/tests/fixtures/race.so" extra
    export DAMA_PATH=$PWD/extra
}

test_a_module_without_the_kit_plays_but_is_no_base() {
    with_race
    dama check-variant race --quick
    typing "a1-b2;a1-a2" --variant race
    says "not a legal move"
    says "Black plays"
    echo 'dama.variant("mine", { base = "race" })' >mine.lua
    exits 1 variants --config mine.lua
    complains "not built on the kit"
}

test_the_checker_finds_each_fault_and_names_the_position() {
    with_race
    local pair
    for pair in "collide:lands on a piece" "twice:listed twice" "overflow:more moves than it has room" \
        "count:count_moves gives" "route:another end" "outcome:although there is no move" \
        "word:another hash" "crash:it crashes" "exit:ends the program"; do
        FAULT=${pair%:*} exits 1 check-variant race --quick
        complains "${pair#*:}"
        grep -qE '^  in [WB]:W' err || fail "no position for $pair"
    done
}

test_the_checker_outlives_a_hang() {
    with_race
    FAULT=hang exits 1 check-variant race --quick --json
    complains "it hangs"
    holds 'last | .ok == false and (.fen | startswith("B:W"))'
}

test_the_checker_outlives_a_crash_while_loading() {
    with_race
    FAULT=load exits 1 check-variant race --quick
    complains "loading: it crashes"
}

test_the_checker_leaves_no_endgame_tables() {
    echo 'dama.variant("few", { base = "english", start = "B:W29,30:B3,4" })' >mine.lua
    dama check-variant few --quick --config mine.lua
    [[ ! -e .local/share/dama ]] || fail "it wrote $(find .local/share/dama)"
}

test_the_checker_says_how_a_variant_is_found() {
    exits 1 check-variant ./mine.so
    complains "put its file's folder in DAMA_PATH"
}

test_the_checker_compares_what_is_declared() {
    cat >mine.lua <<'END'
dama.variant("counts", { base = "turkish", perft = { 8, 65 } })
dama.variant("diagram", { base = "turkish", help = { { fen = "W:Wa2:Ba7", move = "a2-b3" } } })
dama.variant("type", { base = "turkish", game_type = "20,W,10,10,N2,0" })
dama.variant("island", { base = "turkish", holes = "a2 b1", start = "W:Wd2:Bd7" })
dama.variant("corner", { base = "english", game_type = "21,B,8,8,N3,1" })
dama.variant("number", { base = "english", game_type = "20" })
dama.variant("alias", { base = "english", aliases = { "turkish" } })
END
    mkdir extra
    echo 'dama.variant("pool", { base = "pool", widht = 10 })' >extra/pool.lua
    DAMA_PATH=extra exits 1 check-variant pool --quick
    complains "loading: skipped extra/pool.lua:1"
    local pair
    for pair in "counts:depth 2 has 64 nodes, but 65" "diagram:shows a2-b3" "type:its GameType" \
        "corner:then ,B,8,8,N1,0" "number:has another board" "alias:taken by turkish" \
        "island:square a1" "absent:unknown variant"; do
        exits 1 check-variant "${pair%%:*}" --quick --config mine.lua
        complains "${pair#*:}"
    done
}
