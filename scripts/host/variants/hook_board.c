#include "hook_board.h"

#include "support/names.h"

int board_cell(lua_State *L, const hook_board *board, int index)
{
    dama_error err = { "a square is named by a string, such as \"c3\" or \"12\"" };
    const char *name = lua_tostring(L, index);
    int cell = name ? dama_square_read(board->topology, &name, &err) : DAMA_NO_CELL;
    if (cell == DAMA_NO_CELL || *name)
        script_error(L, NULL, "%s", err.message);
    return cell;
}

void board_push_cells(lua_State *L, const hook_board *board, dama_set cells)
{
    lua_createtable(L, dama_set_count(cells), 0);
    for (int i = 1; dama_set_any(cells); i++) {
        lua_pushstring(L, board->topology->square[dama_set_pop(&cells)].name);
        lua_rawseti(L, -2, i);
    }
}

static const char *kind_name(bool king)
{
    return king ? "king" : "man";
}

static int choice(lua_State *L, int index, const char *what, const char *const *names)
{
    return name_expect(L, NULL, what, luaL_checkstring(L, index), names);
}

static int method_piece(lua_State *L)
{
    hook_board *board = library_state(L);
    const dama_position *position = board->position;
    int cell = board_cell(L, board, 2);
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        board->read[side] = dama_set_with(board->read[side], cell);
    if (!dama_set_has(dama_occupied(position), cell))
        return 0;
    lua_pushstring(L, side_names[dama_set_has(position->pieces[DAMA_BLACK], cell)]);
    lua_pushstring(L, kind_name(dama_set_has(position->kings, cell)));
    return 2;
}

/* For the arguments (side, kind). With neither, it is every square of the board. */
static dama_set cells_asked_for(lua_State *L, hook_board *board)
{
    const dama_position *position = board->position;
    bool any_side = lua_isnoneornil(L, 2), any_kind = lua_isnoneornil(L, 3);
    if (any_side && any_kind)
        return board->topology->cells;
    int asked = any_side ? -1 : choice(L, 2, "side", side_names);
    dama_set cells = DAMA_EMPTY_SET;
    for (int side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        if (any_side || side == asked) {
            cells = dama_set_or(cells, position->pieces[side]);
            board->read[side] = board->topology->cells;
        }
    }
    if (any_kind)
        return cells;
    return choice(L, 3, "kind", NAMES("man", "king")) ? dama_set_and(cells, position->kings)
                                                      : dama_set_minus(cells, position->kings);
}

static int method_count(lua_State *L)
{
    lua_pushinteger(L, dama_set_count(cells_asked_for(L, library_state(L))));
    return 1;
}

static int method_squares(lua_State *L)
{
    board_push_cells(L, library_state(L), cells_asked_for(L, library_state(L)));
    return 1;
}

static int method_next(lua_State *L)
{
    static const char *const directions[] = { "forward-left",  "forward",        "forward-right",
                                              "right",         "backward-right", "backward",
                                              "backward-left", "left",           NULL };
    const hook_board *board = library_state(L);
    const dama_topology *topology = board->topology;
    int cell = board_cell(L, board, 2);
    unsigned way = dama_directions_on(topology->shape, 1U << choice(L, 3, "direction", directions));
    cell = topology->square[cell]
               .neighbour[__builtin_ctz(dama_directions_for(board->position->turn, way))];
    lua_pushstring(L, cell == DAMA_NO_CELL ? NULL : topology->square[cell].name);
    return 1;
}

static int method_place(lua_State *L)
{
    const hook_board *board = library_state(L);
    int cell = board_cell(L, board, 2), x = board->topology->square[cell].x;
    dama_side side = board->position->turn;
    lua_pushinteger(L, side == DAMA_WHITE ? x + 1 : board->topology->width - x);
    lua_pushinteger(L, dama_rank_for(board->topology, side, cell) + 1);
    return 2;
}

void board_push(lua_State *L, hook_board *board)
{
    static const luaL_Reg methods[] = {
        { "piece", method_piece }, { "count", method_count }, { "squares", method_squares },
        { "next", method_next },   { "place", method_place }, { NULL },
    };
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, board) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushlightuserdata(L, board);
        luaL_setfuncs(L, methods, 1);
        catch_misspelling(L, "the board");
        lua_pushvalue(L, -1);
        lua_rawsetp(L, LUA_REGISTRYINDEX, board);
    }
    field_set_string(L, "turn", side_names[board->position->turn]);
    field_set_string(L, "opponent", side_names[dama_opponent(board->position->turn)]);
    field_set_integer(L, "word", (lua_Integer)board->position->word);
}
