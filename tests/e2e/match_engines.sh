# shellcheck shell=bash
# dama match with other programs, well and badly behaved.
# shellcheck source=tests/support/protocols.sh
source "$ROOT/tests/support/protocols.sh"

accept=A$(dxp_name Shell)0

# fake_engine COMMANDS [PARAMETER]: writes ./fake, a Hub engine that runs them when it is told to go.
fake_engine() {
    local parameter=${2-name=variant type=enum values=\"normal bt losing\"}
    cat >fake <<FAKE
#!/usr/bin/env bash
echo \$\$ >>ids
while read -r command rest; do
    echo "\$command \$rest" >>heard
    case \$command in
    hub) printf 'Welcome "all\nparam $parameter\nwait\n' ;;
    init) echo ready ;;
    ping) echo pong ;;
    go) $1 ;;
    esac
done
FAKE
    chmod +x fake
}

no_fake_is_left() {
    local id
    while read -r id; do
        ! grep -qs '^State:.[^Z]' "/proc/$id/status" || return 1
    done <ids
}

test_a_hub_engine_is_told_the_variant_the_game_and_its_clock() {
    fake_engine 'echo done move=19-23'
    echo 32-28 >openings
    dama match easy hub:./fake --openings openings --clock 2+3 --games 1 --max-plies 2 --json
    holds 'first.reason == "adjudication"'
    says "set-param name=variant value=normal" heard
    says 'moves="32-28"' heard
    says "level time=120.000 inc=3" heard
    says quit heard
}

test_a_hub_engine_is_seated_only_for_what_it_declares() {
    local parameter variant told
    while IFS='|' read -r parameter variant told; do
        : >heard
        fake_engine 'echo done move = 32-28' "$parameter"
        if [[ $told == refused ]]; then
            exits 1 match hub:./fake easy --variant "$variant" --json
            complains "does not play $variant"
            holds 'last | .games == 0 and .elo == null'
        else
            dama match hub:./fake easy --variant "$variant" --fen W:W32:B1 --games 1 --max-plies 1
            same "$(sed -n 's/^set-param name=variant value=//p' heard)" "$told"
        fi
    done <<'ROWS'
name=variant values="normal bt losing"|breakthrough|bt
name = variant values = "normal bt losing"|antidraughts|losing
name=variant values="normal bt losing"|killer|refused
name=variant values="bt"|international|refused
name=book type=bool|international|
name=book type=bool|killer|refused
name=book type=bool|turkish|refused
name=variant value=frisian type=string|international|refused
name=variant value=killer type=string|killer|killer
ROWS
}

test_a_hub_engine_that_misbehaves_forfeits_outside_the_elo() {
    local action patience offence
    while IFS='|' read -r action patience offence; do
        fake_engine "$action"
        exits 1 match easy hub:./fake --games 2 --time 0.01 --patience "$patience" --hash 1 --json
        complains "every game was forfeited"
        holds 'all(.[:2][]; .reason == "forfeit" and .forfeited_by == "hub:./fake")'
        holds 'last | .games == 0 and .forfeits == 2 and .elo == null and .players[1].forfeits == 2'
        says "$offence"
        eventually no_fake_is_left
    done <<'ROWS'
kill -KILL $$|60|ended with
echo done move=1-2|60|1-2 is not a legal move
echo done|60|answered with no move
sleep 100|0.2|did not answer in time
yes info|0.2|did not answer in time
ROWS
}

test_a_match_goes_on_after_a_forfeit_and_names_it() {
    fake_engine 'echo error message=\"out of ideas\"'
    cat >once <<ONCE
[ -e ids ] && exec '$DAMA' hub
exec ./fake
ONCE
    dama match random 'hub:sh once' --games 4 --nodes 300 --hash 1 --seed 1
    says "Game 1 is forfeited: hub:sh once reported an error: out of ideas"
    says "3 games: +0 =0 -3"
    says "hub:sh once forfeited 1"
}

test_a_late_move_loses_on_time_and_counts() {
    fake_engine 'sleep 0.3; echo done move=32-28'
    dama match hub:./fake easy --fen W:W32:B1 --clock 0.2s --games 1 --hash 1 --json
    holds 'first.reason == "out-of-time"'
    holds 'last | .losses == 1 and .players[0].time_losses == 1 and .players[0].seconds >= 0.3'
}

test_an_engine_that_cannot_start_stops_the_match() {
    exits 1 match easy hub:./absent --output games.pdn
    complains "'./absent' did not start"
    [[ ! -e games.pdn ]] || fail "an empty file was left"
    fake_engine :
    exits 1 match easy hub:./fake --variant turkish
    complains "does not play turkish"
}

