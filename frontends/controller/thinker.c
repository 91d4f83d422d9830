#include "thinker.h"

static bool is_stopped(void *context)
{
    const thinker *t = context;
    return t->stop;
}

static void *think(void *context)
{
    thinker *t = context;
    dama_request request = {
        .seed = t->seed, .limits = &t->limits, .interrupted = is_stopped, .context = t
    };
    t->succeeded = dama_engine_search(t->engine, t->game, &request, &t->line, &t->err);
    t->done = true;
    if (t->wake)
        t->wake(t->context);
    return NULL;
}

bool thinker_start(thinker *t, dama_engine *engine, const dama_game *game, dama_limits limits,
                   uint64_t seed, dama_error *err)
{
    t->engine = engine;
    t->limits = limits;
    t->seed = seed;
    t->stop = false;
    t->done = false;
    t->game = engine ? dama_game_copy(game) : NULL;
    t->busy = t->game && pthread_create(&t->thread, NULL, think, t) == 0;
    if (!t->busy)
        dama_game_free(t->game);
    return t->busy || dama_fail(err, "there is not enough memory to think");
}

void thinker_hurry(thinker *t)
{
    t->stop = true;
}

const dama_line *thinker_finish(thinker *t, dama_error *err)
{
    pthread_join(t->thread, NULL);
    dama_game_free(t->game);
    t->busy = false;
    if (!t->succeeded)
        dama_fail(err, "%s", t->err.message);
    return t->succeeded ? &t->line : NULL;
}
