# shellcheck shell=bash
# dama match between levels.
# shellcheck source=tests/support/protocols.sh
source "$ROOT/tests/support/protocols.sh"

# The games in order and the total, without what the clock says.
results() {
    jq -sc 'del(.[].players[]?.seconds, .[].players[]?.slowest_seconds) | sort_by(.game)' out
}

test_the_total_adds_up_the_games() {
    dama match medium easy --games 10 --seed 1 --json
    # shellcheck disable=SC2016
    holds '.[:-1] as $games | last | .games == 10 and .wins + .draws + .losses == 10
        and .wins == ([$games[] | select(.[.result] == "medium")] | length)
        and .plies == ([$games[].plies] | add) and .wins > .losses and .elo_low != null
        and all(.players[]; .moves_made > 0 and .taken > 0 and .seconds > 0)'
    holds '[.[:4][].white] == ["medium", "easy", "medium", "easy"]'
    dama match medium easy --games 2 --seed 1
    says "medium against easy in international, tournament rules, seed 1"
    says "with 95% intervals"
    says "taken a game"
}

test_a_seed_repeats_a_match_whatever_the_jobs() {
    local first
    dama match easy easy --games 12 --seed 7 --json
    first=$(results)
    dama match easy easy --games 12 --seed 7 --json --jobs 3
    same "$(results)" "$first"
    dama match easy easy --games 12 --seed 8 --json
    [[ $(results | jq -c '.[1:]') != "$(jq -c '.[1:]' <<<"$first")" ]] || fail "the seed is unused"
}

test_a_pair_shares_its_opening_and_long_games_are_adjudicated() {
    dama match easy random --games 6 --max-plies 6 --seed 1 --json
    holds '.[0].fen == .[1].fen and .[2].fen == .[3].fen and .[0].fen != .[2].fen'
    holds 'all(.[:-1][]; .result == "draw" and .reason == "adjudication" and .plies == 6)'
    holds 'last | .adjudicated == 6 and .elo == 0'
}

test_openings_come_from_a_file_in_turn() {
    printf '# Two openings\n1. 32-28 19-23 # by moves\n\nW:W32,50:B1,2\r\n' >openings
    dama match easy easy --openings openings --games 6 --max-plies 4 --output games.pdn
    same "$(grep -c '^1\. 32-28 19-23 2\. 28x19' games.pdn)" 4
    same "$(grep -cF '[FEN "W:W32,50:B1,2"]' games.pdn)" 2

    printf 'W:W32:B1\nW:W33:B1\n' >openings
    dama match easy easy --fen - --games 4 --max-plies 2 --output piped.pdn <openings
    same "$(grep -cF '[FEN "W:W33:B1"]' piped.pdn)" 2

    printf '32-28\n32-28 32-27\n' >openings
    exits 1 match easy easy --openings openings
    complains "openings:2: 32-27 is not a legal move"
    echo W:W:B1 >openings
    exits 1 match easy easy --openings openings
    complains "openings:1: the game is already over"
    : >openings
    exits 1 match easy easy --openings openings
    complains "has no openings"
    exits 1 match easy easy --openings .
    complains ".: Is a directory"
}

test_openings_are_read_as_any_editor_saves_them() {
    printf '\xef\xbb\xbf32-28\r31-27\xc2\xa019-23\r# The end\r' >openings
    dama match easy easy --openings openings --games 4 --max-plies 1 --json
    holds '.[:-1] | map(.plies) == [1, 1, 2, 2]'

    echo 32-28 | iconv -t UTF-16LE >openings
    exits 1 match easy easy --openings openings
    complains "openings:1: this is not plain text"
}

test_the_pdn_replays_to_the_final_position() {
    local variant final
    for variant in international turkish; do
        dama match easy easy --variant "$variant" --games 1 --seed 1 --output "$variant.pdn" --json
        final=$(jq -r 'select(.game).fen' out)
        typing "$(grep -v '^\[' "$variant.pdn" | tr ' ' '\n' | grep -E '[-x]' | tr '\n' ';')fen" \
            --variant "$variant" --rules tournament --opponent friend
        says "$final"
    done
}

test_a_file_that_exists_is_left_alone() {
    echo precious >games.pdn
    exits 1 match easy easy --output games.pdn
    complains "games.pdn: it exists"
    same "$(cat games.pdn)" precious
}

test_saving_into_the_output_of_a_running_match_loses_nothing() {
    in_background match easy easy --games 100000 --seed 1 --json --output games.pdn
    eventually grep -q '"game"' out
    "$DAMA" review games.pdn --game 1 --nodes 200 --output games.pdn >reviewed
    eventually grep -q "\"game\": *$(($(wc -l <out) + 3))," out
    kill -INT "$background"
    ends_with 1
    same "$(grep -c '^\[Round' games.pdn)" "$(jq -s last.games out)"
    says '[%review]' games.pdn
    dama pdn check games.pdn
}

test_an_sprt_stops_at_its_verdict() {
    dama match easy random --bounds 0,100 --seed 1 --json
    holds 'last | .sprt.verdict == "H1" and .sprt.llr > 2.94 and .games < 100 and .games % 2 == 0'
    dama match random easy --sprt --bounds 0,100 --seed 1
    says "SPRT: failed"
    dama match easy easy --sprt --games 2 --seed 1
    says "SPRT: undecided between +0 and +10"
}

test_ctrl_c_keeps_what_was_played() {
    in_background match medium medium --games 100000 --jobs 2 --seed 1 --json --output games.pdn
    eventually grep -q '"game"' out
    kill -INT "$background"
    ends_with 1
    complains interrupted
    holds 'last.games == length - 1 and last.games > 0'
    holds "last.games == $(grep -c '\*$' games.pdn)"
}

test_levels_play_against_a_clock() {
    dama match master master --clock 20s+0.5 --hash 1 --games 1 --fen W:W32:B28,19,5 --max-plies 2 \
        --output games.pdn --json
    holds 'first.reason == "adjudication"'
    says '[TimeControl "20+1"]' games.pdn
    says '[TimeControlExact "20+0.5"]' games.pdn
    says '[Termination "adjudication"]' games.pdn

    dama match easy easy --clock 3+2 --games 1 --max-plies 6 --output whole.pdn
    says '[TimeControl "180+2"]' whole.pdn
    never_says TimeControlExact whole.pdn
}

test_wrong_terms_are_refused() {
    exits 2 match easy easy --clock 1+x
    complains "--clock takes minutes+seconds"
    exits 2 match easy easy --clock 1+0 --nodes 5
    complains "--clock does not go with --nodes"
    exits 2 match easy easy --bounds 5,0
    complains "a lower and a higher Elo"
    exits 1 match easy hub:
    complains "needs a command"
    exits 1 match easy dxp-listen:0 --jobs 2
    complains "one game at a time"
    exits 1 match easy dxp-listen:0 --variant turkish
    complains "DXP knows only"
}
