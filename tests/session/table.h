/* A controller with a view that writes down what it is shown. Each test has one. */
#ifndef DAMA_TESTS_CONTROLLER_TABLE_H
#define DAMA_TESTS_CONTROLLER_TABLE_H

#include "../support/testing.h"

#include "controller/study.h"

#include <semaphore.h>

typedef struct table {
    controller *c;
    launch launch;
    dama_text script;
    const char *configs[2];
    sem_t woken;
    double now;
    int seen[EVENT_ERROR + 1];       /* how many events, by kind */
    dama_text last[EVENT_ERROR + 1]; /* the text of the latest */
    dama_text messages;              /* every EVENT_MESSAGE, each followed by ';' */
    dama_error err;
} table;

/* Starts a game at level easy. `words` are as for the action "new". `fen` and `script` may be NULL.
 * The level "endless" thinks until it is stopped, and hints are quick. */
table *table_open(const char *words, const char *fen, const char *script);
/* For a suite's .fini. */
void table_close(void);
/* Replaces the script on disk. */
void table_write_script(table *t, const char *script);

/* Waits until the computer has nothing more to think about. */
void table_settle(table *t);
/* Plays moves that are separated by spaces, and waits for nothing. */
void table_play(table *t, const char *moves);
bool table_act(table *t, action which);
/* Runs the function that the script bound to the command `key`. */
void table_call(table *t, const char *key, const char *arguments);

size_t table_ply(const table *t);
dama_outcome table_outcome(const table *t);
/* All of them, numbered. */
dama_text table_moves(const table *t);
dama_text table_fen(const table *t);
int cell_named(const dama_variant *variant, const char *name);

#endif
