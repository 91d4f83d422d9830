/* The moves and notes of the line in view, as a frontend lists them. */
#ifndef DAMA_SESSION_LINE_H
#define DAMA_SESSION_LINE_H

#include "reviewing.h"

/* Sets `line`, `place`, `comment`, `notes`, `details` and `alternatives`. */
void line_describe(json_t *view, const cursor *c, const reviewing *r);

/* The move that led to `n`, as the view's `line` has it. The caller releases these three. */
json_t *line_move(const cursor *c, const node *n, const reviewing *r);
/* The players, the event and the like, by the names of their tags. */
json_t *line_details(const game_tree *tree);
/* What a reader sees of these notes. */
char *line_comment(const notes *list, const reviewing *r);
/* The command of the comments that are not shown now, or NULL. */
const char *line_hidden_command(const reviewing *r);

#endif
