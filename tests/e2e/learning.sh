# shellcheck shell=bash
# Self-play, training, and the loop of both.

quick=(--variant english --depth 1)

test_self_play_depends_on_the_seed_alone() {
    dama selfplay whole "${quick[@]}" --games 40 --seed 1 --json
    holds '.[0] | .games == 40 and .positions > 1000'
    dama selfplay shared "${quick[@]}" --games 40 --seed 1 --jobs 3
    cmp whole shared
    dama selfplay other "${quick[@]}" --games 40 --seed 18446744073709551615 --json
    holds '.[0].seed == "18446744073709551615"'
    if cmp -s whole other; then
        fail "two seeds gave the same games"
    fi
}

test_self_play_uses_the_endgame_tables_only_if_its_level_does() {
    echo 'dama.level("exact", { base = "selfplay", tables = true })' >exact.lua
    local games=("${quick[@]}" --games 40 --seed 1 --config exact.lua)
    dama selfplay before "${games[@]}"
    dama selfplay exact "${games[@]}" --level exact
    if cmp -s before exact; then
        fail "the tables changed no label"
    fi
    dama selfplay plain "${games[@]}"
    cmp before plain

    local folders=(.local/share/dama/endgames/english-*)
    echo damaged >"${folders[0]}/KKvKK.table"
    dama selfplay again "${games[@]}" --level exact
    complains KKvKK.table
    cmp exact again
}

test_self_play_goes_on_after_being_killed_in_mid_game() {
    dama selfplay whole "${quick[@]}" --games 40 --seed 1
    head -c 9001 whole >torn
    dama selfplay torn "${quick[@]}" --games 40 --seed 1 --json
    holds '.[0] | .games == 40 and .new_games > 0 and .new_games < 40'
    cmp whole torn
}

test_self_play_stops_at_ctrl_c_and_keeps_a_second_writer_out() {
    set -m # or a job in the background would ignore the signal
    "$DAMA" selfplay long "${quick[@]}" --games 10000000 >first 2>&1 &
    trap 'kill $! 2>/dev/null || true' EXIT
    eventually test -s long
    exits 1 selfplay long "${quick[@]}"
    kill -INT $!
    wait $! || true
    complains "long: another program is adding games to it"
    says "interrupted; the same command goes on" first
}

test_nothing_is_written_over_and_bad_games_are_refused_by_name() {
    dama selfplay games "${quick[@]}" --games 100 --seed 1
    cp games kept
    exits 1 selfplay games --variant italian
    complains "games: it was made for english, not italian"
    exits 1 train --variant english --output games kept
    complains "games: it is not a weights file"
    cmp games kept

    printf 'xx' | dd of=games bs=1 seek=5000 conv=notrunc 2>/dev/null
    cp games damaged
    exits 1 selfplay games "${quick[@]}" --games 200
    complains "games: it is damaged near byte"
    cmp games damaged
    exits 1 train --variant english --output new kept games
    complains "games: it is damaged near byte"

    dama selfplay few "${quick[@]}" --games 2 --seed 1
    exits 1 train --variant english --output new few
    complains "2 games are too few"
    exits 2 train kept
    complains "--output"
    exits 2 train kept --output new --width 200
    complains "multiple of 128"
}

test_a_damaged_length_is_not_taken_for_the_end_of_the_games() {
    dama selfplay games "${quick[@]}" --games 20 --seed 1
    printf '\1' | dd of=games bs=1 seek=66 conv=notrunc 2>/dev/null
    cp games damaged
    exits 1 selfplay games "${quick[@]}" --games 20
    complains "games: it is damaged near byte 64"
    cmp games damaged
}

test_an_output_that_cannot_be_a_file_is_refused_before_any_work() {
    dama selfplay games "${quick[@]}" --games 100 --seed 1
    mkdir place place/folder
    mkfifo place/pipe
    for output in place/folder place/pipe; do
        exits 1 train --variant english games --output "$output"
        complains "$output: it is not a regular file"
        exits 1 learn "${quick[@]}" --budget 0.0001s --output "$output"
        complains "$output: it is not a regular file"
    done
    same "$(echo place/*)" "place/folder place/pipe"
    exits 1 train --variant english games --output ""
    complains "--output takes a path"
    exits 1 train --variant english games --output "$(printf 'x%.0s' {1..300})"
    complains "too long"
}

test_a_long_path_is_never_cut() {
    local far
    far=$(printf './%.0s' {1..600})
    dama selfplay "${far}games" "${quick[@]}" --games 100 --seed 1
    dama train --variant english games --output "${far}weights" --epochs 2
    [[ -s weights ]] || fail "no weights where they were asked for"
}

test_games_that_teach_nothing_say_why() {
    exits 1 selfplay games "${quick[@]}" --games 1 --level random
    complains "level 'random' does not search"

    echo 'dama.variant("brief", { base = "english", start = "W:W22:B18" })' >odd.lua
    exits 1 learn --variant brief --config odd.lua --budget 0.0001s
    complains "games are too short, or too much alike"
}

