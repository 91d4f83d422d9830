#include "checkpoint.h"

#include "formats/binary.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    RUN_AT = HEADER_SIZE,
    ROUNDS_AT = RUN_AT + 8,
    STEPS_AT = ROUNDS_AT + 8,
    STATE_AT = STEPS_AT + 8
};

typedef union float_bits {
    float number;
    uint32_t bits;
} float_bits;

static const file_format checkpoint_kind = { "DAMACHCK", 1, "a checkpoint" };

static size_t state_count(const model *m)
{
    return MODEL_STATE * m->shape.start[BLOCKS];
}

static size_t body_size(const model *m)
{
    return STATE_AT - HEADER_SIZE + 4 * state_count(m);
}

bool checkpoint_save(const checkpoint *c, const model *m, size_t rounds_done, dama_error *err)
{
    uint8_t *bytes = malloc(HEADER_SIZE + body_size(m) + CHECKSUM_SIZE);
    if (!bytes)
        return dama_fail(err, "out of memory");
    put_number(bytes + RUN_AT, c->run, 8);
    put_number(bytes + ROUNDS_AT, rounds_done, 8);
    put_number(bytes + STEPS_AT, m->steps, 8);
    for (size_t i = 0; i < state_count(m); i++)
        put_number(bytes + STATE_AT + 4 * i, (float_bits){ m->parameters[i] }.bits, 4);

    bool saved = checked_write(c->path.text, bytes, body_size(m), &checkpoint_kind, c->rules, err);
    free(bytes);
    return saved;
}

bool checkpoint_restore(const checkpoint *c, model *m, size_t *rounds_done, dama_error *err)
{
    size_t size = 0;
    if (access(c->path.text, F_OK) != 0)
        return true;
    uint8_t *bytes = checked_read(c->path.text, &size, &checkpoint_kind, c->rules, err);
    if (!bytes)
        return false;

    bool same_run = size == body_size(m) && get_number(bytes + RUN_AT, 8) == c->run;
    if (same_run) {
        *rounds_done = (size_t)get_number(bytes + ROUNDS_AT, 8);
        m->steps = get_number(bytes + STEPS_AT, 8);
        for (size_t i = 0; i < state_count(m); i++)
            m->parameters[i] =
                (float_bits){ .bits = (uint32_t)get_number(bytes + STATE_AT + 4 * i, 4) }.number;
        model_round_first(m);
    }
    free(bytes);
    return same_run ||
           dama_fail(err,
                     "%s: it is from a run with other games or settings; repeat that run, or "
                     "remove this file to begin anew",
                     c->path.text);
}
