/* The start position of dama.variant(): given as a FEN or as rows, or carried over from the base.
 */
#include "declare.h"

#include "support/names.h"

#include <dama/fen.h>
#include <dama/private/variant.h>

static bool read_rows(lua_State *L, int table, const dama_topology *topology, dama_position *start)
{
    int first = 1, last = 0;
    if (lua_getfield(L, table, "rows") == LUA_TTABLE) {
        int list = lua_gettop(L);
        if (list_length(L, list, "rows") != 2)
            script_error(L, "rows", "'rows' is a number, or the first and the last: { 2, 3 }");
        list_push(L, list, 0, "rows", LUA_TNUMBER);
        list_push(L, list, 1, "rows", LUA_TNUMBER);
        first = (int)(lua_tointeger(L, -2) % 1000);
        last = (int)(lua_tointeger(L, -1) % 1000);
    } else if (!field_integer(L, table, "rows", 1, DAMA_MAX_SIDE, &last)) {
        return false;
    }
    if (first < 1 || last < first || 2 * last > topology->height)
        script_error(L, "rows",
                     "'rows' must lie from 1 to %d, so that the two sides do not overlap",
                     topology->height / 2);

    for (int i = 0; i < topology->count; i++) {
        int cell = topology->order[i];
        for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
            int row = dama_rank_for(topology, side, cell) + 1;
            if (row >= first && row <= last)
                start->pieces[side] = dama_set_with(start->pieces[side], cell);
        }
    }
    return true;
}

/* By coordinates, since the squares may have new names and new cells. */
static void carry_over(lua_State *L, const dama_variant *base, const dama_board *board,
                       const dama_topology *topology, dama_position *start)
{
    const dama_board *old = &base->facts->board;
    if (board->width != old->width || board->height != old->height ||
        board->squares != old->squares)
        script_error(
            L, NULL,
            "the start inherited from '%s' does not fit the new board: give 'start' or 'rows'",
            base->name);

    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        for (dama_set pieces = base->start.pieces[side]; dama_set_any(pieces);) {
            int old_cell = dama_set_pop(&pieces);
            const dama_square *square = &base->topology->square[old_cell];
            int cell = topology->cell_at[square->y][square->x];
            if (cell == DAMA_NO_CELL)
                script_error(L, "holes",
                             "the start inherited from '%s' has a piece on the hole %c%d: give "
                             "'start' or 'rows'",
                             base->name, 'a' + square->x, square->y + 1);
            start->pieces[side] = dama_set_with(start->pieces[side], cell);
            if (dama_set_has(base->start.kings, old_cell))
                start->kings = dama_set_with(start->kings, cell);
        }
    }
}

void declare_start(lua_State *L, int table, const dama_variant *base, dama_facts *facts)
{
    dama_topology *topology = lua_newuserdatauv(L, sizeof *topology, 0);
    dama_error err;
    if (!dama_topology_build(topology, &facts->board, &err))
        script_error(L, facts->board.holes ? "holes" : "width", "%s", err.message);

    const dama_variant board_only = { .topology = topology };
    int first = (int)base->start.turn;
    bool has_first = field_choice(L, table, "first", side_names, &first);
    dama_position start = { .turn = (dama_side)first };
    bool has_rows = read_rows(L, table, topology, &start);
    const char *fen = NULL;

    if (!field_string(L, table, "start", &fen)) {
        if (!has_rows)
            carry_over(L, base, &facts->board, topology, &start);
    } else if (has_rows) {
        script_error(L, "rows", "'rows' contradicts 'start': give one of them");
    } else if (!dama_fen_read(&board_only, fen, &start, &err)) {
        script_error(L, "start", "'start' does not fit: %s", err.message);
    } else if (has_first && start.turn != (dama_side)first) {
        script_error(L, "first", "first = \"%s\" contradicts 'start', where %s is to move",
                     side_names[first], side_names[start.turn]);
    }
    facts->start = script_keep(L, dama_fen_write(&board_only, &start).text);
}
