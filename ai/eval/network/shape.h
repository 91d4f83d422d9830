/* The form of the network, which the file, the search and the trainer all share.
 *
 * Each piece, as the side to move sees it, adds a row of `width` numbers to the sums. So does each
 * of the top few under it in a column, or else each bit of the position's word. The sums are
 * clipped and multiplied in pairs, so that a product is large only where two arrangements of pieces
 * are both present. Two small layers turn the products into the log-odds of winning.
 * Material is added to that, which keeps a side making progress once it is winning by more than
 * any game taught the network to tell. */
#ifndef DAMA_AI_NETWORK_SHAPE_H
#define DAMA_AI_NETWORK_SHAPE_H

#include <dama/variant.h>

#ifdef __x86_64__
#define WITH_AVX2 __attribute__((target("popcnt,bmi,bmi2,avx2")))
#define HAS_AVX2(variant) ((variant)->modern && __builtin_cpu_supports("avx2"))
#else
#define WITH_AVX2
#define HAS_AVX2(variant) false
#endif

enum {
    CHUNK = 128, /* a width is a number of these; each pairs its first half with its second */
    MOST_WIDTH = 8 * CHUNK,
    FIRST_UNITS = 16,
    SECOND_UNITS = 32,
    UNIT_CEILING = 4 /* a unit's output is clipped at this, and a sum at 1 */
};

/* What stands for 1 in whole numbers. */
enum {
    SUM_ONE = 256,
    PRODUCT_ONE = 128,
    FIRST_WEIGHT_ONE = 64,
    UNIT_ONE = 1024,
    FIRST_SHIFT = 3, /* brings a product by a first weight to UNIT_ONE */
    UNIT_SHIFT = 10  /* and a unit by a later weight */
};

/* The parameters are one array, in this order. */
typedef enum block {
    BLOCK_BIAS_ROW,
    BLOCK_ROWS,   /* [feature][width] */
    BLOCK_FIRST,  /* [first unit][product] */
    BLOCK_SECOND, /* [first unit][second unit] */
    BLOCK_OUTPUT,
    BLOCK_FIRST_BIAS,
    BLOCK_SECOND_BIAS,
    BLOCK_OUTPUT_BIAS,
    BLOCKS
} block;

/* What is on a square, as bits. */
enum {
    HOLDS_WHITE = 1,
    HOLDS_BLACK = 2,
    HOLDS_KING = 4,
    HOLDINGS = 8
};

enum {
    PIECE_KINDS = 4,
    SEEN_BURIED = 3, /* of a column, from the top */
    WORD_BITS = 64,
    MOST_ROWS = 1 + 2 * DAMA_MAX_CELLS * PIECE_KINDS * (1 + SEEN_BURIED)
};

typedef struct network_shape {
    const dama_variant *variant;
    size_t width, piece_rows, word_rows; /* the last follow those of the pieces */
    size_t start[BLOCKS + 1];            /* the last is the number of parameters */
    /* By the side to move, cell and holding: which row, counting the bias row as 1. 0 for none. */
    uint16_t row[2][DAMA_MAX_CELLS][HOLDINGS];
} network_shape;

static inline bool is_width(size_t width)
{
    return width >= CHUNK && width <= MOST_WIDTH && width % CHUNK == 0;
}

/* A `mirrored` shape numbers its rows as the variant's mirror image does. */
void shape_init(network_shape *shape, const dama_variant *variant, size_t width, bool mirrored);

/* Lists the rows that the position's word adds, and returns how many. */
size_t shape_word_rows(const network_shape *shape, const dama_position *position,
                       uint16_t rows[WORD_BITS]);

/* What stands for 1 in a block, and the most that its numbers may be without any overflow. */
int block_one(block b);
int block_limit(block b);

static inline unsigned holding_of(const dama_position *position, int cell)
{
    return (unsigned)(dama_set_has(position->pieces[DAMA_WHITE], cell) * HOLDS_WHITE |
                      dama_set_has(position->pieces[DAMA_BLACK], cell) * HOLDS_BLACK |
                      dama_set_has(position->kings, cell) * HOLDS_KING);
}

/* The lead of the side to move, where `worth` is that of a man and of a king. */
DAMA_INLINE int material_lead(const dama_position *position, const int worth[2])
{
    dama_side us = position->turn, them = dama_opponent(us);
    int pieces = dama_set_count(position->pieces[us]) - dama_set_count(position->pieces[them]);
    int kings =
        dama_set_count(dama_kings_of(position, us)) - dama_set_count(dama_kings_of(position, them));
    return (pieces - kings) * worth[false] + kings * worth[true];
}

#endif
