# shellcheck shell=bash
# dama script.

# runs LUA ARGUMENT...
runs() {
    printf '%s\n' "$1" >s.lua
    shift
    exits "${ENDS_WITH:-0}" script s.lua "$@"
}

write_game() {
    printf '%s\n' '[White "Ayşe"]' '[GameType "20"]' '[Result "2-0"]' \
        '1. 32-28! {A start} 19-23 (1... 18-23 2. 33-29) 2. 28x19 2-0' >game.pdn
}

test_it_makes_games_of_any_variant_and_prints_them() {
    runs 'for _, name in ipairs(dama.variants()) do assert(dama.game({ variant = name }):variant() == name) end
        local game = dama.game({ fen = "W:W32:B23" })
        game:play("32-27") game:undo() game:play("32-28") game:mark("??") game:play("23x32")
        game:comment("Gone } for good") game:tag("Event", "A \"test\"") print(game:pdn())'
    mv out made.pdn
    runs 'for game in dama.games() do
            for _ in game:replay() do print(dama.json({ game:mark() or "", game:comments() })) end
            print(dama.json({ game:tags().Event, game:result() }))
        end' made.pdn
    holds '. == [["??", []], ["", ["Gone } for good"]], ["A \"test\"", "black", "no-pieces"]]'
}

test_it_walks_a_tree_and_adds_to_it() {
    write_game
    runs 'local function walk(game)
            for _, move in ipairs(game:variations()) do
                game:play(move) print(table.concat(game:history(), " ")) walk(game) game:undo()
            end
        end
        for game in dama.games() do
            walk(game) game:play("31-27") print(game:tags().White, game:tags().Result) print(game:pdn())
        end' - <game.pdn
    same "$(head -6 out | paste -sd ';')" \
        $'32-28;32-28 19-23;32-28 19-23 28x19;32-28 18-23;32-28 18-23 33-29;Ayşe\t2-0'
    says '1. 32-28! {A start} (1. 31-27)'
    says '[Result "2-0"]'
}

test_it_searches_evaluates_and_probes() {
    runs 'local game = dama.game({ fen = "W:W31-50:B1-19" })
        local score, terms = game:evaluate("hard")
        print(dama.json({ found = game:search({ lines = 3, depth = 4 }), score = score, terms = terms,
            unknown = { game:probe() }, known = { dama.game():probe() } }))' --fen 'W:WK46:B23'
    holds '.[0] | (.found.lines | length == 3 and (map(.score) | . == (sort | reverse)) and all(.depth == 4))
        and .terms.man == 100 and ([.terms[]] | add) == .score and .unknown == [] and .known == ["win", 1]'
}

test_games_stream_through_the_memory_limit() {
    write_game
    awk '{ game = game $0 "\n" } END { for (i = 0; i < 30000; i++) print game }' game.pdn >many.pdn
    runs 'local count = 0 for _ in dama.games() do count = count + 1 end print(count)' many.pdn
    says 30000
    ENDS_WITH=1 runs 'local all = {} for game in dama.games() do all[#all + 1] = game end' many.pdn
    complains "too much memory"
}

test_what_cannot_be_read_is_reported_and_passed_over() {
    write_game
    printf '[GameType "20"]\n1. 32-28 32-28 *\n' >bad.pdn
    ENDS_WITH=1 runs 'for game in dama.games() do print(game:tags().White) end' bad.pdn missing.pdn game.pdn
    same "$(cat out)" Ayşe
    complains "bad.pdn:2"
    complains "missing.pdn"
}

test_a_guessed_variant_is_stated_once_for_each_file() {
    write_game
    printf '[FEN "W:W21,22,27:B5,10,11"]\n*\n\n%.0s' 1 2 >bare.pdn
    runs 'for _ in dama.games() do end' bare.pdn game.pdn bare.pdn
    same "$(grep -c english err) $(wc -l <err)" "2 2"
}

test_mistakes_name_their_line_and_the_sandbox_stays() {
    local mistake
    for mistake in 'io.open("x")' 'dama.game({ fen = "W:W99" })' 'dama.game():play("1-2")' \
        'dama.game():tag("FEN", "x")' 'dama.game():mark("!")' 'dama.game().moves()' 'dama.level("x", {})' \
        'local t = {} t[1] = t dama.json(t)' 'dama.json({ 1, a = 2 })' 'dama.game():serch()'; do
        ENDS_WITH=1 runs $'\n'"$mistake"
        complains "s.lua:2: "
    done
}

test_only_ctrl_c_ends_a_loop() {
    local status=0
    echo 'for i = 1, 2000 do print(i) end while true do pcall(math.abs, 1) end' >s.lua
    timeout --preserve-status --signal INT 3 "$DAMA" script s.lua >out 2>err || status=$?
    same "$status $(tail -1 out) $(cat err)" "1 2000 dama: s.lua:1: interrupted"
}
