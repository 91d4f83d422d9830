/* A level: everything that decides how the computer plays one variant. Plain data. */
#ifndef DAMA_PRIVATE_LEVEL_H
#define DAMA_PRIVATE_LEVEL_H

#include <dama/private/book.h>
#include <dama/private/network.h>
#include <dama/private/parallel.h>
#include <dama/private/tablebase.h>

/* The terms of the evaluation, weighed in hundredths of a man. Weights files keep this order. */
typedef enum dama_term {
    DAMA_TERM_MAN,
    DAMA_TERM_KING,
    DAMA_TERM_ADVANCE,
    DAMA_TERM_CENTRE,
    DAMA_TERM_BACK_ROW,
    DAMA_TERM_SUPPORT,
    DAMA_TERM_MOBILITY,
    DAMA_TERM_OPEN_LINES,
    DAMA_TERM_FREE_RUN,
    DAMA_TERM_THREAT,
    DAMA_TERM_TRADE,
    DAMA_TERM_PURSUIT,
    DAMA_TERM_CONTEMPT,
    DAMA_TERM_LEARNED, /* in per cent */
    DAMA_TERMS
} dama_term;

/* The settings that make the search selective. 0 turns each one off. */
typedef enum dama_margin {
    DAMA_MARGIN_ASPIRATION,
    DAMA_MARGIN_REDUCE_AFTER,
    DAMA_MARGIN_PRUNE,
    DAMA_MARGIN_EXTEND_SINGLE,
    DAMA_MARGIN_ANSWER_THREATS,
    DAMA_MARGIN_CAPTURE_PLIES,
    DAMA_MARGIN_FUTILITY,
    DAMA_MARGIN_SOLVE,
    DAMA_MARGIN_MISS_ANY,
    DAMA_MARGIN_MISS_LONG,
    DAMA_MARGIN_MISS_BACKWARD,
    DAMA_MARGIN_MISS_SACRIFICE,
    DAMA_MARGINS
} dama_margin;

enum {
    DAMA_LADDER_LEVELS = 20,
    DAMA_SETTING_ROOM = 32, /* a weights file has room for this many terms */
    DAMA_MAX_PATTERNS = 32,
    /* One for each term, then for each pattern one for the opening and one for the ending. */
    DAMA_WEIGHTS = DAMA_TERMS + 2 * DAMA_MAX_PATTERNS
};

typedef struct dama_setting {
    const char *name;
    int least, most;
    const char *description;
} dama_setting;

/* NULL beyond the last, so that a loop can stop there. */
DAMA_PRIVATE const dama_setting *dama_term_setting(int term);
DAMA_PRIVATE const dama_setting *dama_margin_setting(int margin);

typedef enum dama_owner {
    DAMA_OWN, /* the pieces of the side that the computer plays */
    DAMA_OPPOSING
} dama_owner;

typedef struct dama_patterns dama_patterns;

typedef struct dama_weights {
    int terms[2][DAMA_WEIGHTS]; /* by owner, then weight */
    /* Extra worth by owner, the piece's colour, whether it is a king, and cell. */
    int16_t squares[2][2][2][DAMA_MAX_CELLS];
    const dama_network *network;   /* borrowed; without one, DAMA_TERM_LEARNED counts for nothing */
    const dama_patterns *patterns; /* borrowed; may be NULL */
} dama_weights;

/* As dama_term_setting(), going on to the weights of the patterns. */
DAMA_PRIVATE const dama_setting *dama_weight_setting(const dama_weights *weights, int weight);

struct dama_level {
    const char *name, *description; /* borrowed; the AI does not read them */
    bool hidden;                    /* left out of the lists that a player chooses from */
    bool random;                    /* plays any legal move, without searching */
    double rating;                  /* its strength, from 1 to 20 on the ladder; 0 if unknown */
    double pause;                   /* the seconds that it seems to think, on a screen */
    dama_limits limits;
    int noise; /* the most that the chosen move may score below the best */
    int hash_megabytes, threads;
    int margins[DAMA_MARGINS];
    dama_weights weights;
    const struct dama_chooser *chooser; /* borrowed; NULL to play the best move */
    const dama_book *book;              /* borrowed; NULL to search from the first move */
    dama_tablebase *tablebase;          /* borrowed; NULL to play without endgame tables */
};

#endif
