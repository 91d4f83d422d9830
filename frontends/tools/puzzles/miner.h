/* Finding puzzles in games. */
#ifndef DAMA_TOOLS_PUZZLES_MINER_H
#define DAMA_TOOLS_PUZZLES_MINER_H

#include "difficulty.h"
#include "solve.h"

/* Fill in the first four fields, and end with miner_free(). */
typedef struct miner {
    analyst analyst;
    panel panel;
    uint64_t nodes; /* the least for the search that checks a move */
    size_t quota;   /* the most puzzles of one difficulty */

    size_t by_difficulty[PUZZLE_HARDEST + 1];
    uint64_t *combinations; /* of every puzzle so far */
    size_t count, capacity;
} miner;

void miner_free(miner *m);

/* Counts a puzzle, so that its combination is not found again. */
void miner_keep(miner *m, const puzzle *p);

/* Looks for a new puzzle from the game's current ply on, and leaves the game after the place where
 * it was. False if there is none, or if the analyst has failed. */
bool miner_find(miner *m, dama_game *game, puzzle *p);
/* The same, while `player` plays a new game against itself. The puzzle is one that some other move
 * would have allowed. */
bool miner_play(miner *m, dama_engine *player, dama_game *game, uint64_t seed, puzzle *p);

#endif
