#include "game_object.h"

#include "support/names.h"

#include <dama/fen.h>
#include <dama/private/evaluate.h>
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

const dama_script_table *table_of(lua_State *L)
{
    const dama_script_table **own = luaL_testudata(L, 1, RECORD_TYPE);
    const script_run *run = object_of(L)->run;
    if (own)
        return *own;
    lua_getfield(L, LUA_REGISTRYINDEX, GAME_OBJECT);
    if (!run || !run->table->game || lua_gettop(L) < 2 || !lua_rawequal(L, 1, -1))
        script_error(L, NULL, "call the game's functions with a colon, as in game:moves()");
    lua_pop(L, 1);
    return run->table;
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
 * go back to. Moves in a game that nobody sees are not counted. */
static locale_t begin_callback(lua_State *L, bool is_move)
{
    script_run *run = object_of(L)->run;
    if (!run->library && !(is_move && run->is_in_place) && ++run->messages > MOST_MESSAGES)
        script_error(L, NULL, "stopped after %d moves and messages: is there an endless loop?",
                     MOST_MESSAGES);
    return uselocale(sandbox_of(L)->outer_locale);
}

static int game_play(lua_State *L)
{
    const dama_script_table *table = table_of(L);
    dama_error err = { "" };
    argument_expect(L, 2, LUA_TSTRING, "game:play", "a move");
    locale_t plain = begin_callback(L, true);
    bool played = table->play(table->context, lua_tostring(L, 2), &err);
    uselocale(plain);
    if (!played)
        script_error(L, NULL, "cannot play %s: %s", lua_tostring(L, 2), err.message);
    return 0;
}

static int game_undo(lua_State *L)
{
    const dama_script_table *table = table_of(L);
    locale_t plain = begin_callback(L, true);
    lua_pushboolean(L, table->undo(table->context));
    uselocale(plain);
    return 1;
}

/* Goes to the player, or while the scripts load, into the setup's notes. */
static int print(lua_State *L)
{
    const script_run *run = object_of(L)->run;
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
    if (!run) {
        loader_add_note(L, strbuf_take(&line));
        return 0;
    }
    script_push(L, strbuf_take(&line));
    locale_t plain = begin_callback(L, false);
    run->table->message(run->table->context, lua_tostring(L, -1));
    uselocale(plain);
    return 0;
}

static int game_message(lua_State *L)
{
    table_of(L);
    lua_remove(L, 1);
    return print(L);
}

static void push_line(lua_State *L, const dama_turn *turn, const dama_line *line)
{
    dama_position position = turn->position;
    int captured[2] = { 0 }; /* by the side to move, and by the other */
    lua_newtable(L);
    field_set_string(L, "move", dama_move_write(turn, &line->moves[0]).text);
    field_set_integer(L, "score", line->score);
    field_set_integer(L, "depth", line->depth);
    field_set_integer(L, "nodes", (lua_Integer)line->nodes);
    lua_newtable(L);
    for (int i = 0; i < line->length; i++) {
        append_move(L, dama_move_write_at(turn->variant, &position, &line->moves[i]));
        captured[position.turn != turn->position.turn] += dama_set_count(line->moves[i].captured);
        position = dama_play(turn->variant, &position, &line->moves[i]);
    }
    lua_setfield(L, -2, "pv");
    field_set_integer(L, "taken", captured[0]);
    field_set_integer(L, "lost", captured[1]);
}

void push_lines(lua_State *L, const dama_turn *turn, const dama_lines *lines)
{
    lua_newtable(L);
    for (size_t i = 0; i < lines->count; i++) {
        push_line(L, turn, &lines->items[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

void seed_randomness(lua_State *L, script_run *run)
{
    run->seed = dama_hash_mix(run->seed, 1);
    lua_getglobal(L, "math");
    lua_getfield(L, -1, "randomseed");
    lua_pushinteger(L, (lua_Integer)(run->seed >> 1));
    lua_call(L, 1, 0);
    lua_pop(L, 1);
}

static int push_answer(lua_State *L, int status, lua_KContext context)
{
    (void)status;
    (void)context;
    script_run *run = object_of(L)->run;
    const script_search *search = &run->search;
    run->search_seconds += search->best.seconds + LEAST_SEARCH_SECONDS;
    if (run->choosing)
        seed_randomness(L, run);
    push_line(L, dama_game_turn(search->game), &search->best);
    if (search->lines) {
        push_lines(L, dama_game_turn(search->game), search->found);
        lua_setfield(L, -2, "lines");
    }
    return 1;
}

/* For NULL, the level that is choosing a move, or else the one that analyses. */
static const dama_level *level_named(lua_State *L, const dama_variant *variant, const char *name)
{
    const game_object *object = object_of(L);
    const char *usual = object->run->choosing ? object->run->choosing->name : object->analyst;
    dama_error err;
    const dama_level *level = levels_find(object->levels, variant, name ? name : usual, &err);
    if (!level)
        script_error(L, "level", "%s", err.message);
    return level;
}

static void read_search(lua_State *L, const dama_variant *variant, script_run *run)
{
    script_search *search = &run->search;
    const char *name = NULL;
    dama_limits limits = { 0 };
    int lines = 0;

    if (!lua_isnoneornil(L, 2)) {
        argument_expect(L, 2, LUA_TTABLE, "game:search", "its limits");
        fields_allow(L, 2, NAMES("depth", "nodes", "time", "level", "after", "lines"));
        limits = limits_read(L, 2);
        if (field_integer(L, 2, "lines", 1, DAMA_MAX_LINES, &lines) && !run->is_in_place)
            script_error(L, "lines", "a game on screen is searched for one line only");
        if (field_push(L, 2, "level", LUA_TSTRING))
            name = lua_tostring(L, -1);
    }
    search->named = level_named(L, variant, name);
    search->level = *search->named;
    search->lines = (size_t)lines;
    search->analyse = !name || lines || run->choosing;
    if (limits.depth || limits.nodes || limits.seconds > 0)
        search->level.limits = limits;
}

/* A copy, so that looking ahead leaves the real game, its redo line and its hooks alone. */
static void copy_game(lua_State *L, script_search *search)
{
    dama_game *copy = dama_game_copy(game_of(L));
    dama_game_free(search->game);
    search->game = copy;
    if (!search->game)
        script_error(L, NULL, "out of memory");

    dama_move move;
    dama_error err;
    if (lua_istable(L, 2) && field_push(L, 2, "after", LUA_TSTRING) &&
        !(dama_move_read(dama_game_turn(search->game), lua_tostring(L, -1), &move, &err) &&
          dama_game_play(search->game, &move, &err)))
        script_error(L, "after", "%s", err.message);
}

static void limit_time(lua_State *L, script_run *run)
{
    dama_limits *limits = &run->search.level.limits;
    double left = MOST_SEARCH_SECONDS - run->search_seconds;
    if (left <= 0)
        script_error(L, NULL, "stopped after searching for %d seconds", MOST_SEARCH_SECONDS);
    if (limits->seconds <= 0 || limits->seconds > left)
        limits->seconds = left;
}

static int game_search(lua_State *L)
{
    const dama_variant *variant = dama_game_variant(game_of(L));
    script_run *run = object_of(L)->run;
    read_search(L, variant, run);
    copy_game(L, &run->search);
    if (dama_game_outcome(run->search.game).result != DAMA_ONGOING) {
        lua_pushnil(L);
        return 1;
    }

    if (!lua_isyieldable(L))
        script_error(L, NULL, "game:search cannot be called from inside table.sort or string.gsub");
    sandbox_check_time(L);
    if (!run->library)
        limit_time(L, run);
    return lua_yieldk(L, 0, 0, push_answer);
}

static int game_evaluate(lua_State *L)
{
    const dama_turn *turn = dama_game_turn(game_of(L));
    if (!lua_isnoneornil(L, 2))
        argument_expect(L, 2, LUA_TSTRING, "game:evaluate", "a level's name");
    const dama_weights *weights = &level_named(L, turn->variant, lua_tostring(L, 2))->weights;
    dama_breakdown parts = dama_evaluate(turn->variant, weights, &turn->position);

    lua_pushinteger(L, parts.total);
    lua_newtable(L);
    for (int term = 0; dama_weight_setting(weights, term); term++)
        field_set_integer(L, dama_weight_setting(weights, term)->name,
                          parts.terms[DAMA_OWN][term] - parts.terms[DAMA_OPPOSING][term]);
    field_set_integer(L, "squares", parts.squares[DAMA_OWN] - parts.squares[DAMA_OPPOSING]);
    field_set_integer(L, "style", parts.style);
    field_set_integer(L, "drawish", parts.adjustment);
    return 2;
}

static int game_probe(lua_State *L)
{
    static const char *const verdicts[] = { NULL, "win", "draw", "loss" };
    const dama_game *game = game_of(L);
    const levels *all = object_of(L)->levels;
    script_run *run = object_of(L)->run;
    dama_tablebase *tables =
        all->by_variant[catalog_index(all->variants, dama_game_variant(game))].tablebase;
    if (run->library && dama_tablebase_wanted(tables, game))
        dama_tablebase_prepare(tables, dama_game_rule_set(game), watch_has_expired, &run->watch);

    int plies = 0;
    dama_verdict verdict = tables ? dama_tablebase_probe(tables, game, &plies) : DAMA_UNSOLVED;
    lua_pushstring(L, verdicts[verdict]);
    lua_pushinteger(L, plies);
    if (verdict == DAMA_WON || verdict == DAMA_LOST)
        return 2;
    lua_pop(L, 1);
    return 1;
}

void game_object_open(lua_State *L, game_object *object, const levels *all)
{
    static const luaL_Reg methods[] = {
        { "variant", game_variant }, { "rules", game_rules },       { "turn", game_turn },
        { "fen", game_fen },         { "position", game_position }, { "moves", game_moves },
        { "history", game_history }, { "result", game_result },     { "play", game_play },
        { "undo", game_undo },       { "search", game_search },     { "evaluate", game_evaluate },
        { "probe", game_probe },     { "message", game_message },   { NULL, NULL },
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
