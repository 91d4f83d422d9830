# shellcheck shell=bash
# Helpers for the end-to-end tests that talk to dama while it runs.

# in_background ARGUMENT...: starts dama, writing to `out` and `err`. It ends with the test.
in_background() {
    : >out
    : >err
    "$DAMA" "$@" >out 2>err &
    background=$!
    trap 'kill "$background" 2>/dev/null || true' EXIT
}

# ends_with STATUS: waits for what runs in the background.
ends_with() {
    local status=0
    wait "$background" || status=$?
    trap - EXIT
    same "$status" "$1"
}

# serving ARGUMENT...: starts a dama that listens, and sets `port`.
serving() {
    in_background "$@"
    eventually grep -q 'listening on 127.0.0.1:[0-9]' err
    port=$(sed -n '1s/.*://p' err)
}

dxp_connect() {
    exec 3<>"/dev/tcp/127.0.0.1/$port"
}

dxp_hang_up() {
    exec 3>&-
}

# dxp_send MESSAGE...: all in one write.
dxp_send() {
    printf '%s\0' "$@" >sent
    cat sent >&3
}

# dxp_expect PATTERN: the next message must match it, and is left in `message`.
dxp_expect() {
    IFS= read -r -d '' -t 20 message <&3 || fail "no message came; expected $1"
    # shellcheck disable=SC2053
    [[ $message == $1 ]] || fail "got '$message', expected $1"
}

# dxp_name TEXT: as a name field.
dxp_name() {
    printf '%-32s' "$1"
}

# dxp_squares NUMBER:LETTER...: a board that is otherwise empty.
dxp_squares() {
    local board piece number
    board=$(printf 'e%.0s' {1..50})
    for piece in "$@"; do
        number=${piece%:*}
        board=${board:0:number-1}${piece#*:}${board:number}
    done
    echo "$board"
}
