/* The computer player: an iterative-deepening search for any variant. */
#ifndef DAMA_ENGINE_H
#define DAMA_ENGINE_H

#include <dama/game.h>

enum {
    DAMA_WIN = 30000,      /* a win in N plies scores DAMA_WIN - N */
    DAMA_DECISIVE = 29000, /* any score beyond this is a forced win or loss */
    DAMA_MAX_DEPTH = 99,
    DAMA_MAX_PV = 40
};

/* How the computer plays one variant. Lua defines it, and dama_setup_level() gives it. */
typedef struct dama_level dama_level;

/* A search ends at the first limit that it reaches. 0 is no limit. */
typedef struct dama_limits {
    int depth;
    uint64_t nodes;
    double seconds;
} dama_limits;

/* How a position ends with best play, for the side to move. */
typedef enum dama_verdict {
    DAMA_UNSOLVED,
    DAMA_WON,
    DAMA_DRAWN,
    DAMA_LOST
} dama_verdict;

/* A line of play that a search found. */
typedef struct dama_line {
    int rank;  /* 1 for the best line */
    int score; /* in hundredths of a man, for the side to move */
    /* What the endgame tables prove of the line. A win or loss that they prove scores beyond any
     * evaluation, but beyond DAMA_DECISIVE only if its length is known. */
    dama_verdict verdict;
    int depth;
    uint64_t nodes; /* moves made so far, by all threads */
    double seconds;
    int length; /* at least 1 */
    dama_move moves[DAMA_MAX_PV];
    DAMA_RESERVED(4);
} dama_line;

/* Every field may be 0. The callbacks run on the thread that called dama_engine_search(). */
typedef struct dama_request {
    /* With a level that has one thread and no time limit, the answer depends on nothing but the
     * game, the level, the endgame tables that it finds, and this. */
    uint64_t seed;
    bool analyse;              /* no noise, and a full search even of an only move */
    int lines;                 /* how many of the best moves to report at each depth */
    const dama_limits *limits; /* in place of the level's */
    /* Asked about every millisecond, though a quick depth 1 is finished first. Once it says yes,
     * the best move so far is the answer. */
    bool (*interrupted)(void *context);
    void (*report)(void *context, const dama_line *line);
    void *context;
    DAMA_RESERVED(8);
} dama_request;

typedef struct dama_engine dama_engine;

/* `level` must be one for `variant`, and the setup that gave them must outlive the engine. The
 * caller releases the result with dama_engine_free(). Returns NULL if memory runs out. An engine is
 * for one thread at a time. */
DAMA_API dama_engine *dama_engine_new(const dama_variant *variant, const dama_level *level);
/* Accepts NULL. */
DAMA_API void dama_engine_free(dama_engine *engine);

/* Finds the best line from the game's current position, under its rule set. `request` may be
 * NULL. Fails only if the game is won or is of another variant, or if memory runs out.
 *
 * A position that the level's endgame tables solve is answered from them, with one report for each
 * line. A search uses the tables that are built and verified when it starts, and never builds one
 * or writes a file: `dama tablebase build` does that, and the program does it for the smallest. */
DAMA_API bool dama_engine_search(dama_engine *engine, const dama_game *game,
                                 const dama_request *request, dama_line *best, dama_error *err);

#endif
