/* Searching for several lines, and a level that chooses among them in a way of its own. */
#ifndef DAMA_PRIVATE_CHOOSE_H
#define DAMA_PRIVATE_CHOOSE_H

#include <dama/private/level.h>

enum {
    DAMA_MAX_LINES = 256
};

/* The lines of the deepest iteration that a search has finished, the best first. */
typedef struct dama_lines {
    dama_line *items;
    size_t count;
    dama_line *pending; /* those of the iteration in hand */
    dama_request asked;
} dama_lines;

/* Changes a request so that it asks for `wanted` lines and keeps them in `lines`. Its own callbacks
 * hear what they would have. False if memory runs out. The caller frees the items. */
bool lines_collect(dama_lines *lines, dama_request *request, size_t wanted);

typedef struct dama_choice {
    const dama_level *level;
    const dama_game *game;
    const dama_lines *lines;
    uint64_t seed;
    /* Whether the move is wanted by now. Even so, the chooser may take `grace` seconds. */
    bool (*is_due)(void *context);
    void *context;
    double grace;

    /* For the chooser to fill in. */
    dama_move move;  /* a legal one; it starts as the search's */
    dama_error note; /* for the player */
    bool failed;     /* the note says why */
    bool ran_away;   /* so slowly that it is not to be asked again */
} dama_choice;

/* Any number of threads may use it at once. */
typedef struct dama_chooser {
    size_t lines;
    void (*choose)(const struct dama_chooser *chooser, dama_choice *choice);
} dama_chooser;

/* What the level's chooser had to say in the engine's last search, or NULL. A fault that comes
 * again is told only once. `is_fault` may be NULL. */
DAMA_PRIVATE const char *dama_engine_note(const dama_engine *engine, bool *is_fault);

#endif
