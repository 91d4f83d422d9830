/* A network while it is being trained: in floating point, with Adam's running averages. */
#ifndef DAMA_AI_TRAINING_MODEL_H
#define DAMA_AI_TRAINING_MODEL_H

#include "corpus.h"

enum {
    MODEL_STATE = 3, /* the arrays that a checkpoint needs, which lie end to end */
    MODEL_ALIGNMENT = 64,
    SHARD = 256 /* the most samples in one gradient */
};

typedef struct model {
    network_shape shape;
    int fields[FIELDS];
    bool vectors;   /* AVX2 may be used; it gives the same numbers */
    uint64_t steps; /* that have been taken */
    size_t room;    /* the number of parameters, rounded up so that arrays of them stay aligned */
    float *parameters, *mean, *variance;
    /* The first layer as the file will have it. Its steps are so coarse that the others must learn
     * to live with them. */
    float *rounded_first;
} model;

/* Starts from the weights' network, or else from chance, at this width. The caller frees its
 * `parameters`, which the other arrays follow. */
void model_init(model *m, const dama_variant *variant, const dama_weights *weights, size_t width,
                uint64_t seed);

/* One thread's working memory, which the caller frees. */
typedef struct gradient_scratch gradient_scratch;
gradient_scratch *gradient_scratch_new(const model *m);

float model_log_odds(const model *m, const dama_position *position);
/* Fills `gradient`, which is aligned as the parameters are, with the sum of the samples' gradients.
 * Returns the sum of their losses. */
double model_gradient(const model *m, const sample *samples, size_t count,
                      gradient_scratch *scratch, float *gradient);

/* One step of Adam. */
typedef struct model_step {
    uint64_t number; /* from 1 */
    float rate;
    float *gradients; /* end to end, each of the model's `room`; the rest are added to the first */
    size_t gradient_count, samples;
} model_step;

/* Moves the parameters from `first` to `end` against the gradient. Threads may each take a range.
 * Leaves `steps` to the caller. */
void model_update(model *m, const model_step *step, size_t first, size_t end);

bool model_save(const model *m, const variant_id *rules, const char *path, dama_error *err);

/* A model half-way through its training, so that a run can go on exactly where it stopped. */
typedef struct checkpoint {
    const char *path;
    const variant_id *rules;
    uint64_t run; /* a checksum of all that decides the result */
} checkpoint;

bool checkpoint_save(const checkpoint *c, const model *m, size_t rounds_done, dama_error *err);
/* Changes nothing if there is no such file. Fails if it is of another run. */
bool checkpoint_restore(const checkpoint *c, model *m, size_t *rounds_done, dama_error *err);

#endif
