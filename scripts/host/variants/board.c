/* The board of dama.variant(), and its start: a FEN, some rows, or the base's. */
#include "declaration.h"

#include "support/array.h"

#include <dama/private/notation.h>
#include <dama/private/variant.h>

/* Leaves `names` alone if there is no such field. */
static void read_squares(lua_State *L, int table, const char *field, const char **names)
{
    const char *const *given = field_strings(L, table, field);
    strbuf joined = { 0 };
    for (size_t i = 0; given && given[i]; i++)
        strbuf_addf(&joined, "%s%s", i ? " " : "", given[i]);
    if (given)
        *names = script_keep(L, strbuf_take(&joined));
}

static void read_crowning(lua_State *L, int table, const char *crowning[2])
{
    if (field_type(L, table, "crowning") == LUA_TSTRING) {
        bool none = field_choice(L, table, "crowning", 0, NAMES("far-row", "none"));
        crowning[DAMA_WHITE] = crowning[DAMA_BLACK] = none ? "" : NULL;
    } else if (field_push(L, table, "crowning", LUA_TTABLE)) {
        int zones = lua_gettop(L);
        fields_allow(L, zones, side_names);
        for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
            read_squares(L, zones, side_names[side], &crowning[side]);
    }
}

/* The pieces keep their directions, as those look. */
static void set_shape(dama_facts *facts, dama_board_shape shape)
{
    unsigned *masks[] = { &facts->man.moves, &facts->man.captures, &facts->king.moves,
                          &facts->king.captures };
    for (size_t i = 0; i < COUNT_OF(masks); i++)
        *masks[i] = dama_directions_on(shape, directions_as_seen(facts->shape, *masks[i]));
    facts->shape = shape;
    if (shape == DAMA_HEXAGONS || shape == DAMA_ALQUERQUE)
        facts->board.squares = DAMA_ALL_SQUARES;
}

static bool is_mirrored(lua_State *L, int table)
{
    bool mirrored = false;
    field_boolean(L, table, "mirrored", &mirrored);
    return mirrored;
}

void declare_board(lua_State *L, int table, dama_facts *facts)
{
    dama_board *board = &facts->board;
    field_integer(L, table, "width", 3, DAMA_MAX_SIDE, &board->width);
    field_integer(L, table, "height", 3, DAMA_MAX_SIDE, &board->height);
    set_shape(facts,
              (dama_board_shape)field_choice(L, table, "shape", (int)facts->shape, shape_names));
    if (is_mirrored(L, table) && board->width % 2 == 0 && board->squares != DAMA_ALL_SQUARES)
        board->squares =
            board->squares == DAMA_DARK_SQUARES ? DAMA_LIGHT_SQUARES : DAMA_DARK_SQUARES;
    board->squares =
        (dama_squares)field_choice(L, table, "squares", (int)board->squares, squares_names);
    /* In the order of the enumeration. */
    board->notation = (dama_notation)field_choice(
        L, table, "notation", (int)board->notation,
        NAMES("numbers", "numbers-from-bottom", "algebraic", "numbers-from-top-right",
              "numbers-from-bottom-left", "algebraic-from-top"));
    facts->bottom = (dama_side)field_choice(L, table, "bottom", (int)facts->bottom, side_names);
    read_squares(L, table, "holes", &board->holes);
    read_crowning(L, table, facts->crowning);
}

static bool read_rows(lua_State *L, int table, const dama_topology *topology, dama_position *start)
{
    lua_Integer first = 1, last = 0;
    int count = 0;
    if (field_type(L, table, "rows") == LUA_TTABLE) {
        if (field_push_list(L, table, "rows", LUA_TNUMBER) != 2)
            script_error(L, "rows", "'rows' is a number, or the first and the last: { 2, 3 }");
        lua_rawgeti(L, -1, 1);
        lua_rawgeti(L, -2, 2);
        first = lua_tointeger(L, -2);
        last = lua_tointeger(L, -1);
    } else if (field_integer(L, table, "rows", 1, DAMA_MAX_SIDE, &count)) {
        last = count;
    } else {
        return false;
    }
    if (first < 1 || last < first || last > topology->rows / 2)
        script_error(L, "rows",
                     "'rows' must lie from 1 to %d, so that the two sides do not overlap",
                     topology->rows / 2);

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
                       bool mirrored, const dama_topology *topology, dama_position *start)
{
    const dama_board *old = &base->facts->board;
    bool swaps_colours = mirrored && old->width % 2 == 0 && old->squares != DAMA_ALL_SQUARES;
    if (board->width != old->width || board->height != old->height ||
        (unsigned)board->squares != (old->squares ^ swaps_colours))
        script_error(
            L, NULL,
            "the start inherited from '%s' does not fit the new board: give 'start' or 'rows'",
            base->name);

    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        for (dama_set pieces = base->start.pieces[side]; dama_set_any(pieces);) {
            int old_cell = dama_set_pop(&pieces);
            const dama_square *square = &base->topology->square[old_cell];
            int x = mirrored ? old->width - 1 - square->x : square->x,
                cell = topology->cell_at[square->y][x];
            if (cell == DAMA_NO_CELL)
                script_error(L, "holes",
                             "the start inherited from '%s' has a piece on the hole %c%d: give "
                             "'start' or 'rows'",
                             base->name, 'a' + x, square->y + 1);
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
    if (!dama_topology_build(topology, facts, &err))
        script_error(L,
                     facts->board.holes   ? "holes"
                     : facts->crowning[0] ? "crowning"
                                          : "width",
                     "%s", err.message);

    const dama_variant board_only = { .facts = facts, .topology = topology };
    int first = field_choice(L, table, "first", -1, side_names);
    dama_position start = { .turn = first < 0 ? base->start.turn : (dama_side)first };
    bool has_rows = read_rows(L, table, topology, &start);
    const char *fen = NULL;

    if (!field_string(L, table, "start", &fen)) {
        if (!has_rows)
            carry_over(L, base, &facts->board, is_mirrored(L, table), topology, &start);
    } else if (has_rows) {
        script_error(L, "rows", "'rows' contradicts 'start': give one of them");
    } else if (!dama_fen_read_typed(&board_only, fen, &start, &err)) {
        script_error(L, "start", "'start' does not fit: %s", err.message);
    } else if (first >= 0 && start.turn != (dama_side)first) {
        script_error(L, "first", "first = \"%s\" contradicts 'start', where %s is to move",
                     side_names[first], side_names[start.turn]);
    }
    facts->start = script_keep(L, strf("%s", dama_fen_write(&board_only, &start).text));
}
