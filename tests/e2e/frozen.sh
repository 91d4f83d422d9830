# shellcheck shell=bash
# What was built and stored with an earlier release still works. Never change those files.

old=$ROOT/tests/frozen/1

use_old_variants() {
    mkdir variants
    cp "$BUILD/tests/frozen/heirloom.so" "$old/antique.lua" variants
    export DAMA_PATH=variants
}

test_an_old_program_runs_with_todays_library() {
    export DAMA=$BUILD/tests/frozen/program
    dama "$old/config.lua" "$BUILD/tests/frozen/heirloom.so"
    diff "$old/program.txt" out
}

test_an_old_module_loads_and_keeps_its_rules() {
    use_old_variants
    dama check-variant keepsake --quick
    same "$(cat err)" ""
    typing "f2:d4;c3:e1;fen" --variant heirloom --opponent friend --fen W:WKc3,f2:Bd2,e3,h8
    says "a king captures first"
    says "B:WKe1,f2:Be3,h8:xe1"
    dama analyse --variant heirloom --rules tournament --fen W:WKa1:BKb8 --json
    holds 'last.reason == "dead-material"'
}

test_an_old_module_with_a_word_plays_its_endings_without_tables() {
    use_old_variants
    local ending=(--variant heirloom --fen 'W:WKa1,Kc1:BKh6:xh6')
    dama tablebase build --pieces 2 # of another variant, so that there is a folder to look in
    exits 1 tablebase build --variant heirloom --pieces 2
    complains list_words
    dama tablebase probe "${ending[@]}" --json
    holds '.[0].result == "unknown"'
    for level in hard master; do
        dama analyse "${ending[@]}" --level $level --depth 3 --json
        holds 'last | has("move") and (has("solved") | not)'
        same "$(cat err)" ""
    done
}

test_old_lua_variants_load_and_keep_their_rules() {
    use_old_variants
    dama check-variant relic --quick
    dama check-variant heir --quick
    dama weights --variant antique --json
    holds 'any(.term == "king" and .weight == 260)'
}

test_an_old_config_takes_effect() {
    typing "tour a 7;a3-a4;old-resign" --config "$old/config.lua"
    same "$(cat err)" "dama: the old config has run"
    while read -r line; do
        says "$line"
    done <<<"a 7: turkish, tournament, white
8	e3-e4	white
undone	true	false	nil	nil
found	2	true	integer	true
heard	white	a3-a4
ended	white	resignation	white	resignation"

    dama weights --config "$old/config.lua" --json
    holds 'any(.term == "king" and .weight == 400) and any(.term == "man" and .opponent_weight == 130)'
    dama levels --config "$old/config.lua" --json
    holds 'any(.name == "old-club" and .nodes == 2000 and .search.hash == 2)'
    dama moves --config "$old/config.lua" --variant old-giveaway
}

test_old_saved_games_open_whole() {
    dama pdn check "$old/saved.pdn" --json
    holds 'map([.variant, .legal, .plies, .result]) ==
           [["international", true, 8, "black"], ["turkish", true, 2, "black"]]'
    holds '.[1].fen == "W:WKa1,e4:Bd5,h7,Kh8"'

    typing "first;forward;save again.pdn" "$old/saved.pdn" --game 1
    says "tournament rules"
    says "The centre, } and all."
    tr '\n' ' ' <again.pdn >out
    says '[Event "Kış }oyunu"]'
    says "(1... 17-21 {Quieter.} 2. 31-26 (2. 33-29))"
    says "37-32?? {[%eval -1.71][%review ??] Blunder."
}

test_an_old_autosave_resumes_with_its_level_clocks_and_undone_moves() {
    mkdir -p .local/state/dama/games
    cp "$old/autosave.pdn" .local/state/dama/games
    acting "" --resume
    view_holds '[.variant, .rules, .seed, .level, .ply] == ["turkish", "tournament", "7", "easy", 2]'
    view_holds '.line[1].move == "c6-c5" and .strips[0].clock == "10:05"'
    acting redo --resume
    view_holds '.ply == 4 and .line[3].move == "f6-f5" and .strips[0].clock == "10:10"'
}

test_a_version_2_autosave_resumes_with_its_variations_and_clocks() {
    mkdir -p .local/state/dama/games
    cp "$ROOT/tests/frozen/2/autosave.pdn" .local/state/dama/games
    acting "" --resume
    view_holds '[.opponent, .seed, .seconds, .increment, .ply] == ["friend", "7", 600, 5, 2]'
    view_holds '.comment == "The centre" and .strips[0].clock == "9:51"'
    view_holds '.alternatives | map([.text, .quiet]) == [["1... 17-21", true]]'
    acting redo --resume
    view_holds '.line[2].move == "37-32" and .strips[1].clock == "10:02"'
}

test_old_weights_give_the_same_scores() {
    local fen score
    while read -r fen score; do
        dama weights --config "$old/network.lua" --variant english --level net --fen "$fen" --json
        holds "last.contribution == $score"
    done <<<"W:W21-32:B1-12 -11
W:W21-32:B1-10 135
B:W21-30,K14:B1-9 -215"
}

test_weights_of_each_version_give_the_same_scores_where_there_is_a_word() {
    local file variant fen score
    while read -r file variant fen score; do
        echo "dama.level('net', { depth = 1, weights = { file = '$ROOT/tests/frozen/2/$file' } })" >net.lua
        dama weights --config net.lua --variant "$variant" --level net --fen "$fen" --json
        holds "last.contribution == $score"
    done <<<"frisian-1.weights frisian W:WK46,40,45:BK3,11:W46+3 100
frisian.weights frisian W:WK46,40,45:BK3,11:W46+3 128
frisian.weights frisian W:WK46,40,45:BK3,11 199
lasca.weights lasca W:W1-6,9:B17,19-25:S9=ww 56
lasca.weights lasca B:W1-6,9:B17,19-25:S9=bWb,17=w 127"
}

test_old_self_play_games_are_trained_on_and_added_to() {
    cp "$old/english.games" .
    dama train --variant english english.games --output new.weights --epochs 1 --json
    holds 'last | .games == 64 and .positions > 3000'
    dama selfplay --variant english english.games --games 66 --depth 1 --seed 1 --json
    holds '.[0] | .games == 66 and .new_games == 2'
}

test_an_old_endgame_table_is_found_and_read() {
    printf '%s\n' W:WK46:BK5 W:WK3:BK5 B:WK28:BK5 >positions
    dama tablebase probe --fen - --json <positions
    holds 'all(.result == "unknown")'
    mkdir -p .local/share/dama
    cp -r "$old/endgames" .local/share/dama
    dama tablebase probe --fen - --json <positions
    holds 'map(.result) == ["loss", "draw", "win"]'
    same "$(cat err)" ""
}

test_a_saved_review_of_format_1_opens_with_its_verdicts_and_lines() {
    acting "" "$ROOT/tests/frozen/2/reviewed.pdn"
    view_holds '.review.points | map(.verdict) == [null, null, null, "blunder", null, null]'
    view_holds '.review.moves[0].lines | map(.moves[:10]) == ["2. 38-32 1", "2... 23-29"]'
}
