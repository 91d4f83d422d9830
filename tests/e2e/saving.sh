# shellcheck shell=bash
# Saving, opening and resuming in the terminal.

games=.local/state/dama/games
faults=$BUILD/tests/support/faults.so

# in_person 'LINE;LINE' ARGUMENT...: plays with a terminal as input.
in_person() {
    tr ';' '\n' <<<"$1;quit" >typed
    shift
    SHELL=$BASH script -qec "$DAMA --frontend cli $* >out 2>err" /dev/null <typed >/dev/null
}

# start_copy NAME ARGUMENT...: resumes a game, and leaves it waiting for lines on descriptor $keys.
start_copy() {
    mkfifo "$1.in"
    "$DAMA" --resume "${@:2}" <"$1.in" >"$1.out" 2>&1 &
    copy_pid=$!
    exec {keys}>"$1.in"
    eventually grep -q After "$1.out"
}

kept() {
    find "$games" -name '*.pdn' | wc -l
}

two_games() {
    cat >"$1" <<'PDN'
A note above the games.

[White "Ayşe"]
[Black "Ben"]
[GameType "20"]
[Odd "kept"]
1. 32-28 {The centre.} 18-23 2. 33-29 (2. 38-32) 23x32 3. 37x28 *

[White "Cem"]
[Black "Dana"]
[GameType "20"]
[Result "2-0"]
1. 31-27   20-25 2-0
PDN
}

test_a_game_of_any_variant_is_saved_and_opens_as_it_was() {
    local variant move
    for variant in $("$DAMA" variants --json | jq -r .name); do
        move=$("$DAMA" moves --variant "$variant" --json | jq -r '.moves[0].move')
        acting "move $move;save $variant.pdn" --variant "$variant" --opponent friend --rules tournament
        jq -s 'last.view | {variant, rules, fen, ply}' out >before
        acting "" "$variant.pdn"
        view_holds "{variant, rules, fen, ply} == $(<before) and .ply == 1"
    done
}

test_saving_one_game_keeps_the_others_and_its_own_notes() {
    two_games both.pdn
    typing '1;20-25;save' both.pdn
    says "1) Ayşe – Ben"
    says "2) Cem – Dana"
    says "Black (Ben) to move"
    for part in "A note above" '[Odd "kept"]' "{The centre.}" "38-32" "37x28 20-25" "31-27   20-25"; do
        says "$part" both.pdn
    done

    typing '34-30;save both.pdn;20-25;save' --opponent friend
    says "as game 3"
    same "$(grep -c GameType both.pdn)" 3
    says "1. 34-30 20-25" both.pdn
}

test_the_list_is_searched_and_a_game_is_named_by_number() {
    two_games both.pdn
    typing '7;AYŞE;nobody;2' both.pdn
    says "there is no game 7"
    same "$(grep -c 'Ayşe –' out) $(grep -c 'Cem –' out)" "2 1"
    says "No game has that"
    says "White wins"

    typing 'first;forward;32-27;20-25;return;last' both.pdn --game 1
    says "The centre."
    says "This is a variation"
    same "$(tail -n 1 out)" "After 3. 37x28"
    exits 1 both.pdn --game 3
}

test_what_cannot_be_opened_or_saved_is_refused_with_the_reason() {
    exits 1 missing.pdn
    complains "missing.pdn: No such file"
    printf '[GameType "20"]\n1. 32-28 32-27 *\n' >bad.pdn
    exits 1 bad.pdn
    complains "bad.pdn:2"
    exits 2 bad.pdn --fen W:W1:B2
    exits 2 --game 1
    exits 1 --resume
    complains "no game is waiting"

    typing 'open bad'
    exits 1 <<<save
    exits 1 <<<"save no/such.pdn"
    exits 1 --opponent friend <<<$'32-28\nsave\nsave no/such.pdn\nopen bad\nhistory'
    says "name a file"
    says "the game was not saved"
    says "bad.pdn:2"
    same "$(tail -n 1 out)" "  1. 32-28"
}

test_a_name_that_is_not_utf8_is_saved_and_opened() {
    typing $'32-28;save caf\xe9;new;open caf\xe9;history' --opponent friend
    ls $'caf\xe9.pdn'
    same "$(tail -n 1 out)" "  1. 32-28"
}

