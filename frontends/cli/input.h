/* Lines from the player: edited and completed at a prompt on a terminal, or read from a pipe. */
#ifndef DAMA_CLI_INPUT_H
#define DAMA_CLI_INPUT_H

#include "screen.h"

#include <histedit.h>

typedef struct input {
    screen *screen;   /* which Tab asks what to offer */
    EditLine *editor; /* NULL without a terminal */
    History *history;
    const char *prompt;
    char *line;
    size_t capacity;
    int failure; /* the errno that ended the reading, or 0 */
} input;

/* At a prompt, Ctrl-C is held back from now on, except while a line is being typed, where it
 * clears the line. */
void input_open(input *in, screen *s);
void input_close(input *in);

/* The next line without the space round it, valid until the next call. NULL at the end. */
const char *input_read(input *in, const char *prompt);

#endif
