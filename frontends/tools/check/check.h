/* dama check-variant. The checks run in a child process, since a module may crash or hang. */
#ifndef DAMA_CHECK_CHECK_H
#define DAMA_CHECK_CHECK_H

#include "tools/progress.h"
#include "tools/tool.h"

#include <stdatomic.h>

/* Shared with the supervising process, which reports it if the child dies. */
typedef struct logbook {
    atomic_ulong heartbeat;
    dama_text stage, fen; /* what is being done, and to which position */
    progress_line line;
    bool finished;
    dama_error fault;
} logbook;

typedef struct checker {
    const task *task;
    logbook *log;
    const dama_setup *setup;
    const dama_variant *variant;
    bool quick;
    uint64_t random;
    dama_turn turn;
    size_t positions;
} checker;

/* supervisor.c: runs `work` in a child. False, with the task's error, if that finds a fault or is
 * one. */
bool supervise(const task *t, bool (*work)(const task *t, logbook *log));

/* check.c */
void begin_stage(checker *c, const char *stage);
/* Names the position that a fault or a crash would now be blamed on. */
void note_position(checker *c, const dama_position *position);
/* For the library's callbacks: shows that `log` is alive, and never interrupts. */
bool beat(void *log);
/* Returns false. */
bool fault(checker *c, const char *format, ...) DAMA_PRINTF(2, 3);
void report_stage(const checker *c, const char *format, ...) DAMA_PRINTF(2, 3);

/* Each returns false at the first fault. */
bool check_description(checker *c);
bool check_perfts(checker *c);
/* Leaves the position and its moves in `turn`. */
bool check_position(checker *c, const dama_position *position);
bool check_random_games(checker *c);
bool check_scattered_positions(checker *c);
bool survey_by_self_play(checker *c);

#endif
