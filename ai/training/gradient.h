/* Positions through the model, and the gradient of their loss by backpropagation. */
#ifndef DAMA_AI_TRAINING_GRADIENT_H
#define DAMA_AI_TRAINING_GRADIENT_H

#include "corpus.h"
#include "model.h"

enum {
    SHARD = 256 /* the most samples in one gradient */
};

/* One thread's working memory. The caller frees it. NULL if memory runs out. */
typedef struct gradient_scratch gradient_scratch;
gradient_scratch *gradient_scratch_new(const model *m);

float model_log_odds(const model *m, const dama_position *position);
/* Fills `gradient`, which is aligned as the parameters are, with the sum of the samples' gradients.
 * Returns the sum of their losses. */
double model_gradient(const model *m, const sample *samples, size_t count,
                      gradient_scratch *scratch, float *gradient);

#endif
