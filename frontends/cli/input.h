/* Lines from the player: edited at a prompt on a terminal, or plainly read from a pipe. */
#ifndef DAMA_CLI_INPUT_H
#define DAMA_CLI_INPUT_H

#include <glib.h>
#include <stdbool.h>

typedef struct input input;

/* Adds to `words` what may follow `before` on a line. Those that do not begin as `typed` does are
 * passed over. Each is for g_free(). */
typedef void input_completer(void *context, const char *before, const char *typed,
                             GPtrArray *words);

/* At a prompt, Ctrl-C is held back from now on, except while a line is being typed, where it
 * clears the line. */
input *input_new(input_completer *complete, void *context);
void input_free(input *in);
bool input_has_prompt(const input *in);

/* The next line without the space round it, valid until the next call. NULL at the end. */
const char *input_read(input *in, const char *prompt);
/* The errno that ended the reading, or 0. */
int input_failure(const input *in);

#endif
