#include <dama/private/variant.h>
#include <dama/topology.h>

#include "support/ascii.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_STRIDE = 30 /* so that a jump shifts by less than a word */
};

static int cell_at(const dama_topology *topology, int x, int y)
{
    bool inside = x >= 0 && x < topology->width && y >= 0 && y < topology->height;
    return inside ? topology->cell_at[y][x] : DAMA_NO_CELL;
}

static bool check_board(const dama_board *board, dama_error *err)
{
    int width = board->width, height = board->height;
    if (width < 3 || width > DAMA_MAX_SIDE || height < 3 || height > DAMA_MAX_SIDE)
        return dama_fail(err, "a board of %dx%d: width and height must be from 3 to %d", width,
                         height, DAMA_MAX_SIDE);
    if (board->squares > DAMA_ALL_SQUARES || board->notation > DAMA_ALGEBRAIC)
        return dama_fail(err, "the board's squares or notation are of an unknown kind");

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
            if (all || (x + y) % 2 == (board->squares == DAMA_LIGHT_SQUARES))
                topology->cell_at[y][x] = (uint8_t)(all ? offset : offset / 2);
        }
    }
}

static bool cut_holes(dama_topology *topology, const char *holes, dama_error *err)
{
    topology->algebraic = true;
    while (holes && *(holes += strspn(holes, " ,"))) {
        int hole = dama_square_read(topology, &holes, err);
        if (hole == DAMA_NO_CELL)
            return dama_fail(err, "holes: %s", err ? err->message : "");
        *(uint8_t *)memchr(topology->cell_at, hole, sizeof topology->cell_at) = DAMA_NO_CELL;
    }
    return true;
}

static void add_square(dama_topology *topology, int x, int y)
{
    int cell = cell_at(topology, x, y);
    if (cell == DAMA_NO_CELL)
        return;

    dama_square *square = &topology->square[cell];
    *square = (dama_square){ .x = (uint8_t)x, .y = (uint8_t)y, .index = (uint8_t)topology->count };
    topology->order[topology->count++] = (uint8_t)cell;
    if (topology->algebraic)
        snprintf(square->name, sizeof square->name, "%c%d", 'a' + x, square->y % DAMA_MAX_SIDE + 1);
    else
        snprintf(square->name, sizeof square->name, "%d", square->index + 1);

    topology->cells = dama_set_with(topology->cells, cell);
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        if (dama_rank_for(topology, side, cell) == topology->height - 1)
            topology->far_row[side] = dama_set_with(topology->far_row[side], cell);
}

static void name_squares(dama_topology *topology, dama_notation notation)
{
    topology->algebraic = notation == DAMA_ALGEBRAIC;
    for (int row = 0; row < topology->height; row++)
        for (int column = 0; column < topology->width; column++)
            add_square(topology,
                       notation == DAMA_NUMBERS_FROM_BOTTOM ? topology->width - 1 - column : column,
                       notation == DAMA_NUMBERS_FROM_TOP ? topology->height - 1 - row : row);
}

static void link_squares(dama_topology *topology, const dama_board *board, int direction)
{
    static const int dx[] = { -1, 0, 1, 1, 1, 0, -1, -1 }, dy[] = { 1, 1, 1, 0, -1, -1, -1, 0 };
    bool skips = board->squares != DAMA_ALL_SQUARES && (DAMA_ORTHOGONAL >> direction & 1);
    int step_x = dx[direction] * (1 + skips), step_y = dy[direction] * (1 + skips);

    topology->shift[direction] = dama_board_shift(board, direction);
    for (int i = 0; i < topology->count; i++) {
        int cell = topology->order[i];
        dama_square *square = &topology->square[cell];
        dama_set *ray = &topology->ray[cell][direction];
        int x = square->x + step_x, y = square->y + step_y;

        square->neighbour[direction] = (uint8_t)cell_at(topology, x, y);
        for (; cell_at(topology, x, y) != DAMA_NO_CELL; x += step_x, y += step_y)
            *ray = dama_set_with(*ray, cell_at(topology, x, y));
        if (dama_set_any(*ray))
            topology->has_neighbour[direction] =
                dama_set_with(topology->has_neighbour[direction], cell);
        if (dama_set_count(*ray) > 1)
            topology->has_two_neighbours[direction] =
                dama_set_with(topology->has_two_neighbours[direction], cell);
    }
}

/* Turns the board round, or else mirrors it. Returns whether every square has a partner. */
static bool pair_squares(dama_topology *topology, bool turn)
{
    bool complete = true;
    for (int i = 0; i < topology->count; i++) {
        dama_square *square = &topology->square[topology->order[i]];
        int x = turn ? topology->width - 1 - square->x : square->x;
        square->swapped = (uint8_t)cell_at(topology, x, topology->height - 1 - square->y);
        complete &= square->swapped != DAMA_NO_CELL;
    }
    return complete;
}

bool dama_topology_build(dama_topology *topology, const dama_board *board, dama_error *err)
{
    if (!check_board(board, err))
        return false;

    memset(topology, 0, sizeof *topology);
    topology->width = board->width;
    topology->height = board->height;
    topology->wide = dama_board_span(board) > 64;
    lay_out_cells(topology, board);
    if (!cut_holes(topology, board->holes, err))
        return false;

    name_squares(topology, board->notation);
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
        cell = cell_at(topology, ascii_lower(*start) - 'a', number - 1);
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
