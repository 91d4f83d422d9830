/* Tests as transcripts of the session protocol. Steps are separated by " | ":
 *
 *   32-28 19-23      moves
 *   undo, new black  an action and its argument, which must be carried out; !undo must be refused
 *   {'action':...}   the same as JSON, with ' for "
 *   wait, +2.5       finishes every job; lets so many seconds pass
 *   restart          as if the program were left and run again with --resume
 *   file NAME TEXT   writes a file; "config.lua" is the script
 *   disk full, disk free
 *   KEY=VALUE        an expectation; with ~ in place of =, that it contains the value; with a !
 *                    before either, the opposite. What is missing has the value "".
 *
 * A key is a path into the view, as in strips.0.clock, or starts with one of: `reply`, the last;
 * `event.KIND`, the last of that kind; `count.KIND`; `said`, all messages, each followed by ";";
 * `moves`, the line in view; `pdn`; `autosave`; `kept`, how many of those there are; `file.NAME`,
 * for NAME.pdn; and `cell.SQUARE`. */
#ifndef DAMA_TESTS_TRANSCRIPT_H
#define DAMA_TESTS_TRANSCRIPT_H

#include "../support/testing.h"
#include "fake_host.h"

#include "shared/text/json.h"

typedef struct transcript {
    const char *rule, *steps;
    const char *script;
    play_options flags;
    const char *start; /* the first request, if not a plain "start" */
} transcript;

/* Each begins in an empty home, at level easy unless it says otherwise. The level "endless" thinks
 * until it is hurried, and hints are quick. */
void play_transcripts(const transcript *rows, size_t count);

/* A session on `h` with that script, which may be NULL, in an empty home. */
void open_session(fake_host *h, const char *script);

#endif
