# shellcheck shell=bash
# dama tune. The recipe in docs/lua.md shows that it mends a weight.
# shellcheck source=tests/support/protocols.sh
source "$ROOT/tests/support/protocols.sh"

QUICK=(tune --level medium --variant english --nodes 50 --json)

test_a_run_is_the_same_with_any_jobs_and_when_it_is_resumed() {
    dama "${QUICK[@]}" advance prune --games 96 --match 0 --seed 1 --jobs 1 --output whole.tune
    dama "${QUICK[@]}" advance prune --games 32 --match 0 --seed 1 --jobs 3 --output parts.tune
    dama "${QUICK[@]}" advance prune --games 96 --match 4 --jobs 2 --output parts.tune
    holds '.[0] | .games == 96 and .match.games == 4 and (.values | keys == ["advance", "search"])'
    same "$(cat parts.tune)" "$(cat whole.tune)"
    jq -e '.values != .start' whole.tune >/dev/null || fail "nothing has moved"
}

test_the_same_command_goes_on_after_ctrl_c() {
    in_background "${QUICK[@]}" king --games 1000000
    eventually grep -rqs '"games": [1-9]' ".local/state/dama/tuning"
    kill -INT "$background"
    ends_with 1
    complains "the same command goes on"
    dama "${QUICK[@]}" king --games 2 --match 0
    holds '.[0].games >= 32'
    same "$(ls ".local/state/dama/tuning")" ""
}

test_runs_are_joined_by_their_games() {
    jq '.games = 300 | .values.king = 100' "$ROOT/tests/frozen/2/english.tune" >other.tune
    dama "${QUICK[@]}" king "$ROOT/tests/frozen/2/english.tune" other.tune --match 0
    holds '.[0] | .games == 400 and .values == { king: 115 }'
}

test_a_join_can_be_kept_and_joined_again() {
    cp "$ROOT/tests/frozen/2/english.tune" first.tune
    jq '.games = 300 | .values.king = 100' first.tune >other.tune
    dama "${QUICK[@]}" king first.tune other.tune --match 0 --output both.tune
    dama "${QUICK[@]}" king both.tune --match 0 --games 0
    holds '.[0] | .games == 400 and .values == { king: 115 }'
    dama "${QUICK[@]}" king both.tune --match 0 --games 2
    holds '.[0].games == 402'
    exits 1 "${QUICK[@]}" king first.tune other.tune --match 0 --output first.tune
    cmp first.tune "$ROOT/tests/frozen/2/english.tune" || fail "the run was replaced"
}

test_terms_and_styles_are_printed_as_lua_that_loads() {
    echo 'dama.term("repeat", { shape = { ". m", "m ." } })
        dama.level("medium", { weights = { opponent = { man = 130 } } })' >mine.lua
    dama tune --config mine.lua --level medium --nodes 50 repeat man futility --games 32 --seed 1
    mv out tuned.lua
    dama weights --config mine.lua --config tuned.lua --level medium --json
    holds 'map(select(.source // "" | test("tuned"))) | map(.term) == ["man", "repeat.opening", "repeat.ending"]
        and .[0].opponent_weight - .[0].weight == 30'
}

test_what_makes_no_sense_is_refused_and_no_file_is_lost() {
    exits 1 tune --level hard mobilty
    complains "did you mean 'mobility'"
    exits 1 tune --level random king
    exits 1 "${QUICK[@]}" advance "$ROOT/tests/frozen/2/english.tune"
    complains "other fields"
    echo precious >notes.txt
    exits 1 "${QUICK[@]}" king --output notes.txt
    same "$(cat notes.txt)" precious
}
