/* Lines from the player: edited at a prompt on a terminal, or plainly read from a pipe. */
#ifndef DAMA_CLI_INPUT_H
#define DAMA_CLI_INPUT_H

#include <dama/base.h>

typedef struct input input;

/* The words that could complete what has been typed. */
typedef struct completions {
    dama_text typed, common; /* `common` starts all those that fit */
    dama_text before;        /* the words that are already on the line */
    bool listing;            /* they are being printed */
    size_t count;
} completions;

void completions_offer(completions *found, const char *word);

typedef void input_completer(void *context, completions *found);

/* At a prompt, Ctrl-C is held back from now on, except while a line is being typed, where it
 * clears the line. NULL if memory runs out. */
input *input_new(input_completer *complete, void *context);
/* Accepts NULL. */
void input_free(input *in);
bool input_has_prompt(const input *in);

/* The next line without the space round it, valid until the next call. NULL at the end. */
const char *input_read(input *in, const char *prompt);
/* Makes the next call give the same line again. */
void input_put_back(input *in);
/* False if the lines came to an end because they could not be read. */
bool input_finish(const input *in, dama_error *err);

#endif
