/* A game tree, the position in view, and the one that is being played. Undo, looking back and
 * trying a line all just move these; only cursor_cut() removes anything. */
#ifndef DAMA_SESSION_CURSOR_H
#define DAMA_SESSION_CURSOR_H

#include "shared/tree/tree.h"

typedef struct cursor {
    game_tree *tree;
    node *at;        /* in view */
    node *tip;       /* the last of the line in view */
    node *live;      /* where the game goes on, and the clocks run */
    node *home;      /* what was in view before a variation began; NULL outside one */
    dama_game *game; /* the line to `at` */
    /* The tree's end is the live node, unless this is set: a game of someone else's keeps its main
     * line and result until a move leaves them. */
    bool keeps_end;
    size_t last_read; /* the nodes with later ids were added here */
} cursor;

/* Takes over `tree`, and stands at its end. Release with cursor_free(), which accepts { 0 }. */
cursor cursor_new(game_tree *tree, bool keeps_end);
/* The same for a copy of the tree of `old`, standing as that does if the copy allows. */
cursor cursor_in_copy(const cursor *old, game_tree *copy);
/* With a tree of its own. */
cursor cursor_copy(const cursor *c);
void cursor_free(cursor *c);

const dama_turn *cursor_turn(const cursor *c);
/* Whether the position in view is the one being played. */
bool cursor_is_live(const cursor *c);
/* The node after `n` on the line in view, or NULL. */
node *cursor_after(const cursor *c, const node *n);
/* The last of the game's own line, which has any moves that redo would play. */
node *cursor_game_tip(const cursor *c);
/* The other moves beside the one in view, and then any beyond the line's end. NULL after those. */
node *cursor_alternative(const cursor *c, size_t index);
/* Whether that move was taken back. Accepts NULL. */
bool node_is_undone(const node *n);
/* Whether it has ended with a result that the board does not show, such as a resignation. */
bool game_is_concluded(const dama_game *game);

/* Shows any node. One off the line in view begins a variation, or ends it if it is the game's. */
void cursor_show(cursor *c, node *n);
/* Begins a variation, or goes on with one: shows `from`, with these legal moves as its line. */
void cursor_branch(cursor *c, node *from, const dama_move *moves, size_t count);
/* Steps back in the variation. A move that was added to it, and leads nowhere, is then quiet. */
void cursor_take_back(cursor *c);
/* Steps forward in it, to a move that then counts as played. */
void cursor_replay(cursor *c, node *next);
/* Ends the variation. */
void cursor_return(cursor *c);

/* Plays a legal move from the position in view: in the variation, or else in the game. */
void cursor_play(cursor *c, const dama_move *move);
/* Has the game go on from `n`. What it leaves stays as a variation. */
void cursor_go_live(cursor *c, node *n);
/* Makes the line in view the main line. */
void cursor_promote(cursor *c);
/* Ends the game in view for a reason outside the rules, or with DAMA_ONGOING takes that back. */
void cursor_conclude(cursor *c, dama_outcome outcome);
/* Removes the move in view, and all after it. */
void cursor_cut(cursor *c);

#endif
