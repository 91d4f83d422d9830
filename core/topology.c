#include <dama/private/variant.h>
#include <dama/topology.h>

#include "support/ascii.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_STRIDE = 30 /* so that a jump shifts by less than a word */
};

static int cell_at(const dama_topology *topology, int x, int y)
{
    bool inside = x >= 0 && x < topology->width && y >= 0 && y < topology->height;
    return inside ? topology->cell_at[y][x] : DAMA_NO_CELL;
}

static bool check_board(const dama_board *board, dama_board_shape shape, dama_error *err)
{
    int width = board->width, height = board->height;
    if (width < 3 || width > DAMA_MAX_SIDE || height < 3 || height > DAMA_MAX_SIDE)
        return dama_fail(err, "a board of %dx%d: width and height must be from 3 to %d", width,
                         height, DAMA_MAX_SIDE);
    if (board->squares > DAMA_ALL_SQUARES || board->notation > DAMA_ALGEBRAIC_FROM_TOP ||
        shape > DAMA_ALQUERQUE)
        return dama_fail(err, "the board's squares, notation or shape are of an unknown kind");
    if ((shape == DAMA_HEXAGONS || shape == DAMA_ALQUERQUE) && board->squares != DAMA_ALL_SQUARES)
        return dama_fail(err, "a board of this shape has all its squares in play");
    if (shape == DAMA_HEXAGONS && (width != height || width % 2 == 0))
        return dama_fail(err, "a hexagon's width and height are the same odd number");

    int stride = dama_board_stride(board);
    if (stride < width || stride > LONGEST_STRIDE ||
        (board->squares != DAMA_ALL_SQUARES && stride % 2 == 0))
        return dama_fail(err, "a stride of %d does not fit this board", stride);
    if (dama_board_span(board) > DAMA_MAX_CELLS)
        return dama_fail(err,
                         "a board of %dx%d is too large: it needs %d cells, and %d is the most",
                         width, height, dama_board_span(board), DAMA_MAX_CELLS);
    return true;
}

static void lay_out_cells(dama_topology *topology, const dama_board *board)
{
    bool all = board->squares == DAMA_ALL_SQUARES;
    memset(topology->cell_at, DAMA_NO_CELL, sizeof topology->cell_at);
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            int offset = y * dama_board_stride(board) + x;
            if (topology->shape == DAMA_HEXAGONS && abs(x - y) > board->width / 2)
                continue;
            if (all || (x + y) % 2 == (board->squares == DAMA_LIGHT_SQUARES))
                topology->cell_at[y][x] = (uint8_t)(all ? offset : offset / 2);
        }
    }
}

/* Reads names such as "d4 e5", whatever the board's own notation. */
static bool read_squares(dama_topology *topology, const char *names, const char *what,
                         dama_set *cells, dama_error *err)
{
    topology->algebraic = true;
    while (names && *(names += strspn(names, " ,"))) {
        int cell = dama_square_read(topology, &names, err);
        if (cell == DAMA_NO_CELL)
            return dama_fail(err, "%s: %s", what, err ? err->message : "");
        *cells = dama_set_with(*cells, cell);
    }
    return true;
}

static bool mark_out(dama_topology *topology, const dama_facts *facts, dama_error *err)
{
    dama_set holes = DAMA_EMPTY_SET, *far_row = topology->far_row;
    if (!read_squares(topology, facts->board.holes, "holes", &holes, err))
        return false;
    while (dama_set_any(holes))
        *(uint8_t *)memchr(topology->cell_at, dama_set_pop(&holes), sizeof topology->cell_at) =
            DAMA_NO_CELL;
    return read_squares(topology, facts->crowning[0], "crowning", &far_row[0], err) &&
           read_squares(topology, facts->crowning[1], "crowning", &far_row[1], err);
}

/* Between a y and the number in a square's name, less one. */
static int named_rank(const dama_topology *topology, int y)
{
    return topology->ranks_from_top ? topology->height - 1 - y : y;
}

/* Returns its end. With printf(), naming squares would slow the program's start. */
static char *write_number(char *text, int number)
{
    text = number < 10 ? text : write_number(text, number / 10);
    *text = (char)('0' + number % 10);
    return text + 1;
}

static void add_square(dama_topology *topology, const dama_facts *facts, int x, int y)
{
    int cell = cell_at(topology, x, y);
    if (cell == DAMA_NO_CELL)
        return;

    dama_square *square = &topology->square[cell];
    *square = (dama_square){ .x = (uint8_t)x, .y = (uint8_t)y, .index = (uint8_t)topology->count };
    topology->order[topology->count++] = (uint8_t)cell;
    if (topology->algebraic)
        square->name[0] = (char)('a' + x);
    write_number(square->name + topology->algebraic,
                 1 + (topology->algebraic ? named_rank(topology, y) : square->index));

    bool skewed = topology->shape == DAMA_HEXAGONS;
    const bool at_far_edge[] = { y == topology->height - 1 || (skewed && x == topology->width - 1),
                                 y == 0 || (skewed && x == 0) };
    topology->cells = dama_set_with(topology->cells, cell);
    topology->row[cell] = (uint8_t)(skewed ? x + y : y);
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        if (at_far_edge[side] && !facts->crowning[side])
            topology->far_row[side] = dama_set_with(topology->far_row[side], cell);
}

