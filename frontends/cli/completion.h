/* What Tab offers, which depends on the command that the line starts with. */
#ifndef DAMA_CLI_COMPLETION_H
#define DAMA_CLI_COMPLETION_H

#include "input.h"

/* Its context is a screen. */
input_completer list_completions;

#endif
