/* Terms of the evaluation that scripts define: arrangements of pieces, compiled for one board. */
#ifndef DAMA_PRIVATE_PATTERNS_H
#define DAMA_PRIVATE_PATTERNS_H

#include <dama/private/level.h>

enum {
    DAMA_PATTERN_SQUARES = 12,
    DAMA_MOST_FOR_A_PATTERN = 1000,
    DAMA_PATTERN_FORMS = 4 /* White's, its mirror image, and the same two for Black */
};

/* What a square must hold, as the side that earns the term sees it. */
typedef enum dama_content {
    DAMA_OWN_MAN,
    DAMA_OWN_KING,
    DAMA_OWN_PIECE,
    DAMA_OPPOSING_MAN,
    DAMA_OPPOSING_KING,
    DAMA_OPPOSING_PIECE,
    DAMA_NO_PIECE,
    DAMA_CONTENTS
} dama_content;

/* A pattern as it is stated, for White. Black has it with the board turned round. */
typedef struct dama_shape {
    int count;
    struct dama_shape_square {
        int x, y;
        dama_content content;
    } squares[DAMA_PATTERN_SQUARES];
    bool slides; /* it counts wherever it fits, with y = 0 on the rows from `lowest` to `highest` */
    int lowest, highest;
    bool mirror; /* so does its mirror image */
} dama_shape;

/* A form is found at each of its anchors from which every shift leads to the right content. The
 * forms lie side by side, so that a vector can hold all four. */
typedef struct dama_pattern {
    int count;
    uint8_t contents[DAMA_PATTERN_SQUARES]; /* times the forms: a word in a table of such vectors */
    uint64_t shifts[DAMA_PATTERN_SQUARES][DAMA_PATTERN_FORMS];
    uint64_t anchors[2][DAMA_PATTERN_FORMS]; /* the low words of the sets, then the high ones */
} dama_pattern;

struct dama_patterns {
    int count;
    dama_pattern patterns[DAMA_MAX_PATTERNS];
    dama_setting settings[2 * DAMA_MAX_PATTERNS]; /* "NAME.opening" and "NAME.ending" for each */
};

/* False, leaving `pattern` alone, unless the shape fits on the board for both sides. */
DAMA_PRIVATE bool dama_pattern_compile(dama_pattern *pattern, const dama_shape *shape,
                                       const dama_topology *topology);

#endif
