# shellcheck shell=bash
# Helpers for the end-to-end tests. They look at the files `out` and `err` of the last run.

fail() {
    tail -n 30 out err >&2 2>/dev/null || true
    echo "FAILED: $*" >&2
    exit 1
}

# exits STATUS ARGUMENT...: runs dama, which must end with that status.
exits() {
    local expected=$1 status=0
    shift
    "$DAMA" "$@" >out 2>err || status=$?
    ((status == expected)) || fail "dama $* ended with $status, not $expected"
}

dama() {
    exits 0 "$@"
}

# typing 'LINE;LINE' ARGUMENT...: plays with those lines as input.
typing() {
    tr ';' '\n' <<<"$1" >typed
    shift
    dama "$@" <typed
}

# acting 'ACTION ARGUMENT;ACTION' ARGUMENT...: sends those through the JSON frontend, and lets each
# one finish. ENDS_WITH is the exit status to expect, if not 0.
acting() {
    jq -nc --arg all "$1" '{action: "wait"}, ($all | select(. != "") | split(";")[]
        | capture("(?<action>[^ ]+)( (?<argument>.*))?") | del(.argument | nulls), {action: "wait"})' >typed
    shift
    exits "${ENDS_WITH:-0}" --frontend json "$@" <typed
}

# view_holds FILTER: a jq filter over the last view must give true.
view_holds() {
    holds "map(.view | values) | last | $1"
}

# says TEXT [FILE]
says() {
    grep -qF -- "$1" "${2:-out}" || fail "expected: $1"
}

never_says() {
    if grep -qF -- "$1" "${2:-out}"; then
        fail "did not expect: $1"
    fi
}

complains() {
    says "$1" err
}

# same ACTUAL EXPECTED
same() {
    [[ $1 == "$2" ]] || fail "got '$1', expected '$2'"
}

# holds FILTER: a jq filter over the list of all lines of JSON must give true.
holds() {
    jq -se "$1" out >/dev/null || fail "does not hold: $1"
}

# eventually COMMAND...: it must succeed within twenty seconds.
eventually() {
    local deadline=$((SECONDS + 20))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never happened: $*"
        sleep 0.05
    done
}
