/* Working out whether a position is a puzzle, with searches of a given size. */
#ifndef DAMA_TOOLS_PUZZLES_SOLVE_H
#define DAMA_TOOLS_PUZZLES_SOLVE_H

#include "shared/practice/puzzle.h"

/* Scores. The gap between them is what lets a verdict survive a deeper search. */
enum {
    WINS = 100,
    DOES_NOT_WIN = 40
};

/* 0 for a mere estimate where the aim is to lose pieces, since no lead is safe there. */
int trusted(const dama_game *game, int score);

/* A search that fails or is interrupted finds nothing, and `failed` stays set. */
typedef struct analyst {
    dama_engine *engine;
    dama_error *err;
    bool failed;
} analyst;

/* For the side to move, in a game that may be over. */
int analyst_score(analyst *a, const dama_game *game, uint64_t nodes);

typedef enum finding {
    FOUND_NO_WIN,    /* which a deeper search might yet find */
    FOUND_NO_PUZZLE, /* several moves win, or the gain never gets plain */
    FOUND_PUZZLE
} finding;

/* Looks for a line from the game's position in which each of the solver's moves is the only one
 * that wins, up to where the gain is plain. Fills in all of `p` but its difficulty, and of its
 * themes only one that the moves do not show. */
finding analyst_solve(analyst *a, const dama_game *game, uint64_t nodes, puzzle *p);

#endif
