# shellcheck shell=bash
# Dama as a DXP engine. The shell plays the peer.
# shellcheck source=tests/support/protocols.sh
source "$ROOT/tests/support/protocols.sh"

request=R01$(dxp_name Shell)
accept=A$(dxp_name Shell)

follower() {
    serving dxp --listen 0 --hash 1 --seed 1 "$@"
    dxp_connect
}

test_a_follower_plays_from_a_position_and_ends_a_lost_game() {
    follower --depth 2
    dxp_send "${request}Z001000BZ$(dxp_squares 19:z 23:w 32:w 37:w 41:w)"
    dxp_expect "ADama *0"
    dxp_expect "M????19280123"
    dxp_send M000032230128
    dxp_expect E10
    dxp_send E01
    ends_with 0
    says "Game 1, as black: lost (no-pieces) after 2 plies"
}

test_split_and_joined_messages_chat_and_take_backs() {
    follower --depth 2
    printf '%s' "${request:0:9}" >&3
    sleep 0.05
    dxp_send "${request:9}Z001001A" $'CHello\033[2J' B001W K0 K M0000322800
    dxp_expect "A*0"
    dxp_expect K1
    dxp_expect "M????????00"
    dxp_send E00
    dxp_expect E00
    dxp_hang_up
    ends_with 0
    complains "the peer says: Hello?[2J"
}

test_a_follower_stops_at_the_agreed_length_and_plays_again() {
    follower --depth 1
    dxp_send "R02 in some later layout"
    dxp_expect "A*1"
    dxp_send "${request}W001001A"
    dxp_expect "A*0"
    dxp_expect "M*"
    dxp_send M0000162100
    dxp_expect E00
    dxp_send E00 "${request}Z001000A" E11
    dxp_expect "A*0"
    dxp_expect E01
    ends_with 0
    says "Game 2, as black: won (resignation)"
}

test_the_printed_result_is_the_one_that_was_sent() {
    follower --depth 1 --max-plies 1 --variant antidraughts
    dxp_send "${request}W001000BW$(dxp_squares 1:z)"
    dxp_expect "A*0"
    dxp_expect E30
    dxp_send E00 "${request}Z001000A" M0000322800
    dxp_expect "A*0"
    dxp_expect E00
    dxp_send E00 "${request}Z001000A" E20
    dxp_expect "A*0"
    dxp_expect E00
    dxp_send "${request}Z001000A" E31
    dxp_expect "A*0"
    dxp_expect E01
    ends_with 0
    same "$(sed 's/.*: //; s/ after.*//' out)" "won (no-pieces)
no result (move limit)
no result (the peer claims a draw)
no result (the peer claims a win)"
}

test_an_initiator_stops_cleanly_when_the_peer_wants_no_more() {
    serving dxp --listen 0 --initiate --games 5 --side black --hash 1
    dxp_connect
    dxp_expect "R01*"
    dxp_send "${accept}0" E11
    dxp_expect E01
    ends_with 0
    says "Game 1, as black: won (resignation)"
    complains "after 1 of 5 games"
}

test_a_search_ends_with_the_game_or_the_peer() {
    follower
    dxp_send "${request}W999001A"
    dxp_expect "A*0"
    dxp_send E00
    dxp_expect E00
    dxp_send "${request}W999001A"
    dxp_expect "A*0"
    dxp_hang_up
    ends_with 1
    complains "the peer has gone away"
}

test_a_bad_message_is_an_error_that_names_the_cause() {
    local bad cause
    while IFS='|' read -r bad cause; do
        follower
        dxp_send "${request}Z001000A" "$bad"
        ends_with 1
        complains "$cause"
        dxp_hang_up
    done <<ROWS
M0000322300|played an illegal move: 32-23
M00003228|malformed message 'M00003228': expected two digits
Q|malformed message 'Q'
${request}Z001000A|sent a request for a game instead of a move
C$(printf '%02000d' 0)|more than 1024 bytes
ROWS
}

test_a_probe_is_ignored_but_half_a_message_is_an_error() {
    follower
    dxp_hang_up
    dxp_connect
    printf R01Half >&3
    dxp_hang_up
    ends_with 1
    complains "stopped in the middle of a message: 'R01Half'"
}

test_an_initiator_asks_for_its_position_and_reports_a_refusal() {
    serving dxp --listen 0 --initiate --fen B:WK50:B1 --side black --minutes 7
    dxp_connect
    dxp_expect "R01Dama *W007000BZ$(dxp_squares 1:z 50:W)"
    dxp_send "${accept}2"
    ends_with 1
    complains "declined the game, with code 2"
}

test_server_and_client_can_each_take_either_role() {
    local quick=(--nodes 200 --hash 1 --seed 1)
    serving dxp --listen 0 "${quick[@]}" --level random
    "$DAMA" dxp --connect "$port" --initiate --games 2 "${quick[@]}" >client
    ends_with 0
    says "Game 1, as white: won" client
    says "Game 2, as black: won" client
    says "Game 2, as white: lost"

    serving dxp --listen 127.0.0.1:0 --initiate --max-plies 10 "${quick[@]}"
    "$DAMA" --frontend dxp --connect "127.0.0.1:$port" "${quick[@]}" >client
    ends_with 0
    says "no result (move limit) after 10 plies"
    says "as black: no result (ended by the peer) after 10 plies" client
}

test_what_cannot_be_set_up_is_named() {
    exits 1 dxp --variant turkish --listen 0
    complains "DXP knows only the 10x10 board"
    exits 1 dxp --listen 70000
    complains "is not PORT or HOST:PORT"

    serving dxp --listen localhost:0
    if "$DAMA" dxp --listen "$port" 2>second; then
        fail "listened twice on one port"
    fi
    says "cannot listen on 127.0.0.1:$port" second
}
