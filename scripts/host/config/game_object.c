#include "game_object.h"

#include "support/names.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

enum {
    MOST_MESSAGES = 1000,
    MOST_SEARCH_SECONDS = 30, /* for all the searches of one call */
};

/* What every search is charged at least, so that a loop of tiny ones ends soon too. */
#define LEAST_SEARCH_SECONDS 0.01

static game_object *object_of(lua_State *L)
{
    return library_state(L);
}

static const dama_script_table *table_of(lua_State *L)
{
    const dama_script_table *table = object_of(L)->run.table;
    lua_getfield(L, LUA_REGISTRYINDEX, GAME_OBJECT);
    if (!table || lua_gettop(L) < 2 || !lua_rawequal(L, 1, -1))
        script_error(L, NULL, "call the game's functions with a colon, as in game:moves()");
    lua_pop(L, 1);
    return table;
}

static const dama_game *game_of(lua_State *L)
{
    const dama_script_table *table = table_of(L);
    return table->game(table->context);
}

static int push_string(lua_State *L, const char *text)
{
    lua_pushstring(L, text);
    return 1;
}

/* Appends a move, as text, to the list on top of the stack. */
static void append_move(lua_State *L, dama_text move)
{
    lua_pushstring(L, move.text);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

static int game_variant(lua_State *L)
{
    return push_string(L, dama_game_variant(game_of(L))->name);
}

static int game_rules(lua_State *L)
{
    return push_string(L, rule_set_names[dama_game_rule_set(game_of(L))]);
}

static int game_turn(lua_State *L)
{
    return push_string(L, side_names[dama_game_turn(game_of(L))->position.turn]);
}

static int game_fen(lua_State *L)
{
    const dama_turn *turn = dama_game_turn(game_of(L));
    return push_string(L, dama_fen_write(turn->variant, &turn->position).text);
}

static int game_position(lua_State *L)
{
    const dama_turn *turn = dama_game_turn(game_of(L));
    lua_newtable(L);
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        for (dama_set pieces = turn->position.pieces[side]; dama_set_any(pieces);) {
            int cell = dama_set_pop(&pieces);
            lua_newtable(L);
            field_set_string(L, "side", side_names[side]);
            field_set_boolean(L, "king", dama_set_has(turn->position.kings, cell));
            lua_setfield(L, -2, turn->variant->topology->square[cell].name);
        }
    }
    return 1;
}

static int game_moves(lua_State *L)
{
    const dama_game *game = game_of(L);
    const dama_turn *turn = dama_game_turn(game);
    size_t count = dama_game_outcome(game).result == DAMA_ONGOING ? turn->legal.count : 0;
    lua_newtable(L);
    for (size_t i = 0; i < count; i++)
        append_move(L, dama_move_write(turn, &turn->legal.moves[i]));
    return 1;
}

static int game_history(lua_State *L)
{
    const dama_game *game = game_of(L);
    lua_newtable(L);
    for (size_t ply = 0; ply < dama_game_ply(game); ply++)
        append_move(L,
                    dama_move_write_at(dama_game_variant(game), &dama_game_at(game, ply)->position,
                                       &dama_game_at(game, ply + 1)->move));
    return 1;
}

static int game_result(lua_State *L)
{
    dama_outcome outcome = dama_game_outcome(game_of(L));
    bool over = outcome.result != DAMA_ONGOING;
    lua_pushstring(L, over ? result_names[outcome.result] : NULL);
    lua_pushstring(L, over ? reason_names[outcome.reason] : NULL);
    return 2;
}

/* The frontend's callbacks run in its own locale, where its translations are. Returns the one to
 * go back to. */
static locale_t begin_callback(lua_State *L)
{
    if (++object_of(L)->run.messages > MOST_MESSAGES)
        script_error(L, NULL, "stopped after %d moves and messages: is there an endless loop?",
                     MOST_MESSAGES);
    return uselocale(sandbox_of(L)->outer_locale);
}

static int game_play(lua_State *L)
{
    const dama_script_table *table = table_of(L);
    dama_error err = { "" };
    argument_expect(L, 2, LUA_TSTRING, "game:play", "a move");
    locale_t plain = begin_callback(L);
    bool played = table->play(table->context, lua_tostring(L, 2), &err);
    uselocale(plain);
    if (!played)
        script_error(L, NULL, "cannot play %s: %s", lua_tostring(L, 2), err.message);
    return 0;
}

static int game_undo(lua_State *L)
{
    const dama_script_table *table = table_of(L);
    locale_t plain = begin_callback(L);
    lua_pushboolean(L, table->undo(table->context));
    uselocale(plain);
    return 1;
}

