# shellcheck shell=bash
# dama match with other programs, well and badly behaved.
# shellcheck source=tests/support/protocols.sh
source "$ROOT/tests/support/protocols.sh"

accept=A$(dxp_name Shell)0

# fake_engine COMMANDS: writes ./fake, a Hub engine that runs them when it is told to go.
fake_engine() {
    cat >fake <<FAKE
#!/usr/bin/env bash
echo \$\$ >>ids
while read -r command rest; do
    echo "\$command \$rest" >>heard
    case \$command in
    hub) printf 'Welcome "all\nparam name=variant type=enum values="normal bt"\nwait\n' ;;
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

test_a_dxp_engine_may_resign_and_forfeits_anything_else() {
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
    dxp_send E30
    dxp_expect E00
    dxp_game Z
    dxp_hang_up
    ends_with 0
    holds '[.[:4][] | .offence // .reason] == ["played an illegal move: 50-40", "resignation",
        "ended a game that was not over", "has gone away"]'
    holds 'last | .losses == 1 and .forfeits == 3'
}

test_a_silent_dxp_engine_forfeits() {
    serving match dxp-listen:0 easy --fen W:W50:B1 --games 1 --clock 0.1s --patience 0.1 --hash 1
    dxp_connect
    dxp_game W
    ends_with 1
    says "Game 1 is forfeited: dxp-listen:0 did not answer in time"
}

test_an_engine_gets_back_the_signals_that_dama_ignores() {
    local name
    ulimit -c 0
    for name in PIPE XFSZ; do
        exits 1 match easy "hub:kill -s $name \$\$"
        complains "ended with signal $(kill -l "$name")"
    done
}
