/* Self-play and training by turns, for as long as a budget allows. */
#ifndef DAMA_AI_TRAINING_LEARN_H
#define DAMA_AI_TRAINING_LEARN_H

#include "selfplay.h"

typedef enum learn_stage {
    LEARN_PLAYING,
    LEARN_TRAINING,
    LEARN_MATCH,
    LEARN_MEASURED /* said once for each generation, after its match */
} learn_stage;

typedef struct learn_progress {
    learn_stage stage;
    size_t generations; /* that have been trained */
    size_t positions;   /* from all of them */
    double held_out_loss, seconds;
    selfplay_tally match; /* the newest generation against the rival: short, but for the last */
} learn_progress;

typedef struct learn_plan {
    const variant_id *rules;
    dama_rule_set rule_set;
    const dama_level *level; /* with any network to go on from */
    const dama_level *rival;
    bool keeps_limits;  /* or else the games begin shallow, and deepen as it learns */
    const char *folder; /* for the games and generations; one that has some is gone on with */
    double seconds;
    int jobs;
    size_t width;
    uint64_t seed;
    /* False stops the run, with less than a whole closing match. */
    bool (*proceed)(void *context, const learn_progress *progress);
    void *context;
} learn_plan;

/* Makes the folder, and keeps other runs out of it until the result is closed. -1 on failure. */
int learn_lock(const char *folder, dama_error *err);
bool learn_run(const learn_plan *plan, learn_progress *progress, dama_error *err);
/* Moves the newest generation to `path`, and removes the folder with what else the run put in it.
 */
bool learn_keep(const learn_plan *plan, const learn_progress *progress, const char *path,
                dama_error *err);

#endif