test_ctrl_c_ends_a_wait_and_the_engine() {
    fake_engine 'sleep 100'
    in_background match easy hub:./fake --patience 100 --json
    eventually grep -qs '^go' heard
    kill -INT "$background"
    ends_with 1
    holds 'last | .games == 0 and .forfeits == 0'
    eventually no_fake_is_left
}

test_dxp_engines_play_as_server_and_as_client() {
    serving dxp --listen 0 --nodes 300 --hash 1 --seed 1
    "$DAMA" match "dxp:$port" random --games 2 --seed 1 --json >total
    ends_with 0
    same "$(jq -sc 'last | [.wins, .forfeits]' total)" "[2,0]"

    serving match random dxp-listen:0 --games 2 --seed 1 --json
    "$DAMA" dxp --connect "$port" --nodes 300 --hash 1 --seed 1 >client
    ends_with 0
    holds 'last | .losses == 2 and .forfeits == 0'
}

# dxp_game FOLLOWER'S_COLOUR: accepts the next game, and waits until it is the follower's turn.
dxp_game() {
    dxp_expect "R01*${1}001000BW$(dxp_squares 1:z 50:w)"
    dxp_send "$accept"
    [[ $1 == W ]] || dxp_expect "M????504?00"
}

test_a_dxp_engine_may_resign_but_forfeits_if_it_cheats_or_leaves() {
    serving match dxp-listen:0 easy --fen W:W50:B1 --games 4 --json
    dxp_connect
    dxp_game W
    dxp_send "Cconsole exit" M0000504000
    dxp_expect E00
    dxp_send E00
    dxp_game Z
    dxp_send E10
    dxp_expect E00
    dxp_game W
    dxp_send "$accept"
    dxp_expect E00
    dxp_send E00
    dxp_game Z
    dxp_hang_up
    ends_with 0
    holds '[.[:4][] | .offence // .reason] == ["played an illegal move: 50-40", "resignation",
        "sent an answer to a request instead of a move", "has gone away"]'
    holds 'last | .losses == 1 and .forfeits == 3'
}

test_a_game_that_a_dxp_engine_ends_is_scored_by_the_position_and_the_code() {
    local ahead=W:W31-50:B1-10 level=W:W31-50:B1-20 behind=W:W41-50:B1-20
    local fen code result
    while read -r fen code result; do
        rm -f games.pdn
        serving match dxp-listen:0 easy --fen "$fen" --games 1 --json --output games.pdn
        dxp_connect
        dxp_expect "R01*"
        dxp_send K1 "$accept" K0 "E${code}0"
        dxp_expect E00
        ends_with 0
        dxp_hang_up
        holds "first.result == \"$result\" and last.games == 1 and last.forfeits == 0"
        ((code == 1)) || says '[Termination "adjudication"]' games.pdn
    done <<ROWS
$ahead 0 white
$ahead 1 black
$ahead 2 draw
$ahead 3 white
$level 0 draw
$level 2 draw
$level 3 draw
$behind 0 black
$behind 2 black
$behind 3 black
$behind 7 black
ROWS
}

test_stop_code_1_ends_the_match_cleanly() {
    local last
    # With its resignation, in answer to the referee's end of a game, or between two games.
    for last in "E11" "M0000504400 E01" "M0000504400 E00 E01"; do
        serving match dxp-listen:0 easy --fen W:W50:B1 --games 10 --max-plies 1 --json
        dxp_connect
        dxp_game W
        # shellcheck disable=SC2086
        dxp_send $last
        ends_with 0
        dxp_hang_up
        holds 'last | .games == 1 and .forfeits == 0'
        complains "wants no more games"
    done
}

test_ctrl_c_ends_the_wait_for_a_dxp_engine() {
    serving match dxp-listen:localhost:0 easy --json
    kill -INT "$background"
    ends_with 1
    complains interrupted
}

test_a_silent_dxp_engine_forfeits() {
    serving match dxp-listen:0 easy --fen W:W50:B1 --games 1 --clock 0.1s --patience 0.1 --hash 1
    dxp_connect
    dxp_game W
    ends_with 1
    says "Game 1 is forfeited: dxp-listen:0 did not answer in time"
    complains "every game was forfeited"
}

test_an_engine_gets_back_the_signals_that_dama_ignores() {
    local name
    ulimit -c 0
    for name in PIPE XFSZ; do
        exits 1 match easy "hub:kill -s $name \$\$"
        complains "ended with signal $(kill -l "$name")"
    done
}