static void name_squares(dama_topology *topology, const dama_facts *facts)
{
    dama_notation notation = facts->board.notation;
    bool from_right =
        notation == DAMA_NUMBERS_FROM_BOTTOM || notation == DAMA_NUMBERS_FROM_TOP_RIGHT;
    bool from_top = notation == DAMA_NUMBERS_FROM_TOP || notation == DAMA_NUMBERS_FROM_TOP_RIGHT ||
                    topology->ranks_from_top;
    topology->algebraic = notation == DAMA_ALGEBRAIC || topology->ranks_from_top;
    for (int row = 0; row < topology->height; row++)
        for (int column = 0; column < topology->width; column++)
            add_square(topology, facts, from_right ? topology->width - 1 - column : column,
                       from_top ? topology->height - 1 - row : row);
}

static int neighbour_of(const dama_topology *topology, const dama_board *board,
                        const dama_square *square, int direction)
{
    static const int dx[] = { -1, 0, 1, 1, 1, 0, -1, -1 }, dy[] = { 1, 1, 1, 0, -1, -1, -1, 0 };
    bool diagonal = DAMA_DIAGONAL >> direction & 1;
    int reach = board->squares != DAMA_ALL_SQUARES && !diagonal ? 2 : 1;
    if ((topology->shape == DAMA_HEXAGONS && direction % 4 == DAMA_NORTH_WEST) ||
        (topology->shape == DAMA_ALQUERQUE && diagonal && (square->x + square->y) % 2))
        return DAMA_NO_CELL;
    return cell_at(topology, square->x + reach * dx[direction], square->y + reach * dy[direction]);
}

/* Against the direction, so that each ray is its neighbour's and one more cell. */
static void link_squares(dama_topology *topology, const dama_board *board, int direction)
{
    int span = dama_board_span(board);
    topology->shift[direction] = dama_board_shift(board, direction);
    for (int i = 0; i < span; i++) {
        int cell = topology->shift[direction] > 0 ? span - 1 - i : i;
        dama_square *square = &topology->square[cell];
        if (!dama_set_has(topology->cells, cell))
            continue;
        int next = square->neighbour[direction] =
            (uint8_t)neighbour_of(topology, board, square, direction);
        if (next == DAMA_NO_CELL)
            continue;
        topology->ray[cell][direction] = dama_set_with(topology->ray[next][direction], next);
        topology->has_neighbour[direction] =
            dama_set_with(topology->has_neighbour[direction], cell);
        if (dama_set_any(topology->ray[next][direction]))
            topology->has_two_neighbours[direction] =
                dama_set_with(topology->has_two_neighbours[direction], cell);
    }
}

/* Turns the board round, or else mirrors it. Returns whether every square has a partner that is to
 * the other side what it is to this one. */
static bool pair_squares(dama_topology *topology, bool turn)
{
    for (int i = 0; i < topology->count; i++) {
        int cell = topology->order[i];
        dama_square *square = &topology->square[cell];
        int x = turn ? topology->width - 1 - square->x : square->x,
            y = topology->height - 1 - square->y;
        square->swapped = (uint8_t)cell_at(topology, x, y);
        if (square->swapped == DAMA_NO_CELL || (topology->shape == DAMA_HEXAGONS && !turn) ||
            (topology->shape == DAMA_ALQUERQUE && (x + y + square->x + square->y) % 2) ||
            dama_set_has(topology->far_row[DAMA_WHITE], cell) !=
                dama_set_has(topology->far_row[DAMA_BLACK], square->swapped))
            return false;
    }
    return true;
}

bool dama_topology_build(dama_topology *topology, const dama_facts *facts, dama_error *err)
{
    const dama_board *board = &facts->board;
    if (!check_board(board, facts->shape, err))
        return false;

    memset(topology, 0, sizeof *topology);
    topology->width = board->width;
    topology->height = board->height;
    topology->wide = dama_board_span(board) > 64;
    topology->shape = facts->shape;
    topology->ranks_from_top = board->notation == DAMA_ALGEBRAIC_FROM_TOP;
    topology->rows = facts->shape == DAMA_HEXAGONS ? 2 * board->height - 1 : board->height;
    lay_out_cells(topology, board);
    if (!mark_out(topology, facts, err))
        return false;

    name_squares(topology, facts);
    for (int direction = 0; direction < DAMA_DIRECTIONS; direction++)
        link_squares(topology, board, direction);
    if (!pair_squares(topology, true) && !pair_squares(topology, false))
        for (int cell = 0; cell < DAMA_MAX_CELLS; cell++)
            topology->square[cell].swapped = DAMA_NO_CELL;
    return true;
}

int dama_square_read(const dama_topology *topology, const char **text, dama_error *err)
{
    const char *start = *text, *digits = start + ascii_is_letter(*start), *end = digits;
    int number = 0;
    for (; ascii_is_digit(*end); end++)
        number = number > DAMA_MAX_CELLS ? number : number * 10 + (*end - '0');
    if (end == digits) {
        dama_fail(err, "expected a square, such as %s, %s", topology->algebraic ? "c3" : "12",
                  *start ? "here" : "at the end");
        if (err && *start)
            dama_fail(err, "%s: '%.20s'", err->message, start);
        return DAMA_NO_CELL;
    }

    int cell = DAMA_NO_CELL;
    if (topology->algebraic && digits > start)
        cell = cell_at(topology, ascii_lower(*start) - 'a', named_rank(topology, number - 1));
    else if (!topology->algebraic && digits == start && number >= 1 && number <= topology->count)
        cell = topology->order[number - 1];
    if (cell == DAMA_NO_CELL)
        dama_fail(err, "there is no square %.*s on this board", (int)(end - start), start);
    *text = end;
    return cell;
}

int dama_direction_to(const dama_topology *topology, int from, int to)
{
    for (int direction = 0; direction < DAMA_DIRECTIONS; direction++)
        if (dama_set_has(topology->ray[from][direction], to))
            return direction;
    return -1;
}
