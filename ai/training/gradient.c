/* Positions through the model, and the gradient of their loss by backpropagation. */
#include "model.h"

#include "support/memory.h"

#define UNROLLED _Pragma("GCC unroll 8")

/* The compiler's own vectors fit any processor, and fix the order of every addition. They are
 * passed by address, since how to pass them by value depends on the processor. */
enum {
    LANES = 8,
    STRIP = 8, /* as many vectors as stay in registers: half a chunk */
    SECOND_VECTORS = SECOND_UNITS / LANES
};
typedef float vector __attribute__((vector_size(LANES * sizeof(float)), may_alias));
typedef int32_t mask __attribute__((vector_size(LANES * sizeof(float))));

#define WHERE(condition, value) ((vector)((condition) & (mask)(value)))

/* What the way forward leaves for the way back. */
typedef struct trace {
    size_t row_count;
    size_t rows[1 + DAMA_MAX_CELLS + WORD_BITS]; /* by number, the bias row being 0 */
    vector sums[MOST_WIDTH / LANES];             /* clipped, as are the units */
    vector products[MOST_WIDTH / 2 / LANES];
    float first[FIRST_UNITS];
    vector second[SECOND_VECTORS];
} trace;

/* A row's gradient is the sum of the slopes of the samples that use it. Adding those up at the end,
 * in registers, is quicker than adding each sample to all its rows in memory. */
struct gradient_scratch {
    uint16_t user_count[MOST_ROWS];
    uint8_t users[MOST_ROWS][SHARD];
    /* Of the loss along the sums: by strip, then by sample. */
    _Alignas(MODEL_ALIGNMENT) vector slopes[][SHARD][STRIP];
};

gradient_scratch *gradient_scratch_new(const model *m)
{
    size_t size = sizeof(gradient_scratch) + SHARD * m->shape.width * sizeof(float);
    return allocated(aligned_alloc(MODEL_ALIGNMENT, size));
}

DAMA_INLINE vector *vectors_at(float *array, size_t offset)
{
    return (vector *)(void *)(array + offset);
}

DAMA_INLINE void clip(vector *v, float ceiling)
{
    vector top = ceiling + (vector){ 0 };
    *v = WHERE((*v > 0) & (*v < top), *v) + WHERE(*v >= top, top);
}

DAMA_INLINE float total_of(const vector *of)
{
    vector v = *of;
    v += __builtin_shufflevector(v, v, 4, 5, 6, 7, 0, 1, 2, 3);
    v += __builtin_shufflevector(v, v, 2, 3, 0, 1, 6, 7, 4, 5);
    return v[0] + v[1];
}

DAMA_INLINE void list_rows(const model *m, const dama_position *position, trace *t)
{
    t->rows[0] = 0;
    t->row_count = 1;
    for (dama_set pieces = dama_occupied(position); dama_set_any(pieces);) {
        int cell = dama_set_pop(&pieces);
        size_t row = m->shape.row[position->turn][cell][holding_of(position, cell)];
        t->rows[t->row_count++] = row - 1;
    }
    uint16_t of_word[WORD_BITS];
    for (size_t i = position->word ? shape_word_rows(&m->shape, position, of_word) : 0; i-- > 0;)
        t->rows[t->row_count++] = (size_t)of_word[i] - 1;
}

DAMA_INLINE void add_rows(const model *m, trace *t)
{
    for (size_t strip = 0; strip < m->shape.width / LANES; strip += STRIP) {
        vector sum[STRIP] = { 0 };
        for (size_t i = 0; i < t->row_count; i++) {
            const vector *row = vectors_at(m->parameters, t->rows[i] * m->shape.width) + strip;
            UNROLLED
                for (size_t v = 0; v < STRIP; v++)
                    sum[v] += row[v];
        }
        UNROLLED
            for (size_t v = 0; v < STRIP; v++)
                t->sums[strip + v] = sum[v];
    }
    for (size_t v = 0; v < m->shape.width / LANES; v++)
        clip(&t->sums[v], 1);
    for (size_t strip = 0; strip < m->shape.width / 2 / LANES; strip += STRIP)
        UNROLLED
            for (size_t v = 0; v < STRIP; v++)
                t->products[strip + v] = t->sums[2 * strip + v] * t->sums[2 * strip + STRIP + v];
}