test_games_spread_by_gnu_parallel_train_weights_that_play_better() {
    parallel --will-cite "$DAMA" selfplay '{}.games' "${quick[@]}" --games 1500 --seed '{}' ::: 1 2 3
    dama train --variant english --output new.weights --width 128 --epochs 3 --json ./*.games
    holds '.[-1].games == 4500 and .[2].held_out_loss < .[0].held_out_loss'

    # Solving endings would take most of the time, and shows nothing of the weights.
    echo 'dama.level("old", { base = "hard", search = { solve = 0 } })
          dama.level("new", { base = "old", weights = { file = "new.weights" } })' >new.lua
    dama match new old --variant english --config new.lua --nodes 200 --games 200 --seed 1 --json
    holds '.[-1].elo_low > 0'
    dama weights --variant english --config new.lua --level new
    says "Weights file: new.weights"
}

test_the_named_terms_are_fitted_and_printed_as_lua() {
    echo 'dama.weights("english", { king = 900, advance = -30 })' >bad.lua
    dama selfplay games "${quick[@]}" --level hard --games 500 --seed 1 # whose king is 140
    dama train --variant english --terms games --config bad.lua
    cp out fitted.lua
    dama match hard hard --config bad.lua --config fitted.lua --variant english --games 2 --depth 1
    dama weights --variant english --level hard --config bad.lua --config fitted.lua --json
    holds 'map({(.term): .weight}) | add | .man == 100 and .king > 100 and .king < 250 and .advance > -10'

    # On top of a network they would weaken it.
    dama weights --variant english --level master --json
    cp out shipped
    dama weights --variant english --level master --config fitted.lua --json
    cmp out shipped
}

test_fitted_terms_are_for_every_level_where_there_is_no_network() {
    echo 'dama.variant("plain", { base = "english", man = { captures = "diagonal" } })' >plain.lua
    local plain=(--variant plain --config plain.lua)
    dama selfplay games "${plain[@]}" --depth 1 --games 500 --seed 1
    dama train "${plain[@]}" --terms games
    cp out fitted.lua
    dama weights "${plain[@]}" --level master --config fitted.lua --json
    holds 'any(.term == "king" and (.source | startswith("fitted.lua")))'
}

test_one_command_teaches_a_lua_variant_and_master_takes_it_up() {
    mkdir -p .local/share/dama/variants
    echo 'dama.variant("giveaway", { base = "english", goal = "lose-all" })' \
        >.local/share/dama/variants/giveaway.lua
    dama weights --variant giveaway --level master
    says "Weights file: none yet"

    # However little time there is, a run has one generation. It goes on from these three.
    local n from=() work=.local/share/dama/weights/giveaway.weights.work
    mkdir -p $work
    for n in 1 2 3; do
        dama selfplay $work/$n.games --variant giveaway --depth 1 --games 2000 --seed $n "${from[@]}"
        dama train $work/$n.games --variant giveaway --output $work/$n.weights --epochs 2 "${from[@]}"
        from=(--from "$work/$n.weights")
    done
    dama learn --variant giveaway --budget 0.0001s --seed 1 --json
    holds '.[0].generation == 4 and .[-1].wins > 2 * .[-1].losses'
    holds '.[0] | .elo > 0 and .elo_low < .elo'
    same "$(ls .local/share/dama/weights)" giveaway.weights
    dama weights --variant giveaway --level master
    says "dama/weights/giveaway.weights"
}

test_learning_that_brings_no_gain_replaces_nothing() {
    exits 1 learn --variant turkish --budget 0.0001s --depth 1 --seed 1 --output new.weights \
        --level hard --width 128
    complains "it plays no better yet"
    [[ ! -e new.weights && -e new.weights.work/1.weights ]] || fail "$(ls -R)"
    exits 2 learn --budget soon
    complains "90s, 10m or 2h"
}

test_a_width_begins_anew_where_a_network_is_shipped() {
    exits 1 learn --variant italian --budget 0.0001s --depth 1 --seed 1 --output new --width 256
    (($(wc -c <new.work/1.weights) > 3 * $(wc -c <"$ROOT/variants/italian/italian.weights") / 2))

    exits 1 learn --variant italian --budget 0.0001s --depth 1 --seed 1 --output new --width 128
    complains "width 256"
    [[ ! -e new.work/2.games ]] || fail "it went on from a network of another width"
}

test_learning_has_to_beat_the_weights_that_it_would_replace() {
    cp "$ROOT/variants/turkish/turkish.weights" mine
    dama selfplay games --variant turkish --depth 1 --games 100 --seed 1
    dama train --variant turkish games --output weak --width 128 --epochs 1

    local brief=(learn --variant turkish --budget 0.0001s --depth 1 --seed 1 --from weak --json)
    exits 1 "${brief[@]}" --output mine
    holds '.[-1] | .losses > 4 * .wins and has("path") and .path == null'
    cmp mine "$ROOT/variants/turkish/turkish.weights"
    exits 1 "${brief[@]}"
    holds '.[-1] | .losses > 4 * .wins and has("path") and .path == null'
}

test_learning_leaves_weights_that_it_cannot_read_alone() {
    head -c 5000 "$ROOT/variants/turkish/turkish.weights" >mine
    cp mine kept
    exits 1 learn --variant turkish --budget 0.0001s --output mine
    complains "mine: it is damaged"
    cmp mine kept
}

test_learning_stops_at_ctrl_c_and_keeps_a_second_run_out() {
    set -m
    "$DAMA" learn "${quick[@]}" --output new --budget 2h --jobs 1 >first 2>&1 &
    trap 'kill $! 2>/dev/null || true' EXIT
    eventually test -s new.work/1.games
    exits 1 learn "${quick[@]}" --output new
    kill -INT $!
    wait $! || true
    complains "new.work: another program is learning in it"
    says "interrupted; the same command goes on from new.work" first
}

test_a_file_that_may_not_grow_is_an_error_and_leaves_nothing_half_written() {
    dama selfplay games "${quick[@]}" --games 100 --seed 1
    (
        ulimit -f 8
        exits 1 train --variant english --output new games
    )
    complains "File too large"
    same "$(echo new*)" "new*"
}
