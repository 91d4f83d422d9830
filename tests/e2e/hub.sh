# shellcheck shell=bash
# Dama as a Hub engine.
# shellcheck source=tests/support/protocols.sh
source "$ROOT/tests/support/protocols.sh"

start=Wbbbbbbbbbbbbbbbbbbbbeeeeeeeeeewwwwwwwwwwwwwwwwwwww

# The engine reads descriptor 3 and writes to 4. All that it has said is kept in `out`.
start_engine() {
    mkfifo to from
    "$DAMA" hub --seed 1 "$@" <to >from 2>err &
    background=$!
    exec 3>to 4<from
}

tell() {
    printf '%s\n' "$@" >&3
}

# hear COMMAND: reads up to such a line. `out` then holds what came since the last call.
hear() {
    local line
    : >out
    while IFS= read -r -t 20 line <&4; do
        echo "$line" >>out
        [[ ${line%% *} != "$1" ]] || return 0
    done
    fail "never heard: $1"
}

# think LINE...: sends them, and searches to the end.
think() {
    tell "$@" "go think"
    hear 'done'
    never_says error
}

last_info() {
    grep '^info' out | tail -n 1 | sed "s/.* $1=\([^ ]*\).*/\1/"
}

test_it_introduces_itself_and_its_parameters() {
    typing 'hub;init;ping;quit;ping' hub
    same "$(cut -d ' ' -f 1 out | uniq | xargs)" "id param wait ready pong"
    says "id name=Dama version="
    grep -qE '^param name=variant value=international type=enum values=".*\bnormal\b' out
    says "param name=threads value=1 type=int min=1"
    typing 'set-param name=variant value=turkish;set-param name=hash value=2;set-param name=threads value=2;set-param name=level value=easy;set-param name=rules value=standard;hub' \
        --frontend hub
    same "$(awk '/^param/ { print $3 }' out | xargs)" \
        "value=turkish value=standard value=easy value=2 value=2"
}

test_it_sends_victims_and_accepts_a_capture_without_them() {
    start_engine
    think "pos pos=$start moves=\"32-28 19-23\"" "level depth=2"
    says "done move=28x19x23 ponder="
    think "pos pos=$start moves=\"32-28 19-23 28x19\""
    grep -qE 'done move=(14x23|13x24)x19' out
}

test_a_win_scores_a_hundred_men_less_its_length() {
    start_engine
    think 'pos fen="W:W32:B28"' "level depth=3"
    same "$(last_info score)" 99.99
}

test_every_form_of_level_ends_a_search() {
    start_engine
    think "level depth=4"
    same "$(last_info depth)" 4
    think "level nodes=3000"
    (($(last_info nodes) >= 3000 && $(last_info nodes) < 4000))
    think "level depth=3" "level move-time=1000"
    same "$(last_info depth)" 3
    local level
    for level in move-time=0.01 move-time=0 time=0.3 "time=0.3 inc=0.01" "moves=20 time=0.5" \
        "time=-0.01 inc=0.02"; do
        think "new-game" "level $level"
        says "done move=3"
    done
}

test_spaces_round_an_equals_sign_mean_nothing_and_a_bare_go_thinks() {
    start_engine
    tell "pos pos = $start  moves= \"32-28 19-23\"" "level depth =2" go
    hear 'done'
    never_says error
    says "done move=28x19x23"
}