/* Goes to the player, or while the scripts load, into the setup's notes. */
static int print(lua_State *L)
{
    const dama_script_table *table = object_of(L)->run.table;
    int count = lua_gettop(L);
    for (int i = 1; i <= count; i++) {
        lua_pushstring(L, i > 1 ? "\t" : "");
        luaL_tolstring(L, i, NULL);
        lua_concat(L, 2);
        lua_replace(L, i);
    }
    lua_concat(L, count);
    strbuf line = { 0 };
    strbuf_add_printable(&line, lua_tostring(L, -1), lua_rawlen(L, -1), '\n');
    if (!table) {
        loader_add_note(L, strbuf_take(&line));
        return 0;
    }
    script_push(L, strbuf_take(&line));
    locale_t plain = begin_callback(L);
    table->message(table->context, lua_tostring(L, -1));
    uselocale(plain);
    return 0;
}

static int game_message(lua_State *L)
{
    table_of(L);
    lua_remove(L, 1);
    return print(L);
}

static int push_answer(lua_State *L, int status, lua_KContext context)
{
    (void)status;
    (void)context;
    script_run *run = &object_of(L)->run;
    const dama_line *line = run->answer;
    const dama_turn *turn = dama_game_turn(object_of(L)->searched);
    dama_position position = turn->position;

    run->search_seconds += line->seconds + LEAST_SEARCH_SECONDS;
    lua_newtable(L);
    field_set_string(L, "move", dama_move_write(turn, &line->moves[0]).text);
    field_set_integer(L, "score", line->score);
    field_set_integer(L, "depth", line->depth);
    field_set_integer(L, "nodes", (lua_Integer)line->nodes);
    lua_newtable(L);
    for (int i = 0; i < line->length; i++) {
        append_move(L, dama_move_write_at(turn->variant, &position, &line->moves[i]));
        position = dama_play(turn->variant, &position, &line->moves[i]);
    }
    lua_setfield(L, -2, "pv");
    return 1;
}

static void read_search(lua_State *L, const dama_variant *variant, dama_level *search)
{
    const char *name = object_of(L)->analyst;
    dama_limits limits = { 0 };
    dama_error err;

    if (!lua_isnoneornil(L, 2)) {
        argument_expect(L, 2, LUA_TTABLE, "game:search", "its limits");
        fields_allow(L, 2, NAMES("depth", "nodes", "time", "level", "after"));
        limits = limits_read(L, 2);
        if (field_push(L, 2, "level", LUA_TSTRING))
            name = lua_tostring(L, -1);
    }
    const dama_level *level = levels_find(object_of(L)->levels, variant, name, &err);
    if (!level)
        script_error(L, "level", "%s", err.message);
    *search = *level;
    if (limits.depth || limits.nodes || limits.seconds > 0)
        search->limits = limits;
}

/* A copy, so that looking ahead leaves the real game, its redo line and its hooks alone. */
static const dama_game *game_to_search(lua_State *L)
{
    dama_game *copy = dama_game_copy(game_of(L));
    dama_game_free(object_of(L)->searched);
    object_of(L)->searched = copy;
    if (!copy)
        script_error(L, NULL, "out of memory");

    dama_move move;
    dama_error err;
    if (lua_istable(L, 2) && field_push(L, 2, "after", LUA_TSTRING) &&
        !(dama_move_read(dama_game_turn(copy), lua_tostring(L, -1), &move, &err) &&
          dama_game_play(copy, &move, &err)))
        script_error(L, "after", "%s", err.message);
    return copy;
}

static int game_search(lua_State *L)
{
    script_run *run = &object_of(L)->run;
    read_search(L, dama_game_variant(game_of(L)), &run->search);
    const dama_game *game = game_to_search(L);
    if (dama_game_outcome(game).result != DAMA_ONGOING) {
        lua_pushnil(L);
        return 1;
    }

    if (!lua_isyieldable(L))
        script_error(L, NULL, "game:search cannot be called from inside table.sort or string.gsub");
    double left = MOST_SEARCH_SECONDS - run->search_seconds;
    if (left <= 0)
        script_error(L, NULL, "stopped after searching for %d seconds", MOST_SEARCH_SECONDS);
    if (run->search.limits.seconds <= 0 || run->search.limits.seconds > left)
        run->search.limits.seconds = left;
    return lua_yieldk(L, 0, 0, push_answer);
}

void game_object_open(lua_State *L, game_object *object, const levels *all)
{
    static const luaL_Reg methods[] = {
        { "variant", game_variant },
        { "rules", game_rules },
        { "turn", game_turn },
        { "fen", game_fen },
        { "position", game_position },
        { "moves", game_moves },
        { "history", game_history },
        { "result", game_result },
        { "play", game_play },
        { "undo", game_undo },
        { "search", game_search },
        { "message", game_message },
        { NULL, NULL },
    };
    object->levels = all;
    lua_newtable(L);
    lua_pushlightuserdata(L, object);
    luaL_setfuncs(L, methods, 1);
    catch_misspelling(L, "the game");
    lua_setfield(L, LUA_REGISTRYINDEX, GAME_OBJECT);
    lua_pushlightuserdata(L, object);
    lua_pushcclosure(L, print, 1);
    lua_setglobal(L, "print");
}
