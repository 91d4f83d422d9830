/* The terminal's commands, which are the list that the `bindings` query gives. */
#ifndef DAMA_CLI_BINDINGS_H
#define DAMA_CLI_BINDINGS_H

#include "shared/text/json.h"

/* The binding that `line` starts with, or NULL. */
const json_t *command_in(const json_t *bindings, const char *line);
/* The command that `action` is bound to, or its name if there is none. */
const char *command_for(const json_t *bindings, const char *action);
/* The command that `word` is a slip for, or NULL. */
const char *command_near(const json_t *bindings, const char *word);
void print_commands(const json_t *bindings);

#endif
