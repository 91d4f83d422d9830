/* The games of a file, as --variant, --encoding and --game choose them. */
#ifndef DAMA_TOOLS_RECORDS_INPUT_H
#define DAMA_TOOLS_RECORDS_INPUT_H

#include "native/files/pdn_file.h"
#include "tools/tool.h"

// clang-format off
#define INPUT_FLAGS \
    { "variant", "NAME", "the game, whatever the file says" }, \
    { "encoding", "NAME", "the file's encoding, as iconv names it, if the guess is wrong" }, \
    { "game", "N", "only this one of a file's games, counting from 1", TAKES_NUMBER, 1, INT64_MAX }
// clang-format on

/* "-" is standard input. `extras` has only what no flag sets. Release with pdn_file_close() either
 * way. */
bool input_open(pdn_file *in, const task *t, const char *path, pdn_options extras);

/* Says on a line of its own, after `lead`, if the encoding was guessed or did not fit. */
void input_print_encoding(const pdn_file *in, FILE *out, const char *lead);

/* Says on standard error if the game's variant was guessed. */
void input_print_guess(const pdn_entry *entry);

#endif
