#!/usr/bin/env bash
# A whole frontend: sends each line that you type as a move, and prints what happens. It needs jq.
#
#     ./client.sh --variant turkish --level easy
set -euo pipefail

requests() {
    jq --raw-input --unbuffered --compact-output '{action: "move", argument: .}, {action: "wait"}'
}

show() {
    jq --raw-output --unbuffered '.error // empty, (.events[]? | .text // empty),
        (select(any(.events[]?; .kind == "started" or .kind == "moved")) | .view.fen)'
}

requests | "${DAMA:-dama}" --frontend json "$@" | show
