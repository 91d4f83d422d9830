#include "timed_search.h"

#include "support/clock.h"
#include "support/memory.h"

bool strength_choose(strength *chosen, const dama_setup *setup, const dama_variant *variant,
                     const char *name, dama_error *err)
{
    const dama_level *level = dama_setup_analyst(setup, variant, name, err);
    if (!level)
        return false;
    int threads = chosen->level.threads, megabytes = chosen->level.hash_megabytes;
    *chosen = (strength){ *level };
    chosen->level.threads = threads;
    chosen->level.hash_megabytes = megabytes;
    if (level != dama_setup_analyst(setup, variant, NULL, NULL))
        chosen->caps = (dama_limits){ .depth = level->limits.depth, .nodes = level->limits.nodes };
    return true;
}

bool strength_from_flags(strength *chosen, const dama_setup *setup, const dama_variant *variant,
                         const options *o, dama_error *err)
{
    const dama_level *level = dama_setup_analyst(setup, variant, option_text(o, "level"), err);
    if (!level)
        return false;
    chosen->level.threads = (int)option_number(o, "threads", (uint64_t)level->threads);
    chosen->level.hash_megabytes = (int)option_number(o, "hash", (uint64_t)level->hash_megabytes);
    return strength_choose(chosen, setup, variant, level->name, err);
}

typedef struct timing {
    const dama_request *request;
    const move_timer *timer;
    bool has_answer, deep_enough;
} timing;

static bool is_time_up(void *context)
{
    const timing *t = context;
    if (t->request->interrupted && t->request->interrupted(t->request->context))
        return true;
    return t->deep_enough ||
           (t->has_answer && clock_now() - t->timer->started >= t->timer->budget.hard);
}

static void note_depth(void *context, const dama_line *line)
{
    timing *t = context;
    if (t->request->report)
        t->request->report(t->request->context, line);
    t->has_answer = true;
    t->deep_enough = clock_now() - t->timer->started >= t->timer->budget.soft;
}

bool timed_search(dama_engine *engine, const dama_game *game, const dama_request *request,
                  const move_timer *timer, dama_line *best, dama_error *err)
{
    dama_request wrapped = *request;
    wrapped.interrupted = is_time_up;
    wrapped.report = note_depth;
    wrapped.context = &(timing){ request, timer };
    return dama_engine_search(engine, game, &wrapped, best, err);
}

dama_engine *warm_engine_new(const dama_variant *variant, const dama_level *level, dama_error *err)
{
    dama_engine *engine = allocated(dama_engine_new(variant, level));
    dama_game *game = allocated(dama_game_new(variant, DAMA_STANDARD, NULL));
    dama_request request = { .limits = &(dama_limits){ .depth = 1 } };
    dama_line line;
    bool warm = dama_engine_search(engine, game, &request, &line, err);
    dama_game_free(game);
    if (warm)
        return engine;
    dama_engine_free(engine);
    return NULL;
}
