#include "model.h"

#include "formats/binary.h"

#include "support/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MEAN_MEMORY 0.9F
#define VARIANCE_MEMORY 0.999F
#define DECAY 0.02F

enum {
    ALIGNMENT = 64,
    MAN_IN_LOG_ODDS = UNIT_ONE / 2
};

static void randomise(model *m, uint64_t random)
{
    /* The sums begin inside their clipping, and each unit with a fair chance of being on. */
    static const struct {
        float middle, spread;
    } starts[BLOCKS] = {
        [BLOCK_BIAS_ROW] = { 0.3F, 0.1F },    [BLOCK_ROWS] = { 0, 0.08F },
        [BLOCK_FIRST] = { 0, 0.2F },          [BLOCK_SECOND] = { 0, 0.4F },
        [BLOCK_OUTPUT] = { 0, 0.3F },         [BLOCK_FIRST_BIAS] = { 0.3F, 0 },
        [BLOCK_SECOND_BIAS] = { 0.1F, 0.1F },
    };
    for (block b = 0; b < BLOCKS; b++)
        for (size_t i = m->shape.start[b]; i < m->shape.start[b + 1]; i++)
            m->parameters[i] = starts[b].middle +
                               starts[b].spread * ((float)random_below(&random, 2001) / 1000 - 1);
}

static void take_over(model *m, const dama_network *n)
{
    m->fields[FIELD_MAN] = n->fields[FIELD_MAN];
    m->fields[FIELD_KING] = n->fields[FIELD_KING];
    for (block b = 0; b < BLOCKS; b++)
        for (size_t i = m->shape.start[b]; i < m->shape.start[b + 1]; i++)
            m->parameters[i] = (float)network_block(n, 0)[i] / (float)block_one(b);
}

static void fill_fields(model *m, const dama_variant *variant, const int *terms)
{
    int man = variant->facts->goal == DAMA_GOAL_LOSE_ALL ? -MAN_IN_LOG_ODDS : MAN_IN_LOG_ODDS;
    int king = terms[DAMA_TERM_KING];
    m->fields[FIELD_WIDTH] = (int)m->shape.width;
    m->fields[FIELD_MAN] = man;
    m->fields[FIELD_KING] = man * (king < 0 ? 0 : king > 1000 ? 1000 : king) / 100;
    for (int term = 0; term < DAMA_TERM_CONTEMPT; term++)
        m->fields[FIELD_REPLACED + term] = terms[term];
}

bool model_init(model *m, const dama_variant *variant, const dama_weights *weights, size_t width,
                uint64_t seed)
{
    *m = (model){ .vectors = HAS_AVX2(variant) };
    shape_init(&m->shape, variant->topology,
               weights->network ? weights->network->shape.width : width);

    size_t count = m->shape.start[BLOCKS];
    size_t room = (count + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    size_t bytes = (MODEL_STATE + 2) * room * sizeof(float);
    m->parameters = aligned_alloc(ALIGNMENT, bytes);
    if (!m->parameters)
        return false;
    memset(m->parameters, 0, bytes);
    m->mean = m->parameters + count;
    m->variance = m->mean + count;
    m->gradient = m->parameters + MODEL_STATE * room;
    m->rounded_first = m->gradient + room;

    fill_fields(m, variant, weights->terms[DAMA_OWN]);
    if (weights->network)
        take_over(m, weights->network);
    else
        randomise(m, seed);
    model_round_first(m);
    return true;
}

void model_free(model *m)
{
    free(m->parameters);
}

/* Rounds halves to even, like rintf(), which is a slow call on some processors. */
static float rounded(float small)
{
    const float no_room_for_fractions = 0x1.8p23F;
    float sum = small + no_room_for_fractions;
    return sum - no_room_for_fractions;
}

void model_round_first(model *m)
{
    const size_t *start = &m->shape.start[BLOCK_FIRST];
    for (size_t i = start[0]; i < start[1]; i++)
        m->rounded_first[i - start[0]] =
            rounded(m->parameters[i] * FIRST_WEIGHT_ONE) / FIRST_WEIGHT_ONE;
}

typedef struct stride {
    float share, rate, kept, limit;
} stride;

static void adam(float *restrict parameters, float *restrict mean, float *restrict variance,
                 float *restrict gradient, size_t count, stride s)
{
    for (size_t i = 0; i < count; i++) {
        /* The tiny addition keeps unused weights clear of subnormal numbers, which are slow. */
        float slope = gradient[i] * s.share + 1e-15F;
        mean[i] = MEAN_MEMORY * mean[i] + (1 - MEAN_MEMORY) * slope;
        variance[i] = VARIANCE_MEMORY * variance[i] + (1 - VARIANCE_MEMORY) * slope * slope;
        float moved = s.kept * parameters[i] - s.rate * mean[i] / (sqrtf(variance[i]) + 1e-7F);
        moved = moved < s.limit ? moved : s.limit;
        parameters[i] = moved > -s.limit ? moved : -s.limit;
        gradient[i] = 0;
    }
}

void model_step(model *m, size_t count, float rate)
{
    /* The averages start at 0, which this corrects for. */
    float steps = (float)++m->steps;
    float boost = sqrtf(1 - powf(VARIANCE_MEMORY, steps)) / (1 - powf(MEAN_MEMORY, steps));

    for (block b = 0; b < BLOCKS; b++) {
        size_t at = m->shape.start[b];
        stride s = { 1 / (float)count, rate * boost, 1 - rate * DECAY,
                     (float)block_limit(b) / (float)block_one(b) };
        adam(m->parameters + at, m->mean + at, m->variance + at, m->gradient + at,
             m->shape.start[b + 1] - at, s);
    }
    model_round_first(m);
}

bool model_save(const model *m, const variant_id *rules, const char *path, dama_error *err)
{
    size_t size = 2 * (FIELDS + m->shape.start[BLOCKS]);
    uint8_t *bytes = malloc(HEADER_SIZE + size + CHECKSUM_SIZE);
    if (!bytes)
        return dama_fail(err, "out of memory");

    uint8_t *next = bytes + HEADER_SIZE;
    for (size_t i = 0; i < FIELDS; i++, next += 2)
        put_number(next, (uint64_t)m->fields[i], 2);
    for (block b = 0; b < BLOCKS; b++)
        for (size_t i = m->shape.start[b]; i < m->shape.start[b + 1]; i++, next += 2)
            put_number(next, (uint64_t)lrintf(m->parameters[i] * (float)block_one(b)), 2);
    bool saved = checked_write(path, bytes, size, WEIGHTS_FILE, rules, err);
    free(bytes);
    return saved;
}
