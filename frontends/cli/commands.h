/* Carrying out a line that was typed: a command, a move or an answer. */
#ifndef DAMA_CLI_COMMANDS_H
#define DAMA_CLI_COMMANDS_H

#include "screen.h"

/* The binding that `line` starts with, or NULL. */
const json_t *command_in(const json_t *bindings, const char *line);
/* Returns false if it asks to leave. */
bool take_line(screen *s, const char *line);

/* With the home folder in place of a leading ~. For g_free(). */
char *with_home(const char *path);

#endif
