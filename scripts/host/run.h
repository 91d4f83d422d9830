/* Running a Lua function, as a coroutine that yields when it wants a search. */
#ifndef DAMA_HOST_RUN_H
#define DAMA_HOST_RUN_H

#include "parts.h"

/* The setup that any thread may run functions of, by taking turns. */
dama_setup *setup_to_run(const dama_setup *setup);

/* Makes the run's coroutine and starts it. The caller has taken the sandbox, and may give it up
 * while the run waits for a search. */
dama_script_status run_start(dama_setup *setup, script_run *run, dama_error *err);
/* Goes on, once the run has the answer to its search. */
dama_script_status run_resume(dama_setup *setup, script_run *run, dama_error *err);
/* Releases what a run holds, whether or not it is over. */
void run_drop(dama_setup *setup, script_run *run);

/* Takes the sandbox, and runs to the end, doing any searches on this thread. A run whose watch
 * expires while it waits for the sandbox is left undone, and has not failed. */
bool run_in_place(dama_setup *setup, script_run *run, dama_error *err);
/* The same, with a copy of `game` in which it can play and undo as it likes. */
bool run_on_copy(dama_setup *setup, script_run *run, const dama_game *game,
                 void (*message)(void *context, const char *text), void *context, dama_error *err);

/* For a run's `prepare`: pushes its function, the game, and each word of its `data`. */
int push_game_and_words(lua_State *L);

#endif
