/* What every frontend and tool prints: complaints, paragraphs that fit the terminal, and a review.
 */
#ifndef DAMA_NATIVE_PRINTING_H
#define DAMA_NATIVE_PRINTING_H

#include "shared/text/json.h"

#include <dama/base.h>

struct dama_tablebase;

/* A line on standard error, after the name of the program. */
void complain(const char *format, ...) DAMA_PRINTF(1, 2);
/* Complains of what has gone wrong with the endgame tables. Accepts NULL. */
void print_table_notes(struct dama_tablebase *tablebase);

/* In lines that fit, each after `indent`. */
void print_wrapped(const char *indent, const char *format, ...) DAMA_PRINTF(2, 3);
/* Numbered moves on one line, of which `margin` columns are taken. "..." stands for the rest. */
void print_moves(const char *moves, size_t margin);

/* A view's `review` that is ready: its graph, its totals and its numbered list of moves. */
void print_review(const json_t *review);
/* The answer to the query "progress": the rating, its graph and the totals. */
void print_progress(const json_t *progress);
/* One of a review's `moves`, with `number` unless that is 0. */
void print_reviewed_move(const json_t *move, size_t number);

#endif
