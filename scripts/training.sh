# shellcheck shell=bash
# The steps of a variant's train.sh, which sources this with the variant's name.

variant=$1
run=$(dirname "${BASH_SOURCE[0]}")/run

# The user's own settings would change the games.
export XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD

# play NAME FLAG...
play() {
    "$run" selfplay "$1.games" --variant "$variant" --jobs "$(nproc)" "${@:2}"
}

# play_with FIELDS NAME FLAG...: the same, with some of the level's fields changed.
play_with() {
    play "${@:2}" --config <(echo "dama.level('selfplay', { $1 })")
}

# While the evaluation is too raw to prune by.
play_in_full() {
    play_with 'search = { prune = 0, futility = 0 }' "$@"
}

# train NAME GAMES_AND_FLAG...
train() {
    [[ -e $1.weights ]] || "$run" train --output "$1.weights" --variant "$variant" "${@:2}"
}
