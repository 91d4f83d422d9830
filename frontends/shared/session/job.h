/* Work that takes too long for the session to do itself. */
#ifndef DAMA_SESSION_JOB_H
#define DAMA_SESSION_JOB_H

#include "shared/review/review.h"

#include <dama/private/timeman.h>
#include <dama/setup.h>

enum {
    ANALYSIS_LINES = 3
};

typedef enum job_kind {
    JOB_SEARCH,
    JOB_ANALYSIS,
    JOB_REVIEW,
    JOB_TABLES /* builds the small endgame tables that the game is about to need */
} job_kind;

/* One block with no pointers, so that it can be copied to a worker that has the same scripts. */
typedef struct job {
    job_kind kind;
    size_t variant, level; /* by their places in the setup */
    dama_limits limits;
    budget time; /* in place of their seconds */
    uint64_t seed;
    int threads; /* 0 leaves it to the level */
    dama_rule_set rule_set;
    dama_position start;
    size_t plies;
    dama_move moves[];
} job;

/* About the current position of `game`, with the limits of `level`. The caller
 * frees it. */
job *job_new(job_kind kind, const dama_setup *setup, const dama_game *game,
             const dama_level *level);

typedef struct job_report {
    bool done;
    bool failed, stopped; /* the second, if it failed only because it was hurried */
    dama_error err;       /* or if it has not failed, what a level's own function has to say */
    bool script_failed;
    size_t count;
    dama_line lines[ANALYSIS_LINES]; /* the best first */
    int percent;                     /* of a review */
    review *review;                  /* once it is done; whoever gets the report frees it */
} job_report;

/* Runs jobs for a host. Set the first four fields, and release with job_runner_clear(). */
typedef struct job_runner {
    const dama_setup *setup;
    bool (*interrupted)(void *context);
    void (*report)(void *context, const job_report *report);
    void *context;

    dama_engine *engine; /* keeps its transposition table from one job to the next */
    const dama_level *level;
} job_runner;

/* Returns after the last report, which is the one that is done. */
void job_run(job_runner *runner, const job *work);
void job_runner_clear(job_runner *runner);

#endif
