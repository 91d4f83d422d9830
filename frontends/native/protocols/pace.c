#include "pace.h"

#include "support/clock.h"

typedef struct paced {
    const dama_request *request;
    const pace *pace;
    bool has_answer, deep_enough;
} paced;

static bool is_time_up(void *context)
{
    const paced *p = context;
    if (p->request->interrupted && p->request->interrupted(p->request->context))
        return true;
    return p->deep_enough ||
           (p->has_answer && clock_now() - p->pace->started >= p->pace->budget.hard);
}

static void note_depth(void *context, const dama_line *line)
{
    paced *p = context;
    if (p->request->report)
        p->request->report(p->request->context, line);
    p->has_answer = true;
    p->deep_enough = clock_now() - p->pace->started >= p->pace->budget.soft;
}

bool paced_search(dama_engine *engine, const dama_game *game, const dama_request *request,
                  const pace *p, dama_line *best, dama_error *err)
{
    dama_request wrapped = *request;
    wrapped.interrupted = is_time_up;
    wrapped.report = note_depth;
    wrapped.context = &(paced){ request, p };
    return dama_engine_search(engine, game, &wrapped, best, err);
}

dama_engine *warm_engine_new(const dama_variant *variant, const dama_level *level, dama_error *err)
{
    dama_engine *engine = dama_engine_new(variant, level);
    dama_game *game = dama_game_new(variant, DAMA_STANDARD, NULL);
    dama_request request = { .limits = &(dama_limits){ .depth = 1 } };
    dama_line line;
    bool warm = engine && game ? dama_engine_search(engine, game, &request, &line, err)
                               : dama_fail(err, "out of memory");
    dama_game_free(game);
    if (warm)
        return engine;
    dama_engine_free(engine);
    return NULL;
}
