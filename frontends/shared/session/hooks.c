#include "hooks.h"

#include "shared/text/i18n.h"

#include "support/array.h"
#include "support/strbuf.h"

#include <string.h>

/* A hook could otherwise go round for ever by way of the computer's replies. */
enum {
    MOVES_BETWEEN_INPUTS = 1000
};

typedef struct occurrence {
    uint64_t hooks; /* those still to run */
    uint64_t causes;
    size_t ply;
    char *arguments;
} occurrence;

void hooks_clear(hooks *h)
{
    while (h->count)
        free(h->queue[--h->count].arguments);
    free(h->queue);
    h->queue = NULL;
    h->capacity = 0;
}

void hooks_allow_moves(hooks *h)
{
    h->moves_left = MOVES_BETWEEN_INPUTS;
}

bool hooks_spend_move(hooks *h, dama_error *err)
{
    if (!h->moves_left)
        return dama_fail(err, "%s", _("scripts are stopped from playing until you do something"));
    h->moves_left--;
    return true;
}

void hooks_queue(hooks *h, const dama_setup *setup, dama_event kind, size_t ply, const char *first,
                 const char *second)
{
    uint64_t causes = h->running ? h->causes : 0;
    uint64_t waiting = dama_script_hooks(setup, kind) & ~causes;
    if (waiting)
        ARRAY_PUSH(h->queue, h->count, h->capacity) =
            (occurrence){ waiting, causes, ply, strf("%s %s", first, second) };
}

void hooks_forget_after(hooks *h, size_t ply)
{
    while (h->count && h->queue[h->count - 1].ply > ply)
        free(h->queue[--h->count].arguments);
}

dama_script_status hooks_run_next(hooks *h, dama_setup *setup, const dama_script_table *table,
                                  dama_error *err)
{
    occurrence *next = h->queue;
    int hook = __builtin_ctzll(next->hooks);
    autofree char *arguments = strf("%s", next->arguments);
    h->causes = next->causes | UINT64_C(1) << hook;
    h->running = true;

    next->hooks &= next->hooks - 1;
    if (!next->hooks) {
        free(next->arguments);
        memmove(next, next + 1, --h->count * sizeof *next);
    }
    return dama_script_hook(setup, hook, table, arguments, err);
}
