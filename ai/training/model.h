/* A network while it is being trained: in floating point, with Adam's running averages. */
#ifndef DAMA_AI_TRAINING_MODEL_H
#define DAMA_AI_TRAINING_MODEL_H

#include "eval/network/network.h"
#include "samples.h"

enum {
    MODEL_STATE = 3 /* the arrays that a checkpoint needs, which lie end to end */
};

typedef struct model {
    network_shape shape;
    int fields[FIELDS];
    bool vectors; /* AVX2 may be used; it gives the same numbers */
    uint64_t steps;
    float *parameters, *mean, *variance, *gradient;
    /* The first layer as the file will have it. Its steps are so coarse that the others must learn
     * to live with them. */
    float *rounded_first;
} model;

/* Starts from the weights' network, or else from chance, at this width. False if memory runs out.
 * Release with model_free() in either case. */
bool model_init(model *m, const dama_variant *variant, const dama_weights *weights, size_t width,
                uint64_t seed);
void model_free(model *m);

/* Moves the parameters against the gradient of `count` samples, and clears it. */
void model_step(model *m, size_t count, float rate);
/* To be called once the parameters have changed in any other way. */
void model_round_first(model *m);

bool model_save(const model *m, const variant_id *rules, const char *path, dama_error *err);

/* gradient.c */
float model_log_odds(const model *m, const dama_position *position);
/* Adds to the gradient. Returns the sum of the samples' losses. */
double model_study(model *m, const sample *samples, size_t count);

#endif
