# shellcheck shell=bash disable=SC2016
# dama pdn check, convert and find.

three_games() {
    printf '%s\r\n' 'Club games' '' '[White "G'$'\xe9''rard"]' '[Coach "Anna"]' \
        '1. 32-28! {good} 19-23 (18-23 38-32) $1 2. 28x19 1-0' '' \
        '[White "'$'\e''[2J"]' '1. 32-28 19-23' '2. 31-27 {'$'\a''} 0-1' '' \
        '[GameType "30"]' '1. e3-e4 *' 'The end' >games.pdn
}

test_check_reports_a_bad_game_and_reads_the_rest() {
    three_games
    exits 1 pdn check games.pdn
    says "games.pdn: 3 games, 2 legal, 4 plies"
    says "international, guessed"
    says "text read as ISO-8859-"
    complains "games.pdn:9: game 2, move 2. 31-27: "

    exits 1 pdn check games.pdn --json --variant international
    holds 'map([.game, .legal, .plies]) == [[1, true, 3], [2, false, 2], [3, false, 0]]'
    holds '.[0].white == "Gérard" and (.[0] | has("error") | not) and (.[1].error | length > 0)'
    dama pdn check - --json --game 3 <games.pdn
    holds 'length == 1 and .[0].variant == "turkish" and (.[0].fen | startswith("B:Wa2"))'
}

test_convert_loses_nothing_and_settles_at_once() {
    three_games
    exits 1 pdn convert games.pdn
    says '% Club games'
    says '[Coach "Anna"]'
    says '[Result "2-0"]'
    says '1. 32-28! {good} 1... 19-23 $1 (1... 18-23 2. 38-32) 2. 28x19 *'
    says '2. 31-27 { } 0-1'
    says '% The end'
    cp out once.pdn
    exits 1 pdn convert once.pdn
    cmp out once.pdn
    exits 1 pdn convert games.pdn --output games.pdn
    cmp games.pdn once.pdn
}

test_control_characters_never_reach_the_terminal() {
    three_games
    printf '[FEN "\e[2J"] *\n[A ""] 1. 32-28 \e]0;x\a *\n' >>games.pdn
    for command in "pdn check" "pdn check --json" "pdn convert" "review --nodes 100"; do
        # shellcheck disable=SC2086
        exits 1 $command games.pdn
        same "$(cat out err | tr -cd '\000-\010\013-\037' | wc -c)" 0
    done
}

test_convert_never_writes_over_other_games() {
    three_games
    cp games.pdn before.pdn
    exits 1 pdn convert before.pdn --output games.pdn
    complains "it exists"
    exits 1 pdn convert games.pdn --game 1 --output games.pdn
    complains "would be lost"
    exits 1 pdn convert games.pdn missing.pdn --output games.pdn
    complains "was not written"
    cmp games.pdn before.pdn
}

test_bad_input_is_named() {
    three_games
    : >empty.pdn
    exits 1 pdn check missing.pdn empty.pdn . "$DAMA"
    complains "missing.pdn: No such file"
    complains "empty.pdn: there is no game in it"
    complains ".: Is a directory"
    complains "it is not text"
    exits 1 pdn check games.pdn --game 4
    complains "there is no game 4; the last is 3"
    exits 1 pdn check games.pdn --encoding klingon
    complains "no encoding 'klingon'"
    exits 2 pdn check
    exits 2 pdn verify games.pdn
    exits 2 pdn check games.pdn --output x.pdn
    exits 2 pdn convert games.pdn --json
}

test_a_match_reopens_under_its_rules() {
    dama match random random --variant frisian --games 2 --seed 1 --output match.pdn
    dama pdn convert match.pdn
    says '[RuleSet "tournament"]'
    cmp out match.pdn
}

test_convert_writes_nothing_that_check_refuses_as_too_long() {
    # Each control character is written as its number, which takes the comment beyond its limit.
    {
        printf '[GameType "20"]\n1. 32-28 {'
        printf 'a\001%.0s' {1..300000}
        printf '} *\n\n[GameType "20"]\n1. 31-27 *\n'
    } >long.pdn
    dama pdn check long.pdn
    exits 1 pdn convert long.pdn --output new.pdn
    complains "game 1 would be too long"
    dama pdn check new.pdn --json
    holds 'map(.plies) == [1, 1]'

    { printf 'a\n%.0s' {1..400000} && echo '[GameType "20"] 1. 32-28 *'; } >prose.pdn
    cp prose.pdn before.pdn
    dama pdn check prose.pdn
    exits 1 pdn convert prose.pdn --output prose.pdn
    cmp prose.pdn before.pdn
}

test_convert_does_not_replace_a_file_whose_letters_it_could_not_read() {
    printf '[White "G\xe9rard"] 1. 32-28 *\n' | tee before.pdn >games.pdn
    exits 1 pdn convert games.pdn --encoding utf-8 --output games.pdn
    cmp games.pdn before.pdn
}

test_any_encoding_that_iconv_knows_is_read_from_a_pipe() {
    local encoding
    for encoding in UCS-2 UTF-32 ISO-2022-JP; do
        dama pdn check - --json --encoding "$encoding" \
            < <(echo '[White "山田"] 1. 32-28 *' | iconv -f UTF-8 -t "$encoding")
        holds '.[0].white == "山田" and .[0].plies == 1'
    done
}

test_a_variant_that_is_unknown_or_not_installed_is_named() {
    printf '%s\n' '[Variant "Keller"] 1. 32-28 *' '[GameType "50"] 1. c3-d4 *' >games.pdn
    exits 1 pdn check games.pdn
    says "Keller"
    complains "Othello"
    exits 1 pdn check games.pdn --json
    holds 'map(.variant) == ["international", null]'
    exits 1 review games.pdn --game 1
    complains "Keller"
}

test_find_gives_the_games_that_reach_a_position() {
    local after=B:W28,31,33-50:B1-20
    printf '%s\n' '[White "a"] [Event "Cup"] 1. 32-28 18-23 2-0' '[White "b"] 1. 31-27 (1. 32-28) *' \
        '[GameType "30"] 1. e3-e4 *' "[White \"d\"] [GameType \"20\"] [FEN \"$after\"] *" >a.pdn
    dama pdn find --fen "$after" --json a.pdn
    holds 'map([.game, .ply, .move, .white]) == [[1, 1, "18-23", "a"], [4, 0, null, "d"]]'
    holds '.[0].result == "white" and .[0].event == "Cup" and .[0].date == null'
    dama pdn find --fen "$after" - <a.pdn
    says ":1: game 1, a – ?, 2-0, at ply 1, then 18-23"
    dama pdn find --fen W:W31:B1 --json a.pdn
    same "$(cat out)" ""

    exits 1 pdn find a.pdn
    complains "--fen"
    exits 1 pdn find --fen nonsense a.pdn
    exits 1 pdn find --fen "$after" --game 3 a.pdn
    complains "turkish"
    three_games
    exits 1 pdn find --fen "$after" --json games.pdn
    holds 'map(.game) == [1]'
}

test_a_pipe_of_several_games_needs_a_number() {
    three_games
    exits 1 --frontend cli <(cat games.pdn) </dev/null
    complains "--game"
    dama --frontend cli --game 1 <(cat games.pdn) <<<history
    says "28x19"
}
