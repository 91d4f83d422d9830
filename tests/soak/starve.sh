#!/usr/bin/env bash
# starve.sh BUILD [SEED [PLACES [COMMAND...]]]: makes the program's allocations fail.
#
# Each command of commands.sh is run once to find the places that allocate. Then, for so many of
# them (0 for all), it is run with the first allocation there failing, and again with every one
# from there on. A place is only tried for the first command that reaches it.
set -euo pipefail
build=$(readlink -f "${1:?usage: starve.sh BUILD [SEED [PLACES [COMMAND...]]]}")
seed=${2:-1} places=${3:-0}
DAMA=$build/dama
# shellcheck source=tests/soak/commands.sh
source "$(dirname "$(readlink -f "$0")")/commands.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset DAMA_PATH XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME LANGUAGE
export LC_ALL=C
runs=0 failures=0 writes=1
declare -A plies_by_checksum

# Takes out whatever depends on the time.
timeless() {
    sed -E 's/(seconds": |(time|nps)=)[0-9.e+-]+//g; s/ \[[0-9]+:[0-9]+\]//
            /^\[(Date|DamaTimeUsed) /d; s/%clk [0-9:.]+//g' "$@"
}

# attempt NAME VARIABLE=VALUE: runs it in an untouched home, and sets `status`, `output` and `files`.
attempt() {
    if ((writes)); then
        cd "$work"
        rm -rf home
        cp -a prepared home
    fi
    cd "$work/home"
    status=0
    run_command "$1" LD_PRELOAD="$build/tests/soak/scarcity.so" "$2" >../out 2>../err || status=$?
    output=$(timeless ../out)
    shopt -s nullglob
    games=(./*.pdn .local/state/dama/games/*.pdn)
    products=(more* ./*.weights .local/share/dama/endgames/*/*)
    shopt -u nullglob
    files=$(timeless "${games[@]}" | cksum && cksum "${products[@]}")
}

# Sets `plies` to those of all the saved games, or to -1 if one cannot be read.
count_plies() {
    local checksum=${files%% *}
    if [[ -z ${plies_by_checksum[$checksum]:-} ]]; then
        plies_by_checksum[$checksum]=$(HOME=$PWD "$DAMA" pdn check --json "${games[@]}" |
            jq -s 'map(.plies) | add') || plies_by_checksum[$checksum]=-1
    fi
    plies=${plies_by_checksum[$checksum]}
}

# A game goes on after a command has failed, and so may a probe without its table.
carries_on() {
    [[ " play resume study hub probe " == *" $1 "* ]]
}

# The resumed game has one ply to be replaced, and is saved before each is shown.
shown_plies_are_saved() {
    ((plies >= first_plies - 1 + $(grep -c ' plays ' ../out))) || grep -q 'not be saved' ../err
}

# Sets `fault` to what is wrong with the last attempt, if anything.
judge() {
    fault=
    if ((status > 1)); then
        fault="it ended with status $status"
    elif [[ $status == 0 && $output == "$right_output" && $files == "$right_files" ]]; then
        return
    elif ((status == 0)) && ! carries_on "$1"; then
        fault="a wrong result passed for a right one"
    elif ! grep -qE 'memory|cannot create shared object' ../out ../err; then # as dlerror() has it
        fault="it does not say that memory ran out"
    elif grep -E '\.(table|weights)$' <<<"$files" | grep -qvxF "$right_files"; then
        fault="it left a wrong file"
    elif count_plies && ((plies < first_plies)); then
        fault="a saved game was harmed"
    elif [[ $1 == resume ]] && ! shown_plies_are_saved; then
        fault="a move was shown but not saved"
    fi
}

# The numbers of the allocations to fail.
choose() {
    awk -v seed="$seed" 'BEGIN { srand(seed) } FILENAME ~ /known$/ { known[$1]; next }
                         !($1 in known) { known[$1]; print rand(), $2 }' "$work/known" "$work/census" |
        sort -n | awk -v most="$places" 'most == 0 || NR <= most { print $2 }'
}

starve() {
    local name=$1 number setting
    rm -f "$work/census"
    writes=1
    attempt "$name" CENSUS="$work/census"
    if ((status)) || [[ ! -s $work/census ]]; then
        echo "$name does not work even with memory: $(<../err)" >&2
        exit 1
    fi
    right_output=$output right_files=$files
    [[ $files != "$first_files" ]] || writes=0

    for number in $(choose); do
        for setting in FAIL_AT="$number" FAIL_FROM="$number"; do
            attempt "$name" "$setting"
            judge "$name"
            runs=$((runs + 1))
            [[ -n $fault ]] || continue
            failures=$((failures + 1))
            echo "$setting dama ${commands[$name]}: $fault" >&2
            diff <(echo "$right_output") <(echo "$output") | cat ../err - | cut -c 1-160 |
                head -n 6 >&2 || true
        done
    done
    cat "$work/census" >>"$work/known"
}

mkdir "$work/prepared"
cd "$work/prepared"
prepare_commands
attempt levels CENSUS="$work/known"
count_plies
first_plies=$plies first_files=$files

# `levels` stands for the loading of the variants and scripts, which every command begins with.
names=("${@:4}")
((${#names[@]})) || mapfile -t names < <(printf '%s\n' "${!commands[@]}" | sort)
if [[ " ${names[*]} " == *" levels "* ]]; then
    : >"$work/known"
    starve levels
fi
for name in "${names[@]}"; do
    [[ $name == levels ]] || starve "$name"
done
echo "Seed $seed: $failures of $runs runs that were short of memory went wrong"
((runs > 0 && failures == 0))
