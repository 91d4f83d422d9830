/* The forward pass in plain C, in loops of fixed length that compilers vectorise. */
#include "forward.h"

static int32_t clip(int32_t value, int32_t ceiling)
{
    return value < 0 ? 0 : value > ceiling ? ceiling : value;
}

/* A sum that wraps round comes back again when the row is taken away. */
static void apply_change(int16_t *restrict sums, const int16_t *restrict added,
                         const int16_t *restrict removed, size_t width)
{
    for (size_t chunk = 0; chunk < width; chunk += CHUNK)
        for (size_t i = 0; i < CHUNK; i++)
            sums[chunk + i] = (int16_t)(sums[chunk + i] + added[chunk + i] - removed[chunk + i]);
}

static void multiply_pairs(const int16_t *restrict sums, int16_t *restrict products)
{
    enum {
        DIVISOR = SUM_ONE * SUM_ONE / PRODUCT_ONE
    };
    for (size_t i = 0; i < CHUNK / 2; i++)
        products[i] =
            (int16_t)((clip(sums[i], SUM_ONE) * clip(sums[i + CHUNK / 2], SUM_ONE) + DIVISOR / 2) /
                      DIVISOR);
}

static void first_layer(const dama_network *n, const int16_t *sums, int32_t units[FIRST_UNITS])
{
    const int16_t *weights = network_block(n, BLOCK_FIRST);
    int32_t totals[FIRST_UNITS] = { 0 };
    size_t width = n->shape.width;

    for (size_t chunk = 0; chunk < width; chunk += CHUNK) {
        int16_t products[CHUNK / 2];
        multiply_pairs(sums + chunk, products);
        for (size_t unit = 0; unit < FIRST_UNITS; unit++)
            for (size_t i = 0; i < CHUNK / 2; i++)
                totals[unit] += products[i] * weights[(unit * width + chunk) / 2 + i];
    }
    for (size_t unit = 0; unit < FIRST_UNITS; unit++)
        units[unit] = clip((totals[unit] >> FIRST_SHIFT) + network_block(n, BLOCK_FIRST_BIAS)[unit],
                           UNIT_CEILING * UNIT_ONE);
}

static int32_t later_layers(const dama_network *n, const int32_t first[FIRST_UNITS])
{
    const int16_t *weights = network_block(n, BLOCK_SECOND);
    int32_t totals[SECOND_UNITS] = { 0 };
    int32_t output = 0;

    for (size_t from = 0; from < FIRST_UNITS; from++)
        for (size_t unit = 0; unit < SECOND_UNITS; unit++)
            totals[unit] += first[from] * weights[from * SECOND_UNITS + unit];
    for (size_t unit = 0; unit < SECOND_UNITS; unit++)
        output += network_block(n, BLOCK_OUTPUT)[unit] *
                  clip((totals[unit] >> UNIT_SHIFT) + network_block(n, BLOCK_SECOND_BIAS)[unit],
                       UNIT_CEILING * UNIT_ONE);
    return output;
}

int32_t forward_portable(const dama_network *n, accumulator *a, const dama_position *position)
{
    changes c;
    size_t count = find_changes(&c, n, a, position), width = n->shape.width;
    int32_t first[FIRST_UNITS];

    for (size_t i = 0; i < count; i++)
        apply_change(a->sums, n->rows + c.added[i] * width, n->rows + c.removed[i] * width, width);
    first_layer(n, a->sums, first);
    return log_odds(n, later_layers(n, first), position);
}
