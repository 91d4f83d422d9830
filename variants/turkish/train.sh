#!/usr/bin/env bash
# Makes turkish.weights in the current folder from nothing, in about 25 minutes of processor time.
# It goes on where it stopped. The result is the shipped file, bit for bit, for as long as the search,
# the trainer and the scripts stay as they were when that was last committed.
set -euo pipefail
# shellcheck source=scripts/training.sh
source "$(dirname "$0")/../../scripts/training.sh" turkish

play 0 --level hard --depth 1 --games 10000 --seed 200
train 0 0.games --lambda 90 --epochs 3
for n in 1 2 3; do
    play_in_full $n --from $((n - 1)).weights --depth 1 --games 20000 --seed $((200 + n))
    train $n $n.games --from $((n - 1)).weights --lambda 85 --epochs 2
done
play_in_full 4 --from 3.weights --depth 2 --games 30000 --seed 204
train 4 {3,4}.games --from 3.weights --lambda 80 --epochs 3
play_in_full 5 --from 4.weights --depth 2 --games 40000 --seed 205
train 5 {4,5}.games --from 4.weights --lambda 80 --epochs 3
play 6 --from 5.weights --depth 3 --games 30000 --seed 206
train 6 {5,6}.games --from 5.weights --lambda 90 --epochs 3
play 7 --from 6.weights --depth 3 --games 40000 --seed 207
train turkish {4,5,6,7}.games --width 512 --lambda 80 --epochs 7
