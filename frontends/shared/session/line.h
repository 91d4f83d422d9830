/* The moves and notes of the line in view, as a frontend lists them. */
#ifndef DAMA_SESSION_LINE_H
#define DAMA_SESSION_LINE_H

#include "reviewing.h"

/* Sets `line`, `place`, `comment`, `alternatives` and `annotated`. */
void line_describe(json_t *view, const cursor *c, const reviewing *r);

#endif
