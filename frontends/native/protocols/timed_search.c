#include "timed_search.h"

#include "native/printing.h"

#include "support/memory.h"

#include <dama/private/choose.h>

#include <glib.h>
#include <stdatomic.h>

bool strength_choose(strength *chosen, const dama_setup *setup, const dama_variant *variant,
                     const char *name, dama_error *err)
{
    const dama_level *level = dama_setup_analyst(setup, variant, name, err);
    if (!level)
        return false;
    dama_level before = chosen->level.name ? chosen->level : *level;
    *chosen = (strength){ *level };
    chosen->level.threads = before.threads;
    chosen->level.hash_megabytes = before.hash_megabytes;
    if (level != dama_setup_analyst(setup, variant, NULL, NULL))
        chosen->caps = (dama_limits){ .depth = level->limits.depth, .nodes = level->limits.nodes };
    return true;
}

struct timed_engine {
    const dama_variant *variant;
    const dama_level *level;
    dama_engine *engine;
    GThread *table_builder; /* NULL until one is needed */
    dama_rule_set rule_set; /* of its tables */
    atomic_bool closing;
};

timed_engine *timed_engine_new(const dama_variant *variant, const dama_level *level)
{
    timed_engine *e = g_new(timed_engine, 1);
    *e = (timed_engine){ variant, level, allocated(dama_engine_new(variant, level)) };
    return e;
}

void timed_engine_free(timed_engine *e)
{
    if (!e)
        return;
    e->closing = true;
    if (e->table_builder)
        g_thread_join(e->table_builder);
    dama_engine_free(e->engine);
    g_free(e);
}

bool timed_engine_warm_up(timed_engine *e, dama_error *err)
{
    dama_game *game = allocated(dama_game_new(e->variant, DAMA_STANDARD, NULL));
    dama_request request = { .analyse = true, .limits = &(dama_limits){ .depth = 1 } };
    dama_line line;
    bool warm = dama_engine_search(e->engine, game, &request, &line, err);
    dama_game_free(game);
    return warm;
}

static bool is_closing(void *context)
{
    return ((timed_engine *)context)->closing;
}

static void *build_tables(void *context)
{
    timed_engine *e = context;
    dama_tablebase_prepare(e->level->tablebase, e->rule_set, is_closing, e);
    return NULL;
}

/* A search by nodes or depth alone waits for the tables, so that it can be repeated. */
static void provide_tables(timed_engine *e, const dama_game *game, const dama_request *request,
                           budget time)
{
    const dama_limits *limits = request->limits ? request->limits : &e->level->limits;
    if (e->table_builder || !dama_tablebase_wanted(e->level->tablebase, game))
        return;
    e->rule_set = dama_game_rule_set(game);
    if (isinf(time.hard) && (limits->nodes || limits->depth))
        dama_tablebase_prepare(e->level->tablebase, e->rule_set, request->interrupted,
                               request->context);
    else /* if there is no thread to be had, it plays without them */
        e->table_builder = g_thread_try_new("tables", build_tables, e, NULL);
}

bool timed_search(timed_engine *e, const dama_game *game, const dama_request *request,
                  move_timer *timer, dama_line *best, dama_error *err)
{
    provide_tables(e, game, request, timer->budget);
    bool found = dama_engine_search_timed(e->engine, game, request, timer, best, err);
    print_table_notes(e->level->tablebase);
    const char *note = dama_engine_note(e->engine, NULL);
    if (note)
        complain("%s", note);
    return found;
}
