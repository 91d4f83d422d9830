/* A position in which one line of play wins. In a file it is a PDN game with three more tags:
 *
 *     [Puzzle "1"] [Difficulty "7"] [Themes "shot majority"]
 *
 * The first is the version of this format. The main line is the solution. */
#ifndef DAMA_PRACTICE_PUZZLE_H
#define DAMA_PRACTICE_PUZZLE_H

#include "shared/pdn/read.h"
#include "shared/review/shot.h"

#include "support/names.h"

enum {
    PUZZLE_HARDEST = 20
};

typedef enum puzzle_theme {
    PUZZLE_SHOT,         /* pieces are given, and more are taken back */
    PUZZLE_MAJORITY,     /* a rule of precedence forbids the defender another capture */
    PUZZLE_BREAKTHROUGH, /* it makes a king, or a man that nothing can stop */
    PUZZLE_KING_TRAP,    /* a king is caught */
    PUZZLE_ENDING,       /* few pieces are left */
    PUZZLE_THEMES
} puzzle_theme;

NAME_LIST puzzle_theme_names[] = {
    "shot", "majority", "breakthrough", "king-trap", "ending", NULL
};

typedef struct puzzle {
    dama_position start;  /* the solver is to move */
    review_line solution; /* both sides' moves; the solver has the first and the last */
    unsigned themes;      /* 1 << puzzle_theme for each */
    int difficulty;       /* from 1 to PUZZLE_HARDEST, as the levels are numbered */
} puzzle;

/* Start from { 0 }, and free `items`. */
typedef struct puzzle_list {
    puzzle *items;
    size_t count, capacity;
} puzzle_list;

/* Whether the game claims to be a puzzle. */
bool tree_is_puzzle(const game_tree *tree);
/* Fails, and says why, unless it is a sound one. Themes that are unknown are left out. */
bool puzzle_of_tree(const game_tree *tree, puzzle *p, dama_error *err);
/* The caller releases it with tree_free(). */
game_tree *puzzle_tree(const dama_variant *variant, dama_rule_set rule_set, const puzzle *p);

/* Adds the puzzles of a text that holds nothing else, and all for `variant`. `name` is for
 * messages. On failure, the list has those before the fault. */
bool puzzles_read(const char *utf8, size_t size, const char *name, const dama_setup *setup,
                  const dama_variant *variant, puzzle_list *list, dama_error *err);
/* The same for one game of a file. */
bool puzzles_add(puzzle_list *list, const pdn_entry *entry, const char *name,
                 const dama_variant *variant, dama_error *err);

/* Where the variant's own puzzles are, if it has any: NAME.puzzles.pdn, beside its file.
 * The caller frees it. */
char *puzzles_path(const dama_setup *setup, const dama_variant *variant);

#endif
