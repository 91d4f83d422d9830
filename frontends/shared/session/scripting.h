/* Lua bindings and hooks at play. Their errors come as events. */
#ifndef DAMA_SESSION_SCRIPTING_H
#define DAMA_SESSION_SCRIPTING_H

#include "state.h"

void scripting_call(session *s, const dama_binding *binding, const char *arguments);
/* Runs the hooks that are due, until one waits for a search. */
void scripting_run_hooks(session *s);
/* Hands the script that is waiting its search's answer. */
void scripting_resume(session *s, const dama_line *line);

#endif