test_control_characters_never_reach_the_terminal() {
    local nasty=$'\033]0;x\a\033[2J\302\233'
    printf '[White "%s"]\n[Event "%s"]\n[GameType "20"]\n[DamaVersion "1"]\n[DamaOpponent "computer"]
[DamaLevel "%s"]\n1. 32-28 18-23 {%s} *\n\n[White "%s"]\n1. 32-28 {%s} *\n\n1. 32-28 %s *\n' \
        "$nasty"{,,,,,,} >nasty.pdn
    typing '3;1;open nasty.pdn;2' nasty.pdn
    says "There is no level"
    says "After 1. 32-28"
    same "$(cat out err | LC_ALL=C grep -c $'[\a\033]\\|\302\233')" 0
}

test_a_game_is_offered_again_with_its_opponent_and_undone_moves() {
    in_person '32-28;undo' --level easy --seed 5
    in_person 'resume;redo;history' --level hard --opponent friend
    says "Your last game is unfinished"
    says "seed 5"
    says "Black (computer, easy)"
    says "1. 32-28"
    same "$(kept)" 1
}

test_a_script_leaves_nothing_and_is_offered_nothing() {
    typing '32-28'
    [[ ! -e $games ]]
    in_person '32-28'
    typing 'fen'
    never_says "unfinished"
}

test_finished_games_are_kept_and_listed() {
    in_person '32-28;resign;undo;20-25' --opponent friend
    in_person 'e3-e4;resign' --opponent friend --variant turkish
    in_person 'games;3'
    never_says "Your last game"
    says "1) Player – Player: 1-0"
    says "2) Player – Player: Unfinished"
    says "White wins: Black resigned"
    same "$(kept)" 3
}

test_a_kill_at_any_step_loses_no_earlier_game_or_shown_move() {
    local step=0 plies finished status=1
    in_person '31-27;resign' --opponent friend
    finished=$(echo "$games"/*.pdn)
    in_person '32-28' --opponent friend
    cp -a "$games" before

    while ((status)); do
        rm -r "$games"
        cp -a before "$games"
        status=0 step=$((step + 1))
        (printf '18-23\n37-32\n' | env KILL_AT=$step LD_PRELOAD="$faults" stdbuf -oL "$DAMA" \
            --resume >killed) 2>/dev/null || status=$?
        cmp "$finished" "before/${finished##*/}"
        acting "" --resume
        plies=$(jq -s last.view.ply out)
        ((plies >= 1 + $(grep -c plays killed || true))) || fail "step $step left $plies plies"
        same "$(kept)" 2
    done
    ((step > 10)) || fail "only $step steps were tried"
}

test_a_full_disk_and_an_unwritable_folder_are_told_of_once_and_outlived() {
    local fault
    for fault in "disk-full:No space left" "read-only:Permission denied"; do
        rm -rf "$games" a.in
        in_person '32-28' --opponent friend
        cp "$games"/*.pdn before
        LD_PRELOAD=$faults start_copy a
        touch "${fault%:*}"
        printf '18-23\n37-32\n' >&"$keys"
        eventually grep -q "plays 37-32" a.out
        same "$(grep -c "could not be saved automatically.*${fault#*:}" a.out)" 1
        cmp before "$games"/*

        rm "${fault%:*}"
        printf '12-18\nquit\n' >&"$keys"
        wait "$copy_pid"
        says "being saved again" a.out
        says "37-32 12-18" "$games"/*.pdn
    done
}

test_a_game_that_was_never_saved_is_printed_on_leaving() {
    touch .local
    in_person '32-28' --opponent friend
    complains "Not a directory"
    complains "1. 32-28 *"
    in_person '32-28;save mine' --opponent friend
    never_says "1. 32-28" err
}

test_two_copies_never_share_a_file() {
    local first first_pid
    in_person '31-27' --opponent friend
    in_person '32-28' --opponent friend
    start_copy a
    first=$keys first_pid=$copy_pid
    start_copy b
    exits 1 --resume
    in_person 'games;1;19-24'
    says "this is a copy"

    printf '18-23\n' >&"$first"
    printf '20-25\nquit\n' >&"$keys"
    wait "$copy_pid"
    eventually grep -q "plays 18-23" a.out
    kill -KILL "$first_pid"
    wait "$first_pid" 2>/dev/null || true
    same "$(grep -h '^1\.' "$games"/*.pdn | sort | tr '\n' ' ')" \
        "1. 31-27 20-25 * 1. 32-28 18-23 * 1. 32-28 19-24 * "

    # The killed copy's lock is gone.
    grep -L 18-23 "$games"/*.pdn | xargs rm
    acting "" --resume
    view_holds '.line | map(.move) == ["32-28", "18-23"]'
}
