/* A match, for the tools that play one. */
#ifndef DAMA_MATCH_MATCH_H
#define DAMA_MATCH_MATCH_H

#include "scoreboard.h"

#include "native/files/pdn_save.h"

/* Reads the terms from the flags, for two PLAYERs. On failure the task's error says why. */
bool match_settle(match_terms *terms, const task *t, const char *first, const char *second);

/* Plays the games that `board` plans, with progress, and adds them to it and to any `output`. */
bool match_play(scoreboard *board, const GPtrArray *openings, int jobs, pdn_appender output,
                dama_error *err);

#endif
