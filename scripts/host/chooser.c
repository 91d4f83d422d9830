#include "chooser.h"

#include "run.h"

#include "support/clock.h"

#include <dama/private/turn.h>

#include <string.h>

typedef struct lua_chooser {
    dama_chooser chooser; /* first, so that each converts to the other */
    dama_setup *setup;
    int function; /* a registry reference */
    const char *source;
} lua_chooser;

typedef struct choice_run {
    script_run run; /* likewise */
    dama_choice *choice;
} choice_run;

static int push_lines_and_game(lua_State *L)
{
    choice_run *c = lua_touserdata(L, 1);
    seed_randomness(L, &c->run);
    lua_rawgeti(L, LUA_REGISTRYINDEX, c->run.function);
    push_lines(L, dama_game_turn(c->choice->game), c->choice->lines);
    lua_getfield(L, LUA_REGISTRYINDEX, GAME_OBJECT);
    return 3;
}

/* The function gives a move, one of its lines, or nothing to leave it to the search. */
static int read_move(lua_State *L)
{
    const choice_run *c = lua_touserdata(L, 1);
    dama_move move;
    dama_error err;
    if (lua_istable(L, 2))
        lua_getfield(L, 2, "move");
    if (lua_type(L, -1) != LUA_TSTRING)
        script_error(L, NULL, "'choose' must return a move or one of its lines, not a %s",
                     luaL_typename(L, 2));
    if (!dama_move_read(dama_game_turn(c->choice->game), lua_tostring(L, -1), &move, &err))
        script_error(L, NULL, "'choose' returned %s: %s", lua_tostring(L, -1), err.message);
    c->choice->move = move;
    return 0;
}

static bool take_move(script_run *run, int results, dama_error *err)
{
    lua_State *L = sandbox_of(run->thread)->L;
    if (!results || lua_isnil(run->thread, -results))
        return true;
    lua_pop(run->thread, results - 1);
    lua_pushcfunction(L, read_move);
    lua_pushlightuserdata(L, run);
    lua_xmove(run->thread, L, 1);
    int status = lua_pcall(L, 2, 0, 0);
    bool taken = status == LUA_OK || script_failure(L, status, run->source, err);
    lua_settop(L, 0);
    return taken;
}

static void add_to_note(void *context, const char *text)
{
    dama_error *note = context, before = *note;
    dama_fail(note, "%s%s%s", before.message, *before.message ? "\n" : "", text);
}

static void choose(const dama_chooser *chooser, dama_choice *choice)
{
    const lua_chooser *own = (const lua_chooser *)chooser;
    const dama_turn *turn = dama_game_turn(choice->game);
    double started = clock_seconds(CLOCK_THREAD_CPUTIME_ID);
    choice_run c = {
        { own->function, own->source, push_lines_and_game, .conclude = take_move,
          .choosing = choice->level,
          .watch = { choice->is_due, choice->context, started + choice->grace,
                     "stopped, since the time for the move is up" },
          .seed = dama_hash_mix(choice->seed + dama_game_ply(choice->game),
                                dama_position_hash(&turn->position)) },
        choice,
    };
    dama_error err;
    choice->failed =
        !run_on_copy(own->setup, &c.run, choice->game, add_to_note, &choice->note, &err);
    if (!choice->failed)
        return;
    choice->ran_away = clock_seconds(CLOCK_THREAD_CPUTIME_ID) - started > choice->grace;
    dama_fail(&choice->note, "%s (%s plays its search's move%s)", err.message, choice->level->name,
              choice->ran_away ? " from now on" : "");
}

void choosers_attach(lua_State *L, levels *all)
{
    for (size_t i = 0; i < all->count; i++) {
        settings s = { 0 };
        levels_gather(all, all->defined[i], NULL, &s);
        if (s.values[SET_CHOOSE] <= 0)
            continue;
        lua_chooser *made = script_allocate(L, sizeof *made);
        size_t lines = s.sources[SET_LINES] ? (size_t)s.values[SET_LINES] : DAMA_MAX_LINES;
        *made = (lua_chooser){ { lines, choose },
                               (dama_setup *)sandbox_of(L),
                               (int)s.values[SET_CHOOSE],
                               s.sources[SET_CHOOSE] };
        all->defined[i]->chooser = &made->chooser;
    }
}
