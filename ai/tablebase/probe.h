/* Looking positions up as one game sees them, with its draw counts and its past. */
#ifndef DAMA_AI_TABLEBASE_PROBE_H
#define DAMA_AI_TABLEBASE_PROBE_H

#include <dama/private/tablebase.h>

/* { 0 } has no tables. It does not change during a search, so threads may share it. */
typedef struct prober {
    struct table_set *set;
    int most_pieces;
    /* A win passes through positions of every shorter distance, one of which might draw the game by
     * standing once more. So in the game's own ending, these are the longest that are safe. */
    int ending_code;
    int safe_distance[2]; /* by the winner */
} prober;

/* A position's value, and whether the draw rules are sure to leave its result alone. */
typedef struct probe_result {
    int value;
    bool proven;
} probe_result;

/* For a set that the caller keeps, and that has tables of up to `most_pieces`. */
prober prober_for(struct table_set *set, int most_pieces, const dama_game *game);

/* For the game's current position, which may be its last. The prober must have a set. */
probe_result prober_result(const prober *p, const dama_game *game);

dama_verdict result_verdict(probe_result result);
/* As a search would score it, `ply` plies from the root. Next to nothing unless it is proven. */
int result_score(probe_result result, int ply);

bool tablebase_look_up(const prober *p, const dama_position *position, dama_outcome standing,
                       int ply, int *score);

/* Whether the tables know the score of a position `ply` plies from the root, whose outcome is the
 * ongoing `standing`. A draw scores 0, and a win more than any evaluation, less `ply`. */
static inline bool tablebase_score(const prober *p, const dama_position *position,
                                   dama_outcome standing, int ply, int *score)
{
    if (!p->most_pieces)
        return false;
    /* Cheaper than a count, which is a call unless the build assumes a modern processor. */
    dama_set beyond = dama_occupied(position);
    for (int i = 0; i < p->most_pieces; i++)
        beyond.low &= beyond.low - 1;
    return !beyond.low && tablebase_look_up(p, position, standing, ply, score);
}

#endif
