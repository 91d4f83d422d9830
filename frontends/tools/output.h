/* What the tools print: results, as JSON or as text, and their progress.
 * A JSON key keeps its name, type and unit in every release. */
#ifndef DAMA_TOOLS_OUTPUT_H
#define DAMA_TOOLS_OUTPUT_H

#include "native/printing.h"

#include <dama/turn.h>

/* Prints the object on one line, flushes it, and releases it. */
void print_json(json_t *object);
/* The same, or unless `json` is set the text in its place. */
void print_either(bool json, json_t *object, const char *format, ...) DAMA_PRINTF(3, 4);

/* Sets a field of `object`, or with a path such as "search.prune" of the objects within it. */
void set_by_path(json_t *object, const char *path, int value);
/* Prints objects of whole numbers as a Lua table, on a line that is indented `depth` times. */
void print_lua(json_t *value, int depth);
/* Prints the call that gives a level those fields in one variant. */
void print_level(const char *level, const dama_variant *variant, json_t *fields);

/* A string, even of a path that is not valid UTF-8; null for NULL. */
json_t *json_text(const char *text);
/* Null unless it is finite. */
json_t *json_finite(double number);
/* A string of digits, since many readers of JSON round a number of 64 bits. */
json_t *json_seed(uint64_t seed);
/* The texts of legal moves that are played one after another from `start`. */
json_t *json_moves(const dama_variant *variant, const dama_position *start, const dama_move *moves,
                   int count);

/* One line on a terminal, written over a few times a second. Start from { 0 }. */
typedef struct progress_line {
    double shown_at;
} progress_line;

/* Does nothing unless standard error is a terminal, and the line is old or cleared. */
void progress_show(progress_line *line, const char *format, ...) DAMA_PRINTF(2, 3);
/* To be called before anything else is printed. */
void progress_clear(progress_line *line);

#endif
