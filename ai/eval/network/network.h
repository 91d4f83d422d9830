/* A network as the search uses it, in whole numbers, so that every machine gets the same score. */
#ifndef DAMA_AI_NETWORK_H
#define DAMA_AI_NETWORK_H

#include "formats/header.h"
#include "shape.h"

#include <dama/private/level.h>
#include <dama/private/network.h>

#include <string.h>

#define WEIGHTS_FILE (&(const file_format){ "DAMAWGHT", 1, "a weights file" })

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

/* 64 cells of a position. */
typedef struct half_board {
    uint64_t white, black, kings;
} half_board;

/* The sums of the last position that one thread scored with one side to move. A search goes from
 * each position to a similar one, so only a few rows have to be added and taken away. */
typedef struct network_sums {
    half_board low, high;
    int16_t sums[MOST_WIDTH];
} network_sums;

/* The log-odds for the side to move, in UNIT_ONE. */
typedef int32_t network_function(const dama_network *n, network_sums *last,
                                 const dama_position *position);

struct dama_network {
    network_shape shape;
    int fields[FIELDS];
    network_function *output;
    char *path;
    int16_t *rows; /* a row of zeros, which the parameters follow */
    /* The small layers again, in the order that vector instructions want. */
    _Alignas(32) int8_t first_by_fours[MOST_WIDTH / 2 / 4][FIRST_UNITS][4];
    _Alignas(32) int16_t second_by_pairs[FIRST_UNITS / 2][SECOND_UNITS][2];
};

/* dama_network_load(), for a caller that has the fingerprint already. */
dama_network *network_load(const char *path, const variant_id *rules, dama_error *err);

static inline const int16_t *network_block(const dama_network *n, block b)
{
    return n->rows + n->shape.width + n->shape.start[b];
}

/* The quickest form of the function for this processor. */
network_function *network_function_for(const dama_variant *variant);

static inline void network_sums_clear(const dama_network *n, network_sums *last)
{
    last->low = last->high = (half_board){ 0 };
    memcpy(last->sums, network_block(n, BLOCK_BIAS_ROW), n->shape.width * sizeof *last->sums);
}

/* In hundredths of a man, for the side to move. */
static inline int network_score(const dama_network *n, network_sums *last,
                                const dama_position *position)
{
    return (int)((int64_t)n->output(n, last, position) * n->fields[FIELD_SCALE] / UNIT_ONE);
}

#endif
