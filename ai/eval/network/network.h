/* A network as the search uses it, in whole numbers, so that every machine gets the same score. */
#ifndef DAMA_AI_NETWORK_H
#define DAMA_AI_NETWORK_H

#include "formats/header.h"
#include "shape.h"

#include <dama/private/level.h>
#include <dama/private/network.h>

#include <string.h>

#define WEIGHTS_FILE (&(const file_format){ "DAMAWGHT", 2, "a weights file" })

/* All that a weights file holds before the parameters. Each number takes two bytes there. */
enum {
    FIELD_WIDTH,
    FIELD_SCALE, /* hundredths of a man in one unit of log-odds */
    FIELD_MAN,   /* for material_lead(), in UNIT_ONE of log-odds */
    FIELD_KING,
    /* The named weights that it was trained under, and stands in for. */
    FIELD_REPLACED,
    FIELDS = FIELD_REPLACED + DAMA_SETTING_ROOM
};

enum {
    CACHE_LINE = 64
};

/* 64 cells of a position. */
typedef struct half_board {
    uint64_t white, black, kings;
} half_board;

/* The sums of the last position that one thread scored with one side to move. It is brought up to
 * date only when a score is wanted, by the few rows in which the next position differs. */
typedef struct accumulator {
    _Alignas(CACHE_LINE) int16_t sums[MOST_WIDTH];
    half_board low, high;
    size_t word_count;
    uint16_t word_rows[WORD_BITS];
} accumulator;

/* The log-odds for the side to move, in UNIT_ONE. */
typedef int32_t network_function(const dama_network *n, accumulator *a,
                                 const dama_position *position);

/* The layers after the accumulator, in the order and widths that vector instructions want. */
typedef struct packed_layers {
    _Alignas(CACHE_LINE) int8_t first[MOST_WIDTH / 2 / 4][FIRST_UNITS][4];
    int16_t second[FIRST_UNITS / 2][SECOND_UNITS][2];
    int32_t first_bias[FIRST_UNITS], second_bias[SECOND_UNITS], output[SECOND_UNITS];
} packed_layers;

struct dama_network {
    packed_layers packed;
    network_shape shape;
    int fields[FIELDS];
    /* Those that this processor can run, the fastest first, and then NULL. They score alike. */
    network_function *forward[4];
    char *path;
    int16_t *rows; /* a row of zeros, which the parameters follow */
};

/* dama_network_load(), for a caller that has the fingerprint already. */
dama_network *network_load(const char *path, const variant_id *rules, dama_error *err);

static inline const int16_t *network_block(const dama_network *n, block b)
{
    return n->rows + n->shape.width + n->shape.start[b];
}

static inline void accumulator_reset(const dama_network *n, accumulator *a)
{
    a->low = a->high = (half_board){ 0 };
    a->word_count = 0;
    memcpy(a->sums, network_block(n, BLOCK_BIAS_ROW), n->shape.width * sizeof *a->sums);
}

/* In hundredths of a man, for the side to move. */
static inline int network_score(const dama_network *n, accumulator *a,
                                const dama_position *position)
{
    return (int)((int64_t)n->forward[0](n, a, position) * n->fields[FIELD_SCALE] / UNIT_ONE);
}

#endif
