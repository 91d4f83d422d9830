#!/usr/bin/env bash
# Makes turkish.weights in the current folder from nothing, in about 90 minutes of processor time.
# It goes on where it stopped. The shipped file came from these steps, but any change to the search,
# the trainer or the scripts since then gives another.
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
train 7 {4,5,6,7}.games --width 512 --lambda 80 --epochs 7
play 8 --from 7.weights --depth 3 --games 70000 --seed 208
train 8 8.games --from 7.weights --lambda 80 --epochs 3 --seed 208
play_with 'noise = 25' 9 --from 8.weights --depth 2 --games 300000 --seed 210
train 9 9.games --from 8.weights --lambda 85 --epochs 3
play_with 'noise = 25' 10 --from 9.weights --depth 2 --games 400000 --seed 211
train 10 {9,10}.games --from 9.weights --lambda 85 --epochs 2
play_with 'noise = 15' 11 --from 10.weights --depth 3 --games 200000 --seed 212
train turkish {10,11}.games --from 10.weights --lambda 85 --epochs 4