DAMA_INLINE void first_forward(const model *m, trace *t)
{
    size_t length = m->shape.width / 2 / LANES;
    for (size_t strip = 0; strip < FIRST_UNITS; strip += STRIP) {
        const vector *weights = vectors_at(m->rounded_first, 0) + strip * length;
        vector sum[STRIP] = { 0 };
        for (size_t v = 0; v < length; v++)
            UNROLLED
                for (size_t u = 0; u < STRIP; u++)
                    sum[u] += t->products[v] * weights[u * length + v];
        vector units = vectors_at(m->parameters, m->shape.start[BLOCK_FIRST_BIAS])[strip / LANES];
        UNROLLED
            for (size_t u = 0; u < STRIP; u++)
                units[u] += total_of(&sum[u]);
        clip(&units, UNIT_CEILING);
        UNROLLED
            for (size_t u = 0; u < STRIP; u++)
                t->first[strip + u] = units[u];
    }
}

DAMA_INLINE float forward(const model *m, const dama_position *position, trace *t)
{
    const size_t *start = m->shape.start;
    const vector *weights = vectors_at(m->parameters, start[BLOCK_SECOND]);
    vector output = { 0 };

    list_rows(m, position, t);
    add_rows(m, t);
    first_forward(m, t);
    UNROLLED
        for (size_t v = 0; v < SECOND_VECTORS; v++) {
            vector units = vectors_at(m->parameters, start[BLOCK_SECOND_BIAS])[v];
            for (size_t from = 0; from < FIRST_UNITS; from++)
                units += t->first[from] * weights[from * SECOND_VECTORS + v];
            clip(&units, UNIT_CEILING);
            t->second[v] = units;
            output += units * vectors_at(m->parameters, start[BLOCK_OUTPUT])[v];
        }
    return total_of(&output) + m->parameters[start[BLOCK_OUTPUT_BIAS]] +
           (float)material_lead(position, &m->fields[FIELD_MAN]) / UNIT_ONE;
}

/* Leaves the slope of the loss along each of the first units in `first`. */
DAMA_INLINE void later_backward(const model *m, const trace *t, float slope,
                                float first[FIRST_UNITS], float *gradient)
{
    const size_t *start = m->shape.start;
    vector second[SECOND_VECTORS];

    gradient[start[BLOCK_OUTPUT_BIAS]] += slope;
    UNROLLED
        for (size_t v = 0; v < SECOND_VECTORS; v++) {
            vectors_at(gradient, start[BLOCK_OUTPUT])[v] += slope * t->second[v];
            second[v] = WHERE((t->second[v] > 0) & (t->second[v] < (float)UNIT_CEILING),
                              slope * vectors_at(m->parameters, start[BLOCK_OUTPUT])[v]);
            vectors_at(gradient, start[BLOCK_SECOND_BIAS])[v] += second[v];
        }
    for (size_t unit = 0; unit < FIRST_UNITS; unit++) {
        size_t at = start[BLOCK_SECOND] + unit * SECOND_UNITS;
        vector sum = { 0 };
        UNROLLED
            for (size_t v = 0; v < SECOND_VECTORS; v++) {
                sum += second[v] * vectors_at(m->parameters, at)[v];
                vectors_at(gradient, at)[v] += second[v] * t->first[unit];
            }
        first[unit] = total_of(&sum);
    }
}

/* Through one factor of a strip of products, of which `others` are the other. */
DAMA_INLINE void product_backward(const vector sums[STRIP], const vector others[STRIP],
                                  const vector products[STRIP], vector slopes[STRIP])
{
    UNROLLED
        for (size_t v = 0; v < STRIP; v++)
            slopes[v] = WHERE((sums[v] > 0) & (sums[v] < 1), products[v] * others[v]);
}

