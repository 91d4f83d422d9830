/* Judging one move, given what the position after it holds. */
#ifndef DAMA_REVIEW_JUDGE_H
#define DAMA_REVIEW_JUDGE_H

#include "review.h"

/* Its scores are for the side to move. */
typedef struct finding {
    int score;
    review_shot shot; /* the best that it has */
    int shot_score;
} finding;

typedef struct reviewer {
    dama_game *game; /* a copy, which stands at the ply in hand */
    dama_engine *engine;
    review_request request;
    dama_error *err;
} reviewer;

/* Both fail, with the reviewer's error, if it is interrupted or memory runs out. */

/* The game's last position, whatever was agreed or resigned there. */
bool judge_end(reviewer *r, finding *end);

bool judge_move(reviewer *r, const dama_move *move, const finding *next, finding *here,
                review_move *judged);

#endif
