/* Reading the command line: what it asks for, whether that makes sense, and its help. */
#ifndef DAMA_FRONTENDS_COMMAND_H
#define DAMA_FRONTENDS_COMMAND_H

#include "tools/tool.h"

/* Its strings are borrowed from argv. */
typedef struct command {
    const tool *tool; /* NULL to play, and then the only word is a file to open */
    options options;
    size_t config_count;
} command;

/* False if a flag or the command is unknown. Call command_free() either way. */
bool command_read(command *c, int argc, char **argv, dama_error *err);
/* Reads the flags' values, and refuses the words and flags that do not go with the command. */
bool command_check(command *c, dama_error *err);
void command_print_help(const command *c);
void command_free(command *c);

#endif
