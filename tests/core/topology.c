#include "support/testing.h"

#include <dama/private/variant.h>

TestSuite(topology, .timeout = 60);

static const dama_square *square_named(const dama_topology *topology, const char *name)
{
    int cell = dama_square_read(topology, &name, NULL);
    cr_assert_neq(cell, DAMA_NO_CELL);
    return &topology->square[cell];
}

Test(topology, names_and_neighbours)
{
    static const struct {
        dama_board board;
        const char *name;
        int x, y, direction;
        const char *neighbour, *swapped;
    } rows[] = {
        { { 10, 10 }, "1", 1, 9, DAMA_SOUTH_WEST, "6", "50" },
        { { 10, 10 }, "46", 0, 0, DAMA_NORTH, "36", "5" },
        { { 10, 10 }, "45", 9, 1, DAMA_EAST, NULL, "6" },
        { { 10, 10, .stride = 13 }, "28", 4, 4, DAMA_NORTH_EAST, "23", "23" },
        { { 12, 12 }, "1", 1, 11, DAMA_SOUTH_EAST, "8", "72" },
        { { 8, 8, DAMA_LIGHT_SQUARES }, "1", 0, 7, DAMA_SOUTH_EAST, "5", "32" },
        { { 8, 8, DAMA_LIGHT_SQUARES, DAMA_NUMBERS_FROM_BOTTOM },
          "1",
          7,
          0,
          DAMA_NORTH_WEST,
          "5",
          "32" },
        { { 8, 8, DAMA_ALL_SQUARES, DAMA_ALGEBRAIC }, "h4", 7, 3, DAMA_EAST, NULL, "a5" },
        { { 10, 8, DAMA_DARK_SQUARES, DAMA_ALGEBRAIC }, "j8", 9, 7, DAMA_SOUTH_WEST, "i7", "a1" },
        { { 8, 8, DAMA_ALL_SQUARES, DAMA_ALGEBRAIC, .holes = "d4 e5" },
          "d3",
          3,
          2,
          DAMA_NORTH,
          NULL,
          "e6" },
    };
    static dama_topology topology;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        cr_assert(dama_topology_build(&topology, &(dama_facts){ rows[i].board }, NULL), "row %zu",
                  i);
        const dama_square *square = square_named(&topology, rows[i].name);
        int neighbour = square->neighbour[rows[i].direction];
        cr_expect(square->x == rows[i].x && square->y == rows[i].y, "row %zu", i);
        cr_expect_str_eq(topology.square[square->swapped].name, rows[i].swapped, "row %zu", i);
        if (!rows[i].neighbour) {
            cr_expect_eq(neighbour, DAMA_NO_CELL, "row %zu", i);
            continue;
        }
        cr_expect_str_eq(topology.square[neighbour].name, rows[i].neighbour, "row %zu", i);
        cr_expect_eq(neighbour - (square - topology.square), topology.shift[rows[i].direction],
                     "row %zu", i);
    }
}

Test(topology, refuses_a_board_that_cannot_work)
{
    static const struct {
        dama_board board;
        const char *cause;
    } rows[] = {
        { { 12, 12, DAMA_ALL_SQUARES }, "too large" },
        { { 2, 8 }, "from 3 to 16" },
        { { 8, 8, .stride = 10 }, "stride" },
        { { 8, 8, .holes = "a2" }, "no square a2" },
    };
    static dama_topology topology;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_error err = { "" };
        cr_expect_not(dama_topology_build(&topology, &(dama_facts){ rows[i].board }, &err));
        expect_contains(err.message, rows[i].cause);
    }
}
