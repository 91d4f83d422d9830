/* Making a network: self-play, training on its games, and the two by turns.
 * In each plan, `proceed` is called on the caller's thread, and false from it stops the run. */
#ifndef DAMA_AI_TRAINING_TRAINING_H
#define DAMA_AI_TRAINING_TRAINING_H

#include "eval/network/network.h"

#define CHECKPOINT_EXTENSION ".checkpoint"
#define WORK_EXTENSION ".work"

enum {
    USUAL_LAMBDA = 80, /* per cent */
    FEWEST_GAMES = 300 /* that are all but sure to have some to hold out */
};

/* Makes the level play by `network`, which it borrows. */
static inline void level_adopt(dama_level *level, const dama_network *network)
{
    level->weights.network = network;
    level->weights.terms[DAMA_OWN][DAMA_TERM_LEARNED] = 100;
}

typedef struct selfplay_tally {
    size_t games;                /* those that the file had already among them */
    size_t new_games, positions; /* from this run; the positions are those fit to train on */
    size_t wins, losses;         /* for the level, if it has a rival */
} selfplay_tally;

typedef struct selfplay_plan {
    const variant_id *rules;
    dama_rule_set rule_set;
    const dama_level *level;
    const dama_level *rival; /* optional: makes it a match, each opening with both colours */
    const char *path;        /* optional: the file to make, or to go on with */
    uint64_t seed;
    size_t games;
    int jobs; /* at least 1; the games are the same with any number */
    bool (*proceed)(void *context, const selfplay_tally *tally); /* optional: after each game */
    void *context;
} selfplay_plan;

/* A run that is stopped has not failed. */
bool selfplay(const selfplay_plan *plan, selfplay_tally *tally, dama_error *err);

typedef struct corpus_plan {
    const variant_id *rules;
    const char *const *paths;
    size_t path_count;
    /* A target blends the scores from that position on: each counts this share of the one before.
     * So 0 trusts the search alone, and 1 the result alone. */
    float lambda;
} corpus_plan;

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
    bool (*proceed)(void *context, const training_progress *progress); /* optional: each round */
    void *context;
} training_plan;

/* Goes on from OUTPUT.checkpoint if there is one. A run that is stopped leaves one, and has not
 * failed: it has fewer rounds done than it has rounds. */
bool train_network(const training_plan *plan, training_progress *progress, dama_error *err);

typedef struct fitted_terms {
    int weights[DAMA_WEIGHTS]; /* scaled so that a man keeps its value */
    bool met[DAMA_WEIGHTS];    /* false for one that made no difference in any position */
    size_t positions;
    double loss_before, loss_after; /* held out */
} fitted_terms;

bool train_terms(const corpus_plan *plan, const dama_weights *weights, fitted_terms *fit,
                 dama_error *err);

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
    bool written;         /* it won the last by more than luck would explain */
} learn_progress;

typedef struct learn_plan {
    selfplay_plan games; /* the rules, seed and jobs, the level to go on from, and the rival */
    bool keeps_limits;   /* or else the games begin shallow, and deepen as it learns */
    bool keeps_width;    /* or else unfinished work of any width is taken up */
    const char *output;
    double seconds;
    size_t width;
    bool (*proceed)(void *context, const learn_progress *progress);
    void *context;
} learn_plan;

/* Works in the folder OUTPUT.work, and goes on from what is there. That is removed once the output
 * is written. A run that is stopped fails. */
bool learn(const learn_plan *plan, learn_progress *progress, dama_error *err);

#endif
