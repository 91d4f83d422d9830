/* How a game stands and why a move is refused, as codes for a frontend to put into words. */
#ifndef DAMA_OUTCOME_H
#define DAMA_OUTCOME_H

#include <dama/position.h>

typedef enum dama_rule_set {
    DAMA_STANDARD,
    DAMA_TOURNAMENT
} dama_rule_set;

enum {
    DAMA_DRAW_COUNTS = 3
};

/* What the draw rules remember. A game starts with every count at 0. */
typedef struct dama_draw_state {
    uint16_t counts[DAMA_DRAW_COUNTS]; /* the variant's */
    uint16_t repeats;                  /* core's: how often this position has stood before */
} dama_draw_state;

typedef enum dama_result {
    DAMA_ONGOING,
    DAMA_WHITE_WINS,
    DAMA_BLACK_WINS,
    DAMA_DRAW
} dama_result;

typedef enum dama_reason {
    DAMA_NO_REASON,
    DAMA_NO_PIECES,     /* a side has none: the loser, or the winner if that is the goal */
    DAMA_NO_MOVES,      /* likewise */
    DAMA_KING_CROWNED,  /* the winner made the first king */
    DAMA_REPETITION,    /* the position stood `limit` times */
    DAMA_NO_PROGRESS,   /* `limit` plies with no capture and no man moving */
    DAMA_NO_ADVANCE,    /* `limit` plies with no capture and no man moving forward */
    DAMA_NO_CHANGE,     /* `limit` plies with no capture and no crowning */
    DAMA_ENDING_LIMIT,  /* an ending was not won in `limit` plies */
    DAMA_DEAD_MATERIAL, /* too few pieces are left for a win */
    DAMA_SPECIAL_RULE,  /* a rule that only the variant's help describes */
    /* The rest come from the players or a referee, never from a variant. */
    DAMA_RESIGNATION,
    DAMA_AGREEMENT,
    DAMA_OUT_OF_TIME,
    DAMA_ADJUDICATION, /* stopped after `limit` plies */
    DAMA_FORFEIT,
    DAMA_UNSTATED /* a record gives the result, but not the reason */
} dama_reason;

/* While a game is ongoing, the other fields describe the count that is closest to drawing it:
 * `count` plies out of `limit`. Both are 0 if no count is running. */
typedef struct dama_outcome {
    dama_result result;
    dama_reason reason;
    int count, limit;
} dama_outcome;

DAMA_INLINE dama_outcome dama_win_for(dama_side side, dama_reason reason)
{
    return (dama_outcome){ side == DAMA_WHITE ? DAMA_WHITE_WINS : DAMA_BLACK_WINS, reason, 0, 0 };
}

typedef enum dama_refusal_code {
    DAMA_REFUSED_ILLEGAL,   /* nothing more can be said */
    DAMA_REFUSED_NO_PIECE,  /* `cell` is empty */
    DAMA_REFUSED_NOT_YOURS, /* `cell` holds the opponent's piece */
    DAMA_REFUSED_STUCK,     /* the piece on `cell` has no move */
    DAMA_REFUSED_MUST_CAPTURE,
    DAMA_REFUSED_MUST_CONTINUE,     /* the capture may not stop on `cell` */
    DAMA_REFUSED_TAKES_FEWER,       /* another capture takes `count` pieces */
    DAMA_REFUSED_OUTRANKED,         /* another capture comes first, by the variant's own order */
    DAMA_REFUSED_WRONG_ROUTE,       /* the ends are right and the stops between them are not */
    DAMA_REFUSED_OCCUPIED,          /* `cell` is not empty */
    DAMA_REFUSED_BLOCKED,           /* the piece on `cell` is in the way */
    DAMA_REFUSED_ALREADY_TAKEN,     /* the piece on `cell` has been jumped, and still blocks */
    DAMA_REFUSED_MOVE_DIRECTION,    /* the piece does not move in direction `count`, */
    DAMA_REFUSED_CAPTURE_DIRECTION, /* or capture in it: as its owner sees it, -1 for no line */
    DAMA_REFUSED_TOO_FAR,
    DAMA_REFUSED_TURNS_BACK,
    DAMA_REFUSED_NOT_YET_KING, /* a man on the far row, `cell`, is still a man */
    DAMA_REFUSED_ONE_LEG,      /* a move that captures nothing ends on `cell` */
    DAMA_REFUSED_RESTRICTED    /* by a rule of the variant's own */
} dama_refusal_code;

typedef struct dama_refusal {
    dama_refusal_code code;
    int cell, count;
} dama_refusal;

#endif