test_no_info_is_repeated() {
    local level
    start_engine
    think "level depth=4"
    same "$(grep -o '^info depth=[0-9]*' out | xargs)" "$(echo "info depth="{1..4})"
    # A count of nodes is news only to a program that has set one.
    for level in nodes=3000:time move-time=0.02:nodes; do
        think "level ${level%:*}"
        same "$(sed "s/ ${level#*:}=.* pv=/ /" out | uniq -d)" ""
        says "done move=$(last_info pv | tr -d '"')"
    done
}

test_it_knows_variants_by_their_hub_names() {
    local name variant
    while read -r name variant; do
        typing "set-param name=variant value=$name;hub" hub
        grep -qE "^param name=variant value=$variant type=enum values=.*\b$name\b" out
    done <<<$'normal international\nkiller killer\nbt breakthrough\nfrisian frisian\nlosing antidraughts'
}

has_tables() {
    compgen -G "$HOME/.local/share/dama/endgames/english-*/KKvK.table" >/dev/null
}

test_it_builds_the_small_tables_only_near_the_end() {
    start_engine --variant english
    think init "level depth=2"
    ! has_tables || fail "tables were built in the opening"
    think 'pos fen="W:WK1,K2:BK32"' "level move-time=0.01"
    eventually has_tables
    think new-game "level depth=1"
    (($(last_info score | cut -d . -f 1) >= 90))
}

test_a_weak_level_stays_weak_with_time_to_spare() {
    start_engine --level easy
    think "level move-time=1000"
    same "$(last_info depth)" 1
}

test_ping_and_stop_work_during_a_search() {
    start_engine
    tell "level infinite" "go analyze" ping
    hear pong
    never_says 'done'
    tell "level depth=1" "ponder-hit" ping
    hear pong
    says 'error message="level: a search is running'
    never_says 'done'
    tell stop "level depth=2" "go think"
    hear 'done'
    hear 'done'
    same "$(last_info depth)" 2
}

test_the_clock_starts_only_at_a_ponder_hit() {
    start_engine
    tell "level move-time=0.001" "go ponder"
    hear info
    sleep 0.1
    tell ping
    hear pong
    never_says 'done'
    tell ponder-hit
    hear 'done'
    tell "go ponder" stop
    hear 'done'
}

test_it_quits_when_input_closes_even_in_a_search() {
    typing 'level infinite;go analyze' hub
    says "done move="
    printf ping >unterminated
    dama hub <unterminated
    same "$(cat out)" pong
}

test_it_ignores_what_it_does_not_know() {
    typing ';dance "with me;set-param name=book value=false;level mood=calm;stop;ponder-hit;ping loud=yes' hub
    same "$(cat out)" pong
}

test_bad_input_gets_an_error_and_the_engine_goes_on() {
    local line cause
    while IFS='|' read -r line cause; do
        typing "$line;ping" hub
        says "error message=\"$cause"
        same "$(tail -n 1 out)" pong
    done <<ROWS
pos|pos: pos= is missing
pos pos=Wbbb|pos: a position in international has 51 letters, not 4
pos pos=${start/e/x}|pos: square 21 holds 'x'
pos pos=$start moves="32-28 32-28"|pos: ply 2: 32-28 is not a legal move
pos pos=$start moves="32-28;go think|go: there is no position
pos pos=W;go think|go: there is no position
pos pos=${start//w/e};go think|go: the game is over
level depth=deep|level: depth takes a number
level depth=1.5|level: depth takes a whole number
level move-time=nan|level: move-time takes a number
level inc=1|level: moves and inc need a time
set-param name=variant value=chess|set-param:
set-param name=threads value=0|set-param: threads takes a number from 1
set-param name=hash|set-param: value= is missing
ROWS
    { head -c 3000000 /dev/zero | tr '\0' x && printf '\nping\n'; } >long
    dama hub <long
    same "$(cut -d : -f 1 out)" $'error message="input\npong'
}

test_it_plays_every_variant() {
    local variant
    # A search by nodes would wait for each variant's endgame tables to be built.
    echo 'dama.level("plain", { base = "hint", tables = false })' >plain.lua
    for variant in $("$DAMA" variants --json | jq -r .name); do
        dama match "hub:'$DAMA' hub --config plain.lua --level plain" random --variant "$variant" \
            --nodes 200 --games 2 --hash 1 --max-plies 150 --seed 1 --json
        holds 'last | .games == 2 and .forfeits == 0'
    done
}

test_wrong_usage_of_the_protocols_exits_2() {
    exits 2 hub --listen 0
    complains "--listen does not apply to hub"
    exits 2 hub now
    exits 2 hub --frontend cli
    exits 2 dxp --games 2
    complains "add --initiate"
    exits 2 dxp --listen 0 --connect 1
    complains "does not go with"
    exits 2 hob
    complains "did you mean 'hub'"
}
