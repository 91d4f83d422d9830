#include "records.h"

#include "support/names.h"

#include <dama/private/turn.h>

enum {
    /* About what a game takes outside Lua. Its userdata is as large, so that it counts towards the
     * limit on memory. */
    GAME_BYTES = 32768,
    KILOBYTES_BETWEEN_COLLECTIONS = 2048
};

static const dama_script_library *library_of(lua_State *L, const char *call)
{
    const script_run *run = ((const game_object *)library_state(L))->run;
    if (!run || !run->library)
        script_error(L, NULL, "%s is for a file that `dama script` runs", call);
    return run->library;
}

/* An object with a finalizer takes two cycles to go, and Lua sets its pace by what the first
 * leaves. So it would fall ever further behind a stream of games. */
static void collect_games(lua_State *L)
{
    int *due = &((game_object *)library_state(L))->collection_due;
    if (lua_gc(L, LUA_GCCOUNT) < *due)
        return;
    lua_gc(L, LUA_GCCOLLECT);
    lua_gc(L, LUA_GCCOLLECT);
    *due = lua_gc(L, LUA_GCCOUNT) * 9 / 8 + KILOBYTES_BETWEEN_COLLECTIONS;
}

/* The place for its table comes first, so that an error cannot lose a game that is open. */
static const dama_script_table **push_game(lua_State *L)
{
    collect_games(L);
    const dama_script_table **table = lua_newuserdatauv(L, GAME_BYTES, 0);
    *table = NULL;
    luaL_setmetatable(L, RECORD_TYPE);
    return table;
}

static int close_game(lua_State *L)
{
    const dama_script_table *table = *(const dama_script_table **)lua_touserdata(L, 1);
    if (table)
        table->record->close(table->context);
    return 0;
}

static const char *push_text_field(lua_State *L, const char *name)
{
    return field_push(L, 1, name, LUA_TSTRING) ? lua_tostring(L, -1) : NULL;
}

static int api_game(lua_State *L)
{
    const dama_script_library *library = library_of(L, "dama.game");
    dama_error err;
    if (lua_isnone(L, 1))
        lua_newtable(L);
    argument_expect(L, 1, LUA_TTABLE, "dama.game", "its variant, rules or fen");
    fields_allow(L, 1, NAMES("variant", "rules", "fen"));
    int rule_set = field_choice(L, 1, "rules", -1, rule_set_names);
    const char *variant = push_text_field(L, "variant"), *fen = push_text_field(L, "fen");
    const dama_script_table **table = push_game(L);
    *table = library->make(library->context, variant, rule_set, fen, &err);
    if (!*table)
        script_error(L, NULL, "%s", err.message);
    return 1;
}

static int next_game(lua_State *L)
{
    const dama_script_library *library = library_of(L, "dama.games");
    const dama_script_table **table = push_game(L);
    *table = library->next(library->context);
    sandbox_check_time(L);
    return *table != NULL;
}

static int api_games(lua_State *L)
{
    library_of(L, "dama.games");
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushcclosure(L, next_game, 1);
    return 1;
}

