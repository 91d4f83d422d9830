/* Going through a game with the engine, to find where it was won and lost. */
#ifndef DAMA_REVIEW_REVIEW_H
#define DAMA_REVIEW_REVIEW_H

#include "shot.h"

#include "shared/tree/tree.h"

/* The command that a saved review starts with. Its value is REVIEW_FORMAT. */
#define REVIEW_FORMAT_COMMAND "dama-review"

enum {
    REVIEW_FORMAT = 1,
    REVIEW_GREATEST_ESTIMATE = 20000 /* any score beyond it is proven */
};

/* By how much of its winning chances a move gave away. */
typedef enum review_verdict {
    REVIEW_GOOD,
    REVIEW_INACCURACY,
    REVIEW_MISTAKE,
    REVIEW_BLUNDER,
    REVIEW_VERDICTS
} review_verdict;

/* How a position stands, for White. */
typedef struct review_point {
    int score;      /* in hundredths of a man, or beyond DAMA_DECISIVE for a forced win */
    double chances; /* from 0 to 1; what a graph should show */
} review_point;

typedef struct review_move {
    dama_side side;
    review_verdict verdict;
    review_point after;
    double loss; /* of the mover's chances, from 0 to 1 */
    /* These two start in place of the move. `better` is empty if the verdict is good. */
    review_line better;
    review_shot missed;
    review_shot allowed; /* the opponent's, which starts after the move */
} review_move;

/* One block with no pointers, so that a worker can hand it over. */
typedef struct review {
    size_t plies;
    size_t counts[2][REVIEW_VERDICTS]; /* by side */
    review_point start;
    review_line sequel;  /* the best play from the last position */
    review_move moves[]; /* moves[i] is played from ply i */
} review;

static inline review_point review_point_at(const review *r, size_t ply)
{
    return ply ? r->moves[ply - 1].after : r->start;
}

/* Every field may be 0. The callbacks run on the thread that called review_game(). */
typedef struct review_request {
    uint64_t seed;
    bool (*interrupted)(void *context); /* asked about every millisecond */
    void (*progress)(void *context, size_t done, size_t total);
    void *context;
} review_request;

/* Reviews the whole length of `game`, which must not change meanwhile, with a search by `level`
 * of each position. `request` may be NULL. The caller frees the result.
 * If it is interrupted or a search fails, returns NULL and says so. */
review *review_game(const dama_game *game, const dama_level *level, const review_request *request,
                    dama_error *err);

/* The winning chances that a score stands for, from 0 to 1. */
double review_chances(int score);

/* The verdict on a move that loses so much of those chances. */
review_verdict review_verdict_for(double loss);

/* Whether there is anything to say of the move: a verdict or a shot. */
bool review_is_notable(const review_move *move);

/* Whether the better line starts as the missed shot does, so that only the shot need be shown. */
bool review_better_is_shot(const review_move *move);

/* In men: "+0.35", or "#-4" for a forced loss in four moves, and "#-" for one of unknown length.
 * The caller frees it. */
char *review_score_text(int score);
/* Reads that from the start of `text`. */
bool review_score_read(const char *text, int *score);

/* "?!", "?", "??", or "" for a good move. */
const char *review_mark(review_verdict verdict);

/* What to say of a notable move, without its lines: "Blunder. It allows a shot."
 * The caller frees it. */
char *review_describe(const review_move *move, bool translated);

/* Adds the review of tree_game(tree, tree->end) to the tree: a score for each move, and for a
 * notable one its mark, a comment, and any of its lines that the tree lacks. An earlier review's
 * notes and lines go, unless someone has changed them, so nodes off the line to the end may be
 * freed, but none on the way to `shown`, which may be NULL. */
void review_annotate(const review *r, game_tree *tree, const node *shown, bool translated);

/* The review that was so added, for the caller to free. NULL unless it covers the whole game. */
review *review_restore(const game_tree *tree);

#endif
