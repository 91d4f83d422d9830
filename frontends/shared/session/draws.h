/* Draw offers, and when the computer makes or takes one. */
#ifndef DAMA_SESSION_DRAWS_H
#define DAMA_SESSION_DRAWS_H

#include <dama/engine.h>

enum {
    CLAIMED_REPETITIONS = 3
};

#define CLAIMED_DRAW \
    ((dama_outcome){ DAMA_DRAW, DAMA_REPETITION, CLAIMED_REPETITIONS, CLAIMED_REPETITIONS })

/* Start from { 0 }. */
typedef struct draws {
    const char *offer; /* the one that is open, as a sentence, or NULL */
    size_t next_offer; /* the ply before which the computer will not offer again */
} draws;

/* Whether the current position has stood often enough for a player to claim a draw. */
bool draw_may_be_claimed(const dama_game *game);

/* `score` is the computer's own view, from its search. `verdict` may be for either side. */
bool draws_computer_accepts(const dama_game *game, int score, dama_verdict verdict);
/* For after the computer's move. Opens an offer, and says so, if it wants to make one. */
bool draws_computer_offers(draws *d, const dama_game *game, int score, dama_verdict verdict);

#endif
