/* A model half-way through its training, so that a run can go on exactly where it stopped. */
#ifndef DAMA_AI_TRAINING_CHECKPOINT_H
#define DAMA_AI_TRAINING_CHECKPOINT_H

#include "model.h"

typedef struct checkpoint {
    dama_text path;
    const variant_id *rules;
    uint64_t run; /* a checksum of all that decides the result */
} checkpoint;

bool checkpoint_save(const checkpoint *c, const model *m, size_t rounds_done, dama_error *err);
/* Changes nothing if there is no such file. Fails if it is of another run. */
bool checkpoint_restore(const checkpoint *c, model *m, size_t *rounds_done, dama_error *err);

#endif
