# shellcheck shell=bash
# A short run of each of the program's commands, for the tests that make its surroundings fail.

# The arguments, by name. One with a file NAME.in reads that.
declare -A commands=(
    [levels]="levels"
    [play]="--seed 1 --level easy --config brief.lua"
    [resume]="--resume"
    [study]="games.pdn --seed 1 --config brief.lua"
    [moves]="moves --variant turkish --fen - --json"
    [perft]="perft --depth 3 --divide --threads 2 --json"
    [analyse]="analyse --nodes 500 --lines 2 --json"
    [ending]="analyse --level hard --variant english --fen W:WK29,K30:BK1 --nodes 20000 --json"
    [match]="match easy random --games 2 --max-plies 24 --seed 1 --output match.pdn --json"
    [check]="pdn check games.pdn --json"
    [convert]="pdn convert games.pdn --output games.pdn"
    [review]="review games.pdn --game 1 --nodes 300 --output games.pdn --json"
    [build]="tablebase build --variant italian --pieces 2 --threads 2 --json"
    [probe]="tablebase probe --variant english --fen W:WK1:BK32"
    [selfplay]="selfplay more --variant english --depth 1 --games 2 --jobs 2 --seed 1 --json"
    [train]="train played --variant english --width 128 --epochs 1 --output new.weights --json"
    [hub]="hub --seed 1 --level easy"
    [check-variant]="check-variant english --quick --json"
)

write_inputs() {
    printf '%s\n' 32 32-28 moves hint undo count analyse 'try 1' return analyse draw reload \
        'save games.pdn' history >play.in
    printf '%s\n' 17-22 28x17 11x22 >resume.in
    printf '%s\n' 1 review 'better 1' 'retry 1' 38-32 return first forward follow return save \
        games 1 >study.in
    # The second has captures with the same ends.
    printf '%s\n' W:Wa2:Bh7 W:WKa1:Ba2,a5,b3,b7,c2,c5,d3,d7 >moves.in
    printf '%s\n' hub init 'pos start moves=32-28' 'level depth=1' 'go think' >hub.in
    cat >brief.lua <<'LUA'
dama.level("hint", { nodes = 300 })
dama.on("move", function(game) print(#game:history()) end)
dama.bind("cli", "count", function(game) print(game:search({ after = "31-27" }).pv[1]) end)
LUA
}

# The comments outgrow the buffer of a stream.
write_games() {
    local autosaves=.local/state/dama/games comment
    comment=$(printf 'word %.0s' {1..4000})
    mkdir -p $autosaves
    cat >games.pdn <<PDN
[White "Ayşe"] [GameType "20"]
1. 32-28 {The centre.} (1. 31-27) 18-23 2. 37-32 23-29 3. 34x23 {$comment} *

[White "No variant is named"]
1. c3-d4 f6-e5 2. d4xf6 g7xe5 *
PDN
    cat >$autosaves/kept.pdn <<PDN
[GameType "20"] [DamaVersion "1"] [DamaOpponent "friend"] [DamaTime "6000 1"] [DamaUndone "1"]
1. 32-28 {$comment} 18-23 *
PDN
}

# Fills the current folder, which is to be the commands' home too.
prepare_commands() {
    write_inputs
    write_games
    HOME=$PWD "$DAMA" tablebase build --variant english --pieces 2 >/dev/null
    HOME=$PWD "$DAMA" selfplay played --variant english --depth 1 --games 100 --seed 1 >/dev/null
}

# run_command NAME [VARIABLE=VALUE...]
run_command() {
    local name=$1 input=/dev/null
    shift
    [[ ! -f $name.in ]] || input=$name.in
    # shellcheck disable=SC2086
    timeout 20 env HOME="$PWD" "$@" "$DAMA" ${commands[$name]} <"$input"
}
