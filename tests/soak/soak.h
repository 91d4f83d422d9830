/* A player who does anything at any moment, and a frontend that checks all that it is shown. */
#ifndef DAMA_TESTS_SOAK_H
#define DAMA_TESTS_SOAK_H

#include "controller/state.h"

#include "../support/text.h"
#include "support/array.h"
#include "support/random.h"

#include <dama/private/turn.h>

#include <semaphore.h>

/* Enough of the game in view to tell whether it has changed. */
typedef struct sight {
    uint64_t moves;
    size_t ply;
    dama_result result;
    bool in_variation;
} sight;

typedef struct soak {
    controller *c;
    launch launch;
    const char *variant, *folder;
    uint64_t random;
    double now; /* the clocks' time, which only a step moves on */
    sem_t woken;

    /* As the events have told it. */
    sight shown;
    uint64_t set_aside, reviewed; /* the game's moves when a variation began, and a review ended */

    snapshot on_disk; /* the autosave, as it was last read back */
} soak;

/* Ends the run unless `holds`. */
void require(bool holds, const char *format, ...) DAMA_PRINTF(2, 3);

static inline size_t roll(soak *s, size_t sides)
{
    return random_below(&s->random, sides);
}

/* steps.c */
typedef struct step {
    const char *name;
    size_t weight;
    void (*take)(soak *s);
} step;

const step *choose_step(soak *s);
void start_game(soak *s);

/* files.c */
void save_and_load(soak *s);
void open_from_shelf(soak *s);
void check_autosave(soak *s);

/* view.c */
controller_view view_for(soak *s);
sight sight_of(const controller *c);
bool same_sight(sight a, sight b);
/* Asks all that a frontend asks in order to draw. */
void look_around(const controller *c);

/* invariants.c */
/* That `moves` can be played one after another from `ply` of `game`. */
void check_line(const dama_game *game, size_t ply, const dama_move *moves, int count);
/* All that must hold between two steps. */
void check_invariants(soak *s);

#endif