DAMA_INLINE void first_backward(const model *m, const trace *t, const float first[FIRST_UNITS],
                                float *gradient, gradient_scratch *scratch, size_t number)
{
    size_t length = m->shape.width / 2 / LANES, open[FIRST_UNITS], open_count = 0;
    for (size_t unit = 0; unit < FIRST_UNITS; unit++) {
        bool is_open = (t->first[unit] > 0) & (t->first[unit] < UNIT_CEILING);
        gradient[m->shape.start[BLOCK_FIRST_BIAS] + unit] += (float)is_open * first[unit];
        open[open_count] = unit;
        open_count += is_open;
    }

    for (size_t strip = 0; strip < length; strip += STRIP) {
        vector products[STRIP] = { 0 };
        for (size_t i = 0; i < open_count; i++) {
            size_t at = open[i] * length + strip;
            const vector *weights = vectors_at(m->rounded_first, 0) + at;
            vector *unit = vectors_at(gradient, m->shape.start[BLOCK_FIRST]) + at;
            float slope = first[open[i]];
            UNROLLED
                for (size_t v = 0; v < STRIP; v++) {
                    products[v] += slope * weights[v];
                    unit[v] += slope * t->products[strip + v];
                }
        }
        const vector *low = &t->sums[2 * strip], *high = low + STRIP;
        product_backward(low, high, products, scratch->slopes[2 * strip / STRIP][number]);
        product_backward(high, low, products, scratch->slopes[2 * strip / STRIP + 1][number]);
    }
    for (size_t i = 0; i < t->row_count; i++)
        scratch->users[t->rows[i]][scratch->user_count[t->rows[i]]++] = (uint8_t)number;
}

DAMA_INLINE void rows_backward(const model *m, const gradient_scratch *scratch, float *gradient)
{
    size_t width = m->shape.width, rows = m->shape.start[BLOCK_FIRST] / width;
    for (size_t strip = 0; strip < width / LANES; strip += STRIP) {
        for (size_t row = 0; row < rows; row++) {
            vector sum[STRIP] = { 0 }, *out = vectors_at(gradient, row * width) + strip;
            for (size_t i = 0; i < scratch->user_count[row]; i++) {
                const vector *slopes = scratch->slopes[strip / STRIP][scratch->users[row][i]];
                UNROLLED
                    for (size_t v = 0; v < STRIP; v++)
                        sum[v] += slopes[v];
            }
            UNROLLED
                for (size_t v = 0; v < STRIP; v++)
                    out[v] = sum[v];
        }
    }
}

DAMA_INLINE double backpropagate(const model *m, const sample *samples, size_t count,
                                 gradient_scratch *scratch, float *gradient)
{
    size_t after_rows = m->shape.start[BLOCK_FIRST];
    double loss = 0;
    memset(gradient + after_rows, 0, (m->shape.start[BLOCKS] - after_rows) * sizeof *gradient);
    memset(scratch->user_count, 0, sizeof scratch->user_count);
    for (size_t i = 0; i < count; i++) {
        trace t;
        float first[FIRST_UNITS], log_odds = forward(m, &samples[i].position, &t);
        loss += (double)loss_of(log_odds, samples[i].target);
        later_backward(m, &t, share_for(log_odds) - samples[i].target, first, gradient);
        first_backward(m, &t, first, gradient, scratch, i);
    }
    rows_backward(m, scratch, gradient);
    return loss;
}

WITH_AVX2 static double backpropagate_with_avx2(const model *m, const sample *samples, size_t count,
                                                gradient_scratch *scratch, float *gradient)
{
    return backpropagate(m, samples, count, scratch, gradient);
}

double model_gradient(const model *m, const sample *samples, size_t count,
                      gradient_scratch *scratch, float *gradient)
{
    return m->vectors ? backpropagate_with_avx2(m, samples, count, scratch, gradient)
                      : backpropagate(m, samples, count, scratch, gradient);
}

WITH_AVX2 static float log_odds_with_avx2(const model *m, const dama_position *position)
{
    trace t;
    return forward(m, position, &t);
}

float model_log_odds(const model *m, const dama_position *position)
{
    trace t;
    return m->vectors ? log_odds_with_avx2(m, position) : forward(m, position, &t);
}
