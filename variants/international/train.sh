#!/usr/bin/env bash
# Makes international.weights in the current folder from nothing, in about three hours of processor
# time. It goes on where it stopped. The shipped file came from these steps, but any change to the
# search, the trainer or the scripts since then gives another.
set -euo pipefail
# shellcheck source=scripts/training.sh
source "$(dirname "$0")/../../scripts/training.sh" international

play 0 --level hard --depth 2 --games 10000 --seed 100
train 0 0.games --lambda 90 --epochs 4
play_in_full 1 --from 0.weights --depth 2 --games 30000 --seed 101
train 1 1.games --from 0.weights --lambda 85 --epochs 3
play_in_full 2 --from 1.weights --depth 2 --games 40000 --seed 102
train 2 2.games --from 1.weights --lambda 85 --epochs 3
play_in_full 3 --from 2.weights --depth 3 --games 30000 --seed 103
train 3 {2,3}.games --from 2.weights --lambda 80 --epochs 3
play 4 --from 3.weights --depth 4 --games 25000 --seed 104
play 4b --from 3.weights --depth 4 --games 10000 --seed 1041
train 4 {3,4}.games --from 3.weights --lambda 90 --epochs 3
play 5 --from 4.weights --depth 4 --games 50000 --seed 105
play 5b --from 4.weights --depth 3 --games 80000 --seed 1051
train 5 {3,4,4b,5}.games --from 4.weights --lambda 80 --epochs 3
play 6 --from 5.weights --depth 4 --games 40000 --seed 106
train 6 {2,3,4,4b,5,5b}.games --width 512 --lambda 80 --epochs 4
play 7 --from 6.weights --depth 3 --games 60000 --seed 107
train 7 {3,4,4b,5,5b,6,7}.games --from 6.weights --lambda 80 --epochs 5

"$run" tablebase build --rules tournament --pieces 4
play 8 --from 7.weights --depth 4 --games 7091 --seed 108
play_with 'tables = true' 9 --from 7.weights --depth 4 --games 134753 --seed 109
play_with 'tables = true, noise = 25' 10 --from 7.weights --depth 3 --games 154524 --seed 110
train 10 {8..10}.games --from 7.weights --lambda 90 --epochs 3
play_with 'noise = 25' 11 --from 10.weights --depth 2 --games 300000 --seed 111
train 11 {8..11}.games --from 10.weights --lambda 90 --epochs 2
play_with 'noise = 15' 12 --from 11.weights --depth 3 --games 300000 --seed 112
train 12 {8..12}.games --from 11.weights --lambda 90 --epochs 4
play_with 'noise = 15' 13 --from 12.weights --depth 2 --games 600000 --seed 113
train international {8..13}.games --from 12.weights --lambda 90 --epochs 5
