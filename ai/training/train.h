/* Fitting a network, or only the named terms, to files of self-play games. */
#ifndef DAMA_AI_TRAINING_TRAIN_H
#define DAMA_AI_TRAINING_TRAIN_H

#include "corpus.h"

#include <dama/private/level.h>

#define CHECKPOINT_EXTENSION ".checkpoint"

enum {
    USUAL_LAMBDA = 80 /* per cent */
};

typedef struct training_progress {
    size_t games, positions; /* in the files */
    size_t rounds_done, rounds, rounds_in_an_epoch;
    double loss, held_out_loss; /* the second as of the last whole epoch */
    int scale;                  /* once finished */
} training_progress;

typedef struct training_plan {
    corpus_plan corpus;
    /* The named weights that the result will stand in for, and any network to start from. */
    const dama_weights *weights;
    const char *output;
    size_t width, epochs;
    uint64_t seed;
    int threads; /* the result is the same with any number */
    /* Called after each round, of about a second. False stops the run at a checkpoint. */
    bool (*proceed)(void *context, const training_progress *progress);
    void *context;
} training_plan;

/* Goes on from OUTPUT.checkpoint if there is one. A run that is stopped has not failed: it has
 * fewer rounds done than it has rounds. */
bool train_network(const training_plan *plan, training_progress *progress, dama_error *err);

typedef struct fitted_terms {
    int weights[DAMA_TERM_CONTEMPT]; /* scaled so that a man keeps its worth */
    bool met[DAMA_TERM_CONTEMPT];    /* false for one that made no difference in any position */
    size_t positions;
    double loss_before, loss_after; /* held out */
} fitted_terms;

bool train_terms(const corpus_plan *plan, const dama_weights *weights, fitted_terms *fit,
                 dama_error *err);

#endif
