/* Self-play and training by turns, for as long as a budget allows. */
#ifndef DAMA_AI_TRAINING_COURSE_H
#define DAMA_AI_TRAINING_COURSE_H

#include "selfplay.h"

typedef enum course_stage {
    COURSE_PLAYING,
    COURSE_TRAINING,
    COURSE_TRAINED, /* said once for each generation */
    COURSE_EXAMINING
} course_stage;

typedef struct course_progress {
    course_stage stage;
    size_t generations; /* that have been trained */
    size_t positions;   /* from all of them */
    double held_out_loss, seconds;
    dama_text weights;   /* the newest generation's file */
    selfplay_tally exam; /* that generation against the rival */
} course_progress;

typedef struct course_plan {
    const variant_id *rules;
    dama_rule_set rule_set;
    const dama_level *level; /* with any network to go on from */
    const dama_level *rival; /* in the exam */
    bool keeps_limits;       /* or else the games begin shallow, and deepen as it learns */
    const char *folder;      /* for the games and generations; one that has some is gone on with */
    double seconds;
    size_t jobs, width;
    uint64_t seed;
    /* False stops the course, with less than a whole exam. */
    bool (*proceed)(void *context, const course_progress *progress);
    void *context;
} course_plan;

/* Makes the folder, and keeps other courses out of it until the result is closed. -1 on failure. */
int course_claim(const char *folder, dama_error *err);
bool course_run(const course_plan *plan, course_progress *progress, dama_error *err);
/* Removes the folder, and what course_run() has put in it. */
void course_clear(const course_plan *plan, const course_progress *progress);

#endif
