/* The tables as one search sees them. */
#ifndef DAMA_AI_TABLEBASE_VIEW_H
#define DAMA_AI_TABLEBASE_VIEW_H

#include <dama/tablebase.h>

/* { 0 } is a view of no tables. It does not change during a search, so threads may share it. */
typedef struct tablebase_view {
    int most_pieces;
} tablebase_view;

bool tablebase_look_up(const tablebase_view *view, const dama_position *position,
                       dama_outcome standing, int ply, int *score);

/* Whether the tables know the score of a position `ply` plies from the root, whose outcome is the
 * ongoing `standing`. A draw scores 0, and a win more than any evaluation, less `ply`. */
static inline bool tablebase_score(const tablebase_view *view, const dama_position *position,
                                   dama_outcome standing, int ply, int *score)
{
    return view->most_pieces && dama_set_count(dama_occupied(position)) <= view->most_pieces &&
           tablebase_look_up(view, position, standing, ply, score);
}

#endif
