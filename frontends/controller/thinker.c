#include "thinker.h"

static bool is_stopped(void *context)
{
    const thinker *t = context;
    return t->thread.stop;
}

static void think(void *context)
{
    thinker *t = context;
    dama_request request = {
        .seed = t->seed, .limits = &t->limits, .interrupted = is_stopped, .context = t
    };
    t->succeeded = dama_engine_search(t->engine, t->game, &request, &t->line, &t->err);
}

bool thinker_start(thinker *t, dama_engine *engine, const dama_game *game, dama_limits limits,
                   uint64_t seed, dama_error *err)
{
    t->engine = engine;
    t->limits = limits;
    t->seed = seed;
    t->game = engine ? dama_game_copy(game) : NULL;
    if (t->game && background_start(&t->thread, think, t))
        return true;
    dama_game_free(t->game);
    return dama_fail(err, "there is not enough memory to think");
}

void thinker_hurry(thinker *t)
{
    t->thread.stop = true;
}

const dama_line *thinker_finish(thinker *t, dama_error *err)
{
    background_finish(&t->thread);
    dama_game_free(t->game);
    if (!t->succeeded)
        dama_fail(err, "%s", t->err.message);
    return t->succeeded ? &t->line : NULL;
}
