/* The shape of a board. A variant describes it as a dama_board, and core derives the tables.
 * White always plays up the board: x counts files from White's left, y ranks from White's side. */
#ifndef DAMA_TOPOLOGY_H
#define DAMA_TOPOLOGY_H

#include <dama/set.h>

enum {
    DAMA_MAX_SIDE = 16 /* the greatest width or height */
};

typedef enum dama_side {
    DAMA_WHITE,
    DAMA_BLACK
} dama_side;

DAMA_INLINE dama_side dama_opponent(dama_side side)
{
    return (dama_side)(side ^ 1);
}

/* Directions as White sees them. Those in which cell numbers grow come first. */
enum {
    DAMA_NORTH_WEST,
    DAMA_NORTH,
    DAMA_NORTH_EAST,
    DAMA_EAST,
    DAMA_SOUTH_EAST,
    DAMA_SOUTH,
    DAMA_SOUTH_WEST,
    DAMA_WEST,
    DAMA_DIRECTIONS
};

/* Masks of directions, as the owner of a piece sees them. */
enum {
    DAMA_FORWARD = 1 << DAMA_NORTH,
    DAMA_BACKWARD = 1 << DAMA_SOUTH,
    DAMA_SIDEWAYS = 1 << DAMA_EAST | 1 << DAMA_WEST,
    DAMA_FORWARD_DIAGONAL = 1 << DAMA_NORTH_WEST | 1 << DAMA_NORTH_EAST,
    DAMA_BACKWARD_DIAGONAL = 1 << DAMA_SOUTH_WEST | 1 << DAMA_SOUTH_EAST,
    DAMA_DIAGONAL = DAMA_FORWARD_DIAGONAL | DAMA_BACKWARD_DIAGONAL,
    DAMA_ORTHOGONAL = DAMA_FORWARD | DAMA_BACKWARD | DAMA_SIDEWAYS,
    DAMA_ANY_DIRECTION = DAMA_DIAGONAL | DAMA_ORTHOGONAL
};

DAMA_INLINE int dama_opposite(int direction)
{
    return direction ^ 4;
}

/* Turns a mask of directions as `side` sees them into one as White sees them. */
DAMA_INLINE unsigned dama_directions_for(dama_side side, unsigned mask)
{
    return side == DAMA_WHITE ? mask : (mask << 4 | mask >> 4) & DAMA_ANY_DIRECTION;
}

typedef enum dama_squares {
    DAMA_DARK_SQUARES,  /* every other square, a1 among them */
    DAMA_LIGHT_SQUARES, /* every other square, b1 among them */
    DAMA_ALL_SQUARES
} dama_squares;

typedef enum dama_notation {
    DAMA_NUMBERS_FROM_TOP,    /* 1 at the top left, then as a page is read */
    DAMA_NUMBERS_FROM_BOTTOM, /* the same, with the board turned round */
    DAMA_ALGEBRAIC,
    DAMA_NUMBERS_FROM_TOP_RIGHT, /* the mirror images of the first two */
    DAMA_NUMBERS_FROM_BOTTOM_LEFT,
    DAMA_ALGEBRAIC_FROM_TOP /* rank 1 is on Black's side */
} dama_notation;

typedef enum dama_board_shape {
    DAMA_SQUARE_CELLS,
    /* A hexagon of hexagons, on a grid that is skewed so that north-east is straight forward.
     * North and east are its forward diagonals, and no line runs north-west. */
    DAMA_HEXAGONS,
    DAMA_POINTS,   /* joined by lines */
    DAMA_ALQUERQUE /* the same, with diagonals only through a1, b2, c1 and their like */
} dama_board_shape;

/* Turns a mask of directions as they look on a board of this shape into those of its grid. */
DAMA_INLINE unsigned dama_directions_on(dama_board_shape shape, unsigned mask)
{
    return shape == DAMA_HEXAGONS ? (mask << 1 | mask >> 7) & DAMA_ANY_DIRECTION : mask;
}

typedef struct dama_board {
    int width, height;
    dama_squares squares;
    dama_notation notation;
    /* The bit layout: a square's cell is y * stride + x, halved where only every other square is
     * in play, which needs an odd stride. 0 picks the least that works. */
    int stride;
    const char *holes; /* squares out of play, always algebraic: "d4 e5". May be NULL. */
} dama_board;

DAMA_INLINE int dama_board_stride(const dama_board *board)
{
    return board->stride ? board->stride : board->width | (board->squares != DAMA_ALL_SQUARES);
}

/* How many cells the layout spans, padding included. */
DAMA_INLINE int dama_board_span(const dama_board *board)
{
    int last = (board->height - 1) * dama_board_stride(board) + board->width - 1;
    return 1 + (board->squares == DAMA_ALL_SQUARES ? last : last / 2);
}

/* What a step adds to a cell. Along a row or column, a step passes over squares out of play. */
DAMA_INLINE int dama_board_shift(const dama_board *board, int direction)
{
    int stride = dama_board_stride(board);
    int line = direction & 3;
    int shift = line == DAMA_EAST ? 1 : stride + line - DAMA_NORTH;
    if (board->squares != DAMA_ALL_SQUARES && line % 2 == 0)
        shift /= 2;
    return direction == line ? shift : -shift;
}

typedef struct dama_square {
    uint8_t x, y;
    uint8_t index;   /* its place in `order` */
    uint8_t swapped; /* the same square for the other colour; DAMA_NO_CELL on a lopsided board */
    uint8_t neighbour[DAMA_DIRECTIONS]; /* DAMA_NO_CELL at an edge or a hole */
    char name[4];
} dama_square;

typedef struct dama_topology {
    int width, height;
    int count;           /* squares in play */
    bool wide;           /* some cell is beyond the first 64 */
    bool algebraic;      /* squares are named like e4, not numbered */
    dama_set cells;      /* the squares in play */
    dama_set far_row[2]; /* by side: where a man is crowned */
    int shift[DAMA_DIRECTIONS];
    dama_set has_neighbour[DAMA_DIRECTIONS], has_two_neighbours[DAMA_DIRECTIONS]; /* in a row */

    dama_set ray[DAMA_MAX_CELLS][DAMA_DIRECTIONS]; /* all cells beyond one, up to an edge */
    dama_square square[DAMA_MAX_CELLS];            /* by cell */
    uint8_t order[DAMA_MAX_CELLS];                 /* cells by number, or else rank by rank */
    uint8_t cell_at[DAMA_MAX_SIDE][DAMA_MAX_SIDE]; /* [y][x]; DAMA_NO_CELL if out of play */

    dama_board_shape shape;
    bool ranks_from_top;              /* in the names of squares */
    int rows;                         /* from one side's home to the other's */
    uint8_t row[DAMA_MAX_CELLS];      /* by cell, from White's home */
    const struct dama_variant *owner; /* for hooks */
} dama_topology;

/* Reads a square's name, in either case, at `*text` and moves `*text` past it.
 * Returns its cell, or DAMA_NO_CELL with the reason. */
DAMA_API int dama_square_read(const dama_topology *topology, const char **text, dama_error *err);

/* The direction in which `to` lies from `from`, or -1 if no line joins them. */
DAMA_API int dama_direction_to(const dama_topology *topology, int from, int to);

/* How many rows `cell` is from the home row of `side`. */
DAMA_INLINE int dama_rank_for(const dama_topology *topology, dama_side side, int cell)
{
    return side == DAMA_WHITE ? topology->row[cell] : topology->rows - 1 - topology->row[cell];
}

#endif