static int api_variants(lua_State *L)
{
    const catalog *variants = ((const game_object *)library_state(L))->levels->variants;
    library_of(L, "dama.variants");
    lua_newtable(L);
    for (size_t i = 0; i < variants->count; i++) {
        lua_pushstring(L, variants->entries[i]->variant->name);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static const dama_script_table *record_of(lua_State *L)
{
    const dama_script_table *table = table_of(L);
    if (!table->record)
        script_error(L, NULL, "only the games of `dama script` have tags, notes and variations");
    return table;
}

/* Nil beyond the last. */
static bool push_item(lua_State *L, dama_record_part part, size_t index)
{
    const dama_script_table *table = record_of(L);
    return lua_pushstring(L, table->record->read(table->context, part, index)) != NULL;
}

static int push_list(lua_State *L, dama_record_part part)
{
    record_of(L);
    lua_newtable(L);
    for (size_t i = 0; push_item(L, part, i); i++)
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    lua_pop(L, 1);
    return 1;
}

/* Writes the argument at `index`, as text that is safe to keep. False removes a tag. */
static int write_item(lua_State *L, dama_record_part part, const char *name, int index)
{
    const dama_script_table *table = record_of(L);
    const char *text = NULL;
    dama_error err;
    if (!name || lua_toboolean(L, index)) {
        size_t size = 0;
        strbuf safe = { 0 };
        const char *given = luaL_checklstring(L, index, &size);
        strbuf_add_printable(&safe, given, size, name ? ' ' : '\n');
        text = script_push(L, strbuf_take(&safe));
    }
    if (!table->record->write(table->context, part, name, text, &err))
        script_error(L, NULL, "%s", err.message);
    return 0;
}

static int game_tags(lua_State *L)
{
    record_of(L);
    lua_newtable(L);
    for (size_t i = 0; push_item(L, DAMA_RECORD_TAGS, i); i += 2) {
        push_item(L, DAMA_RECORD_TAGS, i + 1);
        lua_rawset(L, -3);
    }
    lua_pop(L, 1);
    return 1;
}

static int game_tag(lua_State *L)
{
    record_of(L);
    argument_expect(L, 2, LUA_TSTRING, "game:tag", "a name");
    luaL_checkany(L, 3);
    return write_item(L, DAMA_RECORD_TAGS, lua_tostring(L, 2), 3);
}

static int game_variations(lua_State *L)
{
    return push_list(L, DAMA_RECORD_VARIATIONS);
}

static int game_comments(lua_State *L)
{
    return push_list(L, DAMA_RECORD_COMMENTS);
}

static int game_comment(lua_State *L)
{
    return write_item(L, DAMA_RECORD_COMMENTS, NULL, 2);
}

static int game_mark(lua_State *L)
{
    if (!lua_isnone(L, 2))
        write_item(L, DAMA_RECORD_MARK, NULL, 2);
    push_item(L, DAMA_RECORD_MARK, 0);
    return 1;
}

static int game_pdn(lua_State *L)
{
    push_item(L, DAMA_RECORD_PDN, 0);
    return 1;
}

static int next_move(lua_State *L)
{
    const dama_script_table *table = record_of(L);
    if (!table->record->advance(table->context))
        return 0;
    const dama_game *game = table->game(table->context);
    const dama_position *before = &dama_game_at(game, dama_game_ply(game) - 1)->position;
    const dama_move *move = &dama_game_at(game, dama_game_ply(game))->move;
    lua_pushstring(L, dama_move_write_at(dama_game_variant(game), before, move).text);
    lua_pushstring(L, side_names[before->turn]);
    return 2;
}

static int game_replay(lua_State *L)
{
    record_of(L);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushcclosure(L, next_move, 1);
    lua_pushvalue(L, 1);
    return 2;
}

void records_open(lua_State *L, game_object *object)
{
    static const luaL_Reg methods[] = {
        { "tags", game_tags },
        { "tag", game_tag },
        { "variations", game_variations },
        { "comments", game_comments },
        { "comment", game_comment },
        { "mark", game_mark },
        { "pdn", game_pdn },
        { "replay", game_replay },
        { NULL, NULL },
    };
    luaL_newmetatable(L, RECORD_TYPE);
    lua_pushcfunction(L, close_game);
    lua_setfield(L, -2, "__gc");
    lua_getfield(L, LUA_REGISTRYINDEX, GAME_OBJECT);
    lua_pushlightuserdata(L, object);
    luaL_setfuncs(L, methods, 1);
    lua_setfield(L, -2, "__index");
    lua_pop(L, 1);
    library_add(L, "game", api_game, object);
    library_add(L, "games", api_games, object);
    library_add(L, "variants", api_variants, object);
}
