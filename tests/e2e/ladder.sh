# shellcheck shell=bash
# The ladder's flags, and the file that keeps the players' progress.

PROGRESS=.local/share/dama/progress.json

test_a_rating_is_kept_drawn_and_exported() {
    typing "32-28;resign;progress" --level auto --player Ann --seed 1
    says "Games: 0 won, 0 drawn, 1 lost."
    dama progress --json --player " ann "
    holds 'map([.player, .variant, .results[].level]) == [["Ann", "international", 6]]'
    dama progress --json
    holds '. == []'
}

test_frozen_progress_opens() {
    mkdir -p "${PROGRESS%/*}"
    { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$ROOT/tests/frozen/2/progress.json"; } >$PROGRESS
    dama progress --json
    holds 'map([.player, .variant]) == [["Ayşe", "turkish"]]'
    dama progress --json --player Player
    holds '.[0] | (.results | map(.score)) == [1, 0, 0.5, 1] and .rating > 7 and .rating < 10'
}

test_programs_at_once_lose_no_result() {
    for seed in 1 2 3 4; do
        printf '32-28\nresign\n' | "$DAMA" --level auto --seed $seed >/dev/null &
    done
    wait
    dama progress --json
    holds '.[0].results | length == 4'
}

test_damaged_or_newer_progress_is_left_alone() {
    mkdir -p "${PROGRESS%/*}"
    for text in '{"version":1,"play' '{"version":2}' '{"version":1,"players":{"A":{"b":{"results":[3]}}}}'; do
        echo "$text" >$PROGRESS
        typing "32-28;resign" --level auto
        same "$(grep -c progress.json err)" 1
        same "$(<$PROGRESS)" "$text"
        exits 1 progress
    done
}

test_odds() {
    typing fen --odds -2
    says W:W32,33,34,36,
    exits 1 --odds 20 </dev/null
    complains "-19 to 19"
}
