#include "model.h"

#include "support/memory.h"
#include "support/random.h"

#include <unistd.h>

#define MEAN_MEMORY 0.9F
#define VARIANCE_MEMORY 0.999F
#define DECAY 0.02F

enum {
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

    /* Games may never show some of these, and then they must count for nothing. */
    size_t of_word = m->shape.word_rows * m->shape.width;
    memset(m->parameters + m->shape.start[BLOCK_FIRST] - of_word, 0, of_word * sizeof(float));
}

static void take_row(model *m, size_t row, const dama_network *n, size_t from)
{
    size_t width = m->shape.width;
    for (size_t i = 0; row && i < width; i++)
        m->parameters[(row - 1) * width + i] = (float)n->rows[from * width + i] / SUM_ONE;
}

static void take_over(model *m, const dama_network *n)
{
    m->fields[FIELD_MAN] = n->fields[FIELD_MAN];
    m->fields[FIELD_KING] = n->fields[FIELD_KING];
    for (block b = 0; b < BLOCKS; b++)
        for (size_t i = m->shape.start[b]; i < m->shape.start[b + 1]; i++)
            m->parameters[i] = (float)network_block(n, 0)[i] / (float)block_one(b);

    /* One that was made for the variant's mirror image has its rows in another order. */
    for (dama_side mover = DAMA_WHITE; mover <= DAMA_BLACK; mover++)
        for (int cell = 0; cell < DAMA_MAX_CELLS; cell++)
            for (int holding = 0; holding < HOLDINGS; holding++)
                take_row(m, m->shape.row[mover][cell][holding], n,
                         n->shape.row[mover][cell][holding]);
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

/* Rounds halves to even, like rintf(), which is a slow call on some processors. */
static float rounded(float small)
{
    const float no_room_for_fractions = 0x1.8p23F;
    float sum = small + no_room_for_fractions;
    return sum - no_room_for_fractions;
}

/* The size of the part of a block that lies from `*first` to `end`. Moves `*first` to it. */
static size_t overlap(const model *m, block b, size_t *first, size_t end)
{
    const size_t *start = &m->shape.start[b];
    *first = *first > start[0] ? *first : start[0];
    end = end < start[1] ? end : start[1];
    return end > *first ? end - *first : 0;
}

static void round_first_layer(model *m, size_t first, size_t end)
{
    size_t count = overlap(m, BLOCK_FIRST, &first, end);
    for (size_t i = first; i < first + count; i++)
        m->rounded_first[i - m->shape.start[BLOCK_FIRST]] =
            rounded(m->parameters[i] * FIRST_WEIGHT_ONE) / FIRST_WEIGHT_ONE;
}

void model_init(model *m, const dama_variant *variant, const dama_weights *weights, size_t width,
                uint64_t seed)
{
    *m = (model){ .vectors = HAS_AVX2(variant) };
    shape_init(&m->shape, variant, weights->network ? weights->network->shape.width : width, false);

    size_t count = m->shape.start[BLOCKS];
    m->room = (count + MODEL_ALIGNMENT - 1) / MODEL_ALIGNMENT * MODEL_ALIGNMENT;
    size_t bytes = (MODEL_STATE + 1) * m->room * sizeof(float);
    m->parameters = memset(allocated(aligned_alloc(MODEL_ALIGNMENT, bytes)), 0, bytes);
    m->mean = m->parameters + count;
    m->variance = m->mean + count;
    m->rounded_first = m->parameters + MODEL_STATE * m->room;

    fill_fields(m, variant, weights->terms[DAMA_OWN]);
    if (weights->network)
        take_over(m, weights->network);
    else
        randomise(m, seed);
    round_first_layer(m, 0, count);
}

typedef struct stride {
    float share, rate, kept, limit;
} stride;

static void adam(float *restrict parameters, float *restrict mean, float *restrict variance,
                 const float *restrict gradient, size_t count, stride s)
{
    for (size_t i = 0; i < count; i++) {
        /* The tiny addition keeps unused weights clear of subnormal numbers, which are slow. */
        float slope = gradient[i] * s.share + 1e-15F;
        mean[i] = MEAN_MEMORY * mean[i] + (1 - MEAN_MEMORY) * slope;
        variance[i] = VARIANCE_MEMORY * variance[i] + (1 - VARIANCE_MEMORY) * slope * slope;
        float moved = s.kept * parameters[i] - s.rate * mean[i] / (sqrtf(variance[i]) + 1e-7F);
        moved = moved < s.limit ? moved : s.limit;
        parameters[i] = moved > -s.limit ? moved : -s.limit;
    }
}

static void add_to(float *restrict sum, const float *restrict more, size_t count)
{
    for (size_t i = 0; i < count; i++)
        sum[i] += more[i];
}

void model_update(model *m, const model_step *step, size_t first, size_t end)
{
    /* The averages start at 0, which this corrects for. */
    float number = (float)step->number;
    float boost = sqrtf(1 - powf(VARIANCE_MEMORY, number)) / (1 - powf(MEAN_MEMORY, number));

    for (block b = 0; b < BLOCKS; b++) {
        stride s = { 1 / (float)step->samples, step->rate * boost, 1 - step->rate * DECAY,
                     (float)block_limit(b) / (float)block_one(b) };
        size_t at = first, count = overlap(m, b, &at, end);
        for (size_t g = 1; g < step->gradient_count; g++)
            add_to(step->gradients + at, step->gradients + g * m->room + at, count);
        adam(m->parameters + at, m->mean + at, m->variance + at, step->gradients + at, count, s);
    }
    round_first_layer(m, first, end);
}

bool model_save(const model *m, const variant_id *rules, const char *path, dama_error *err)
{
    size_t size = HEADER_SIZE + 2 * (FIELDS + m->shape.start[BLOCKS]) + CHECKSUM_SIZE;
    autofree uint8_t *bytes = allocated(malloc(size));
    uint8_t *next = bytes + HEADER_SIZE;
    for (size_t i = 0; i < FIELDS; i++, next += 2)
        put_number(next, (uint64_t)m->fields[i], 2);
    for (block b = 0; b < BLOCKS; b++)
        for (size_t i = m->shape.start[b]; i < m->shape.start[b + 1]; i++, next += 2)
            put_number(next, (uint64_t)lrintf(m->parameters[i] * (float)block_one(b)), 2);
    return checked_write(path, bytes, size, WEIGHTS_FILE, rules, err);
}

/* In a checkpoint. */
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

static const file_format checkpoint_format = { "DAMACHCK", 1, "a checkpoint" };

bool checkpoint_save(const checkpoint *c, const model *m, size_t rounds_done, dama_error *err)
{
    size_t count = MODEL_STATE * m->shape.start[BLOCKS],
           size = STATE_AT + 4 * count + CHECKSUM_SIZE;
    autofree uint8_t *bytes = allocated(malloc(size));
    put_number(bytes + RUN_AT, c->run, 8);
    put_number(bytes + ROUNDS_AT, rounds_done, 8);
    put_number(bytes + STEPS_AT, m->steps, 8);
    for (size_t i = 0; i < count; i++)
        put_number(bytes + STATE_AT + 4 * i, (float_bits){ m->parameters[i] }.bits, 4);
    return checked_write(c->path, bytes, size, &checkpoint_format, c->rules, err);
}

bool checkpoint_restore(const checkpoint *c, model *m, size_t *rounds_done, dama_error *err)
{
    size_t count = MODEL_STATE * m->shape.start[BLOCKS], size = 0;
    if (access(c->path, F_OK) != 0)
        return true;
    autofree uint8_t *bytes = checked_read(c->path, &size, &checkpoint_format, c->rules, err);
    if (!bytes)
        return false;
    if (HEADER_SIZE + size != STATE_AT + 4 * count || get_number(bytes + RUN_AT, 8) != c->run)
        return dama_fail(err,
                         "%s: it is from a run with other games or settings; repeat that run, or "
                         "remove this file to begin anew",
                         c->path);

    *rounds_done = (size_t)get_number(bytes + ROUNDS_AT, 8);
    m->steps = get_number(bytes + STEPS_AT, 8);
    for (size_t i = 0; i < count; i++)
        m->parameters[i] =
            (float_bits){ .bits = (uint32_t)get_number(bytes + STATE_AT + 4 * i, 4) }.number;
    round_first_layer(m, 0, m->room);
    return true;
}
