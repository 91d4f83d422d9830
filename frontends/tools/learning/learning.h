/* What the tools of the learned evaluation share. */
#ifndef DAMA_TOOLS_LEARNING_H
#define DAMA_TOOLS_LEARNING_H

#include "tools/tool.h"

#include "native/interrupt.h"
#include "training/training.h"

#include "support/clock.h"

enum {
    USUAL_WIDTH = 256
};

/* A run of one of the tools, with the variant and the level as the flags leave them. */
typedef struct learner {
    const task *task;
    variant_id rules;
    dama_level level;
    dama_network *network; /* from --from, or NULL */
    double started;
    progress_line line;
    size_t steps; /* of progress in this run, and not in one that it resumes */
} learner;

/* Holds Ctrl-C back during the work. */
bool task_with_learner(const task *t, bool (*work)(const task *t, learner *who));
/* Its games as the flags give them, with `jobs` if they do not say. Builds the small endgame tables
 * first, if its level uses tables. */
selfplay_plan games_of(const learner *who, int jobs);
/* Counts a step of progress, and estimates the time for those that are left. */
double seconds_to_go(learner *who, size_t steps_left);

bool check_width(const options *o, dama_error *err);
/* Refuses to replace anything but weights for the same rules, and sets any `replaces` for those. */
bool check_output(const char *path, const learner *who, bool *replaces, dama_error *err);

#endif
