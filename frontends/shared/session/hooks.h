/* What Lua hooks have yet to hear of. They wait in a queue, so that scripts never nest. */
#ifndef DAMA_SESSION_HOOKS_H
#define DAMA_SESSION_HOOKS_H

#include <dama/private/script.h>

/* Start from { 0 }, and release with hooks_clear(). */
typedef struct hooks {
    struct occurrence *queue;
    size_t count, capacity;
    bool running;      /* a script is */
    uint64_t causes;   /* the hooks that brought it about, and so will not hear what it does */
    size_t moves_left; /* that scripts may play or undo before the player next does something */
} hooks;

void hooks_clear(hooks *h);
/* For whenever the player acts. */
void hooks_allow_moves(hooks *h);
/* For before a script plays or undoes a move. */
bool hooks_spend_move(hooks *h, dama_error *err);

void hooks_queue(hooks *h, const dama_setup *setup, dama_event kind, size_t ply, const char *first,
                 const char *second);
/* Hooks are not told of what was taken back before they could hear of it. */
void hooks_forget_after(hooks *h, size_t ply);
/* Runs the first hook of a queue that is not empty. */
dama_script_status hooks_run_next(hooks *h, dama_setup *setup, const dama_script_table *table,
                                  dama_error *err);

#endif
