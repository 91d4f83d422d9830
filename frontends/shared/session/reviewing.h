/* The review of the game on the board, and second tries at its moves. */
#ifndef DAMA_SESSION_REVIEWING_H
#define DAMA_SESSION_REVIEWING_H

#include "cursor.h"

#include "shared/review/review.h"

#include <jansson.h>

/* Start from { 0 }, and release with reviewing_clear(). */
typedef struct reviewing {
    node *last;   /* of the line that is reviewed; NULL if there is none, made or in the making */
    review *made; /* NULL until it is ready */
    int percent;
    node *retried;         /* the move that the player is trying to improve on, or NULL */
    char *judgement;       /* of the try in view, or NULL */
    dama_route refutation; /* the answer to that try, if it failed; else empty */
} reviewing;

void reviewing_clear(reviewing *r);
/* Takes up any review that was saved with the game. */
void reviewing_restore(reviewing *r, const game_tree *tree);

/* What the review says of the move that led to `n`. NULL if it says nothing, or `n` is NULL. */
const review_move *reviewing_move(const reviewing *r, const node *n);
/* The node under discussion, even during a variation. */
node *reviewing_in_hand(const reviewing *r, const cursor *c);
/* The notable move with that number, from 1; and the next after `n`, going round. Or NULL. */
node *reviewing_notable(const reviewing *r, size_t number);
node *reviewing_next_notable(const reviewing *r, const node *n);

/* Whether the move in view is a second try. */
bool reviewing_is_try(const reviewing *r, const cursor *c);
/* Judges it by `second`, the review of a game of that one move. The line in view then goes on with
 * any refutation. */
void reviewing_judge(reviewing *r, cursor *c, const review *second);

/* NULL if there is no review. The caller releases it. */
json_t *reviewing_view(const reviewing *r, const cursor *c);

#endif
