/* The tools' JSON. A key keeps its name, type and unit in every release. */
#ifndef DAMA_TOOLS_JSON_H
#define DAMA_TOOLS_JSON_H

#include <dama/turn.h>

#include <jansson.h>

/* Jansson leaves out whatever it has no memory for, which would pass for a whole answer. After this
 * call the program ends instead, with a message, so no value that is built needs checking. */
void json_prepare(void);

/* Prints the object on one line, flushes it, and releases it. */
void print_json(json_t *object);

/* A string, even of a path that is not valid UTF-8; null for NULL. */
json_t *json_text(const char *text);
/* Null unless it is finite. */
json_t *json_finite(double number);
/* A string of digits, since many readers of JSON round a number of 64 bits. */
json_t *json_seed(uint64_t seed);
/* The texts of legal moves that are played one after another from `start`. */
json_t *json_moves(const dama_variant *variant, const dama_position *start, const dama_move *moves,
                   int count);

#endif
