/* A game with all its variations and notes. PDN is its serialisation.
 * The fields may be read freely, but the links are changed only by these functions. */
#ifndef DAMA_TREE_TREE_H
#define DAMA_TREE_TREE_H

#include "notes.h"

#include <dama/game.h>

/* A position, and the move that led to it. */
typedef struct node {
    struct node *parent;
    struct node *child;   /* the first, which is the main line from here */
    struct node *sibling; /* the next move that could have been played in place of this one */
    size_t id;            /* never used twice in a tree; the root's is 0 */
    /* Half moves before this position, counted so that the variant's first mover has the even
     * ones. The move from here is printed with the number half / 2 + 1. */
    size_t half;
    bool is_setup; /* no move led here: it is the root, or a position set up in mid-game */
    dama_move move;
    dama_position position;
    char mark[8]; /* "!", "??", "(?)" and the like; empty for none */
    notes before; /* only where the move starts a variation */
    notes after;  /* the root's are those before the first move */
} node;

typedef struct game_tree {
    const dama_variant *variant; /* borrowed */
    dama_rule_set rule_set;
    node *root;
    /* Where the game ended or stands, on the main line. Any moves after it were taken back or only
     * tried, and are written as variations. */
    node *end;
    dama_outcome outcome; /* at `end` */
    /* All but those that the fields above stand for. Result is here only for a score that no
     * dama_result spells, such as 0-0. */
    tags tags;
    size_t last_id;
} game_tree;

/* With no moves or tags. NULL stands for the variant's own start. Release with tree_free(). */
game_tree *tree_new(const dama_variant *variant, dama_rule_set rule_set,
                    const dama_position *start);
/* Accepts NULL. */
void tree_free(game_tree *tree);

/* Its nodes have the same ids. */
game_tree *tree_copy(const game_tree *tree);
/* Brings into a copy the nodes that have been added to `later` since. */
void tree_merge(game_tree *copy, const game_tree *later);

/* `game` up to its current ply, with its result there. */
game_tree *tree_of_game(const dama_game *game);
/* The line to `last` as a game that stands there, from the latest set-up on. At the end, it has any
 * result that the board does not show, such as a resignation. The caller frees it. */
dama_game *tree_game(const game_tree *tree, const node *last);

/* Adds a last child, even if another has the same move, which must be legal. `end` stays. */
node *tree_add(game_tree *tree, node *parent, const dama_move *move);
/* The same, for a caller that knows the position after it. `move` is NULL for a set-up. */
node *tree_add_step(game_tree *tree, node *parent, const dama_move *move,
                    const dama_position *position);
/* The first child with that move, which is added if there is none. */
node *tree_play(game_tree *tree, node *parent, const dama_move *move);
/* Makes the line to `last` the main line, and the game end there, unfinished. */
void tree_set_end(game_tree *tree, node *last);
/* Sets the outcome, and drops the tags that told of an earlier one. */
void tree_conclude(game_tree *tree, dama_outcome outcome);
/* Frees a node other than the root, and all after it. If the end was among them, the game ends
 * before that node, unfinished. */
void tree_cut(game_tree *tree, node *first);

/* Every node in turn, from the root, and then NULL. */
node *node_next(const node *n);
/* NULL if there is none. */
node *tree_find(const game_tree *tree, size_t id);
/* Whether `n` is `descendant`, or on the line that leads to it. */
bool node_leads_to(const node *n, const node *descendant);
/* The moves on the line that leads to it. */
size_t node_ply(const node *n);

/* The White or Black tag, or what some sites have in its place. NULL if there is none. */
const char *tree_player(const game_tree *tree, dama_side side);

#endif
