#include "hooks.h"

#include "native/printing.h"

#include "support/memory.h"
#include "support/names.h"
#include "support/strbuf.h"

#include <dama/private/turn.h>

static char *arguments_for(dama_event event, const dama_game *game)
{
    dama_outcome outcome = dama_game_outcome(game);
    size_t ply = dama_game_ply(game);
    if (event == DAMA_ON_GAME_END)
        return strf("%s %s", result_names[outcome.result], reason_names[outcome.reason]);
    const dama_position *before = &dama_game_at(game, ply - 1)->position;
    const dama_move *move = &dama_game_at(game, ply)->move;
    return strf("%s %s", dama_move_write_at(dama_game_variant(game), before, move).text,
                side_names[before->turn]);
}

static void print_line(void *out, const char *text)
{
    fprintf(out, "%s\n", text);
}

void hooks_tell(match_hooks *hooks, dama_event event, const dama_game *game)
{
    uint64_t waiting = hooks ? dama_script_hooks(hooks->setup, event) & ~hooks->failed : 0;
    autofree char *arguments = waiting ? arguments_for(event, game) : NULL;
    for (; waiting; waiting &= waiting - 1) {
        int hook = __builtin_ctzll(waiting);
        uint64_t bit = UINT64_C(1) << hook;
        dama_error err;
        if (!dama_script_notify(hooks->setup, hook, game, arguments, print_line, hooks->out,
                                &err) &&
            !(atomic_fetch_or(&hooks->failed, bit) & bit))
            complain("%s (the match goes on without this hook)", err.message);
    }
}
