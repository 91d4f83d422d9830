/* What the tools of the learned evaluation share. */
#ifndef DAMA_TOOLS_LEARNING_H
#define DAMA_TOOLS_LEARNING_H

#include "tools/tool.h"

#include "formats/header.h"

enum {
    USUAL_WIDTH = 256
};

/* Who is learning: a variant, and the level that plays its games, as the flags leave them. */
typedef struct learner {
    variant_id rules;
    dama_level level;
    dama_network *network; /* from --from, or NULL */
} learner;

bool task_with_learner(const task *t, bool (*work)(const task *t, const learner *who));

bool check_width(const options *o, dama_error *err);
/* Refuses to replace anything but weights for the same rules, and sets any `replaces` for those. */
bool check_output(const char *path, const learner *who, bool *replaces, dama_error *err);

#endif
