/* What the tools of the learned evaluation share. */
#ifndef DAMA_TOOLS_LEARNING_H
#define DAMA_TOOLS_LEARNING_H

#include "tools/progress.h"
#include "tools/tool.h"

#include "formats/header.h"

/* Who is learning: a variant, and the level that plays its games, as the flags leave them. */
typedef struct pupil {
    variant_id rules;
    dama_level level;
    dama_network *network; /* from --from, or NULL */
} pupil;

bool task_with_pupil(const task *t, bool (*work)(const task *t, const pupil *who));

bool check_width(const options *o, dama_error *err);
/* Refuses to replace anything but weights for the same rules. */
bool check_output(const char *path, const pupil *who, dama_error *err);

#endif
