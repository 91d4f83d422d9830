/* The tables as one game sees them, with its counts and its past. */
#ifndef DAMA_AI_TABLEBASE_VIEW_H
#define DAMA_AI_TABLEBASE_VIEW_H

#include <dama/private/tablebase.h>

/* { 0 } is a view of no tables. It does not change during a search, so threads may share it. */
typedef struct tablebase_view {
    struct shelf *shelf;
    int most_pieces;
    /* A win passes through positions of every shorter distance, one of which might draw the game by
     * standing once more. So in the game's own ending, these are the longest that are safe. */
    int ending_code;
    int safe_distance[2]; /* by the winner */
} tablebase_view;

/* A table's worth for a position, and whether the draw rules are sure to leave its result alone. */
typedef struct prospect {
    int worth;
    bool proven;
} prospect;

tablebase_view view_of(struct shelf *s, int most_pieces, const dama_game *game);

/* For the game's current position, which may be its last. */
prospect prospect_of(struct shelf *s, const dama_game *game);
dama_verdict prospect_verdict(prospect p);
/* As a search would score it, `ply` plies from the root. Next to nothing unless it is proven. */
int prospect_score(prospect p, int ply);

bool tablebase_look_up(const tablebase_view *view, const dama_position *position,
                       dama_outcome standing, int ply, int *score);

/* Whether the tables know the score of a position `ply` plies from the root, whose outcome is the
 * ongoing `standing`. A draw scores 0, and a win more than any evaluation, less `ply`. */
static inline bool tablebase_score(const tablebase_view *view, const dama_position *position,
                                   dama_outcome standing, int ply, int *score)
{
    if (!view->most_pieces)
        return false;
    /* Cheaper than a count, which is a call unless the build assumes a modern processor. */
    dama_set beyond = dama_occupied(position);
    for (int i = 0; i < view->most_pieces; i++)
        beyond.low &= beyond.low - 1;
    return !beyond.low && tablebase_look_up(view, position, standing, ply, score);
}

#endif
