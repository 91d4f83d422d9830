/* The actions that Lua can bind: the session's, and those that a frontend carries out itself. */
#ifndef DAMA_SESSION_BINDABLE_H
#define DAMA_SESSION_BINDABLE_H

#include <dama/private/setup.h>

/* Ends in NULL. */
const char *const *action_names(void);

/* Its own line of help, or else its action's, translated. */
const char *binding_help(const dama_binding *binding);

#endif
