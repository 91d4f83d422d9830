/* What the command line asks for, whether it makes sense, and its help. */
#ifndef DAMA_FRONTENDS_COMMAND_H
#define DAMA_FRONTENDS_COMMAND_H

#include "loader.h"
#include "tools/tool.h"

/* With neither a tool nor a protocol, it is to play. */
typedef struct command {
    const tool *tool;
    const protocol *protocol;
    const char *file; /* a saved game to open, or NULL */
    bool wants_help;
} command;

/* Borrows from `o`. False if its first word is neither a command nor a file. */
bool command_read(command *c, const options *o, dama_error *err);
/* Refuses the words and flags that do not go with it. */
bool command_check(const command *c, const options *o, dama_error *err);
void command_print_help(const command *c);

#endif
