#include "run.h"

#include <dama/private/turn.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

dama_setup *setup_to_run(const dama_setup *setup)
{
    return (dama_setup *)sandbox_of(setup->box.L);
}

int push_game_and_words(lua_State *L)
{
    const script_run *run = lua_touserdata(L, 1);
    lua_rawgeti(L, LUA_REGISTRYINDEX, run->function);
    lua_getfield(L, LUA_REGISTRYINDEX, GAME_OBJECT);
    for (const char *word = run->data; *(word += strspn(word, " \t"));) {
        size_t length = strcspn(word, " \t");
        luaL_checkstack(L, 1, "too many arguments");
        lua_pushlstring(L, word, length);
        word += length;
    }
    return lua_gettop(L) - 1;
}

/* Runs protected, since even making the coroutine can run out of memory. */
static int make_coroutine(lua_State *L)
{
    script_run *run = lua_touserdata(L, 1);
    lua_State *thread = lua_newthread(L);
    run->reference = luaL_ref(L, LUA_REGISTRYINDEX);
    run->thread = thread;

    int count = run->prepare(L);
    if (!lua_checkstack(thread, count))
        return luaL_error(L, "too many arguments");
    lua_xmove(L, thread, count);
    return 0;
}

void run_drop(dama_setup *setup, script_run *run)
{
    if (run->thread)
        luaL_unref(setup->box.L, LUA_REGISTRYINDEX, run->reference);
    dama_game_free(run->search.game);
    run->thread = NULL;
    run->search.game = NULL;
}

static dama_script_status go_on(dama_setup *setup, script_run *run, int arguments, dama_error *err)
{
    int results = 0;
    setup->box.where = run->source;
    setup->box.watch = run->watch;
    setup->game.run = run;
    sandbox_enter(&setup->box, run->seconds_left);
    int status = lua_resume(run->thread, NULL, arguments, &results);
    run->seconds_left = sandbox_leave(&setup->box);
    setup->box.watch = (sandbox_watch){ 0 };
    setup->game.run = NULL;
    if (status == LUA_YIELD)
        return DAMA_SCRIPT_SEARCHING;

    bool good = status == LUA_OK ? !run->conclude || run->conclude(run, results, err)
                                 : script_failure(run->thread, status, run->source, err);
    run_drop(setup, run);
    return good ? DAMA_SCRIPT_DONE : DAMA_SCRIPT_FAILED;
}

dama_script_status run_start(dama_setup *setup, script_run *run, dama_error *err)
{
    setup->box.where = run->source;
    run->seconds_left = run->library ? HUGE_VAL : SANDBOX_SECONDS;
    if (sandbox_call(&setup->box, make_coroutine, run, err))
        return go_on(setup, run, lua_gettop(run->thread) - 1, err);
    run_drop(setup, run);
    return DAMA_SCRIPT_FAILED;
}

dama_script_status run_resume(dama_setup *setup, script_run *run, dama_error *err)
{
    return go_on(setup, run, 0, err);
}

/* Keeps its engine from one search to the next. */
typedef struct searcher {
    const dama_level *level;
    dama_engine *engine;
    dama_lines lines;
} searcher;

static bool search_here(searcher *s, script_run *run, dama_error *err)
{
    script_search *wanted = &run->search;
    dama_request request = { run->seed, wanted->analyse, .limits = &wanted->level.limits,
                             .interrupted = watch_has_expired, .context = &run->watch };
    if (s->level != wanted->named) {
        dama_engine_free(s->engine);
        s->engine = dama_engine_new(dama_game_variant(wanted->game), &wanted->level);
        s->level = wanted->named;
    }
    free(s->lines.items);
    if (!lines_collect(&s->lines, &request, wanted->lines ? wanted->lines : 1) || !s->engine)
        return dama_fail(err, "out of memory");
    if (run->library && dama_tablebase_wanted(wanted->level.tablebase, wanted->game))
        dama_tablebase_prepare(wanted->level.tablebase, dama_game_rule_set(wanted->game),
                               watch_has_expired, &run->watch);
    wanted->found = &s->lines;
    if (!dama_engine_search(s->engine, wanted->game, &request, &wanted->best, err))
        return false;
    const char *note = dama_engine_note(s->engine, NULL);
    if (note)
        run->table->message(run->table->context, note);
    return true;
}

bool run_in_place(dama_setup *setup, script_run *run, dama_error *err)
{
    searcher s = { 0 };
    bool has_turn = sandbox_take(&setup->box, run->watch);
    run->is_in_place = true;
    dama_script_status status = has_turn ? run_start(setup, run, err) : DAMA_SCRIPT_DONE;
    while (has_turn && status == DAMA_SCRIPT_SEARCHING) {
        sandbox_release(&setup->box);
        bool found = search_here(&s, run, err);
        has_turn = sandbox_take(&setup->box, run->watch);
        if (has_turn)
            status = found ? run_resume(setup, run, err) : DAMA_SCRIPT_FAILED;
    }
    if (!has_turn)
        run->thread = NULL; /* it stays in the Lua state, which another thread has */
    run_drop(setup, run);
    if (has_turn)
        sandbox_release(&setup->box);
    dama_engine_free(s.engine);
    free(s.lines.items);
    return status != DAMA_SCRIPT_FAILED;
}

typedef struct scratch_game {
    dama_game *game;
    void (*message)(void *context, const char *text);
    void *context;
} scratch_game;

static const dama_game *scratch_position(void *context)
{
    return ((const scratch_game *)context)->game;
}

static bool scratch_play(void *context, const char *text, dama_error *err)
{
    dama_game *game = ((scratch_game *)context)->game;
    dama_move move;
    if (dama_game_outcome(game).result != DAMA_ONGOING)
        return dama_fail(err, "the game is over");
    return dama_move_read(dama_game_turn(game), text, &move, err) &&
           dama_game_play(game, &move, err);
}

static bool scratch_undo(void *context)
{
    dama_game *game = ((scratch_game *)context)->game;
    return dama_game_ply(game) && dama_game_seek(game, dama_game_ply(game) - 1);
}

static void scratch_message(void *context, const char *text)
{
    const scratch_game *scratch = context;
    scratch->message(scratch->context, text);
}

bool run_on_copy(dama_setup *setup, script_run *run, const dama_game *game,
                 void (*message)(void *context, const char *text), void *context, dama_error *err)
{
    scratch_game scratch = { dama_game_copy(game), message, context };
    dama_script_table table = { &scratch, scratch_position, scratch_play, scratch_undo,
                                scratch_message };
    run->table = &table;
    bool done = scratch.game ? run_in_place(setup, run, err) : dama_fail(err, "out of memory");
    run->table = NULL;
    dama_game_free(scratch.game);
    return done;
}
