# shellcheck shell=bash
# What happens when memory, the disk or the output's reader gives out, or a player acts at random.
# shellcheck source=tests/soak/commands.sh
source "$ROOT/tests/soak/commands.sh"

# Opens descriptor 3 on a pipe whose reader has gone.
break_pipe() {
    mkfifo pipe
    exec 4<>pipe
    exec 3>pipe 4<&-
}

# unheard ARGUMENT...: with its output on descriptor 3, dama must soon end with status 1.
unheard() {
    local status=0
    timeout 10 "$DAMA" "$@" >&3 2>err || status=$?
    ((status == 1)) || fail "dama $* ended with $status, not 1"
}

# every_command_complains TEXT: is all that each may say, if its output on descriptor 3 fails.
every_command_complains() {
    local name status
    prepare_commands
    commands+=([help]=--help [variants]=variants [weights]=weights [bindings]=bindings
        [convert]="pdn convert games.pdn" [bench]="bench --quick"
        [learn]="learn --variant english --budget 0.3s")
    for name in "${!commands[@]}"; do
        status=0
        run_command "$name" >&3 2>err || status=$?
        same "$name $status $(sed '/^games.pdn/d; /^ /d' err)" "$name 1 $1"
    done
    dama pdn check games.pdn .local/state/dama/games/*
}

test_a_closed_pipe_ends_every_command_quietly() {
    break_pipe
    every_command_complains ""
}

test_a_full_disk_ends_every_command_with_a_message() {
    exec 3>/dev/full
    every_command_complains "dama: the output could not be written"
}

test_endless_work_stops_when_nobody_reads_it() {
    break_pipe
    unheard perft --depth 30
    unheard analyse --time 3600
    unheard match easy easy --games 1000000 --json
    unheard moves --fen - < <(yes W:W32:B19)
    unheard --opponent friend < <(yes board)
    unheard hub < <(yes ping)
}

test_a_saved_game_never_takes_the_place_of_a_closed_stream() {
    write_games
    "$DAMA" --resume <<<$'17-22\nboard\n28x17' >&- 2>&- || true
    dama pdn check .local/state/dama/games/kept.pdn
    never_says "to move" .local/state/dama/games/kept.pdn
}

test_input_that_cannot_be_read_is_not_taken_for_its_end() {
    exits 1 <.
    complains "standard input: Is a directory"
}

test_failed_allocations_end_in_a_message() {
    "$ROOT/tests/soak/starve.sh" "$BUILD" 1 3
}

test_an_ending_that_is_solved_in_memory_fails_without_it() {
    "$ROOT/tests/soak/starve.sh" "$BUILD" 1 0 ending
}

# The last few hundred allocations include all those that judge the opening.
test_a_match_that_is_short_of_memory_never_plays_another_opening() {
    starved() {
        env LD_PRELOAD="$BUILD/tests/soak/scarcity.so" "$1" \
            "$DAMA" match easy random --games 1 --max-plies 1 --seed 1 --json 2>err
    }
    local right output last number refused=0
    right=$(starved CENSUS=census)
    last=$(cut -d ' ' -f 2 census | sort -n | tail -n 1)
    for ((number = last - 600; number <= last; number++)); do
        if output=$(starved FAIL_AT=$number); then
            [[ ${output%%$'\n'*} == "${right%%$'\n'*}" ]] || fail "FAIL_AT=$number gave $output"
        else
            refused=$((refused + 1))
        fi
    done
    ((refused > 0))
}

test_random_actions_during_a_search_harm_no_game() {
    "$BUILD/tests/soak/soak" 1 >out
    says "; 40 variants"
}
