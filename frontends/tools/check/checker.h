/* Running checks in a child process, since a module may crash or hang, and reporting on them. */
#ifndef DAMA_CHECK_CHECKER_H
#define DAMA_CHECK_CHECKER_H

#include "tools/tool.h"

#include <stdatomic.h>

/* It lies in shared memory, so that the parent can tell where the child was when it died. */
typedef struct checker {
    atomic_ulong heartbeat;
    char stage[32];
    dama_text fen; /* the position in hand, if any */
    progress_line line;
    bool finished;
    dama_error fault;

    /* The rest is the child's alone. */
    const task *task;
    const dama_setup *setup;
    const dama_variant *variant;
    bool quick;
    uint64_t random;
    dama_turn turn;
    size_t positions;
} checker;

/* False, with the task's error, if `checks` find a fault, crash or hang. */
bool checker_run(const task *t, void (*checks)(checker *c));

/* Records a fault, and returns false. */
#define fault(c, ...) dama_fail(&(c)->fault, __VA_ARGS__)

void begin_stage(checker *c, const char *stage);
void report_stage(checker *c, const char *format, ...) DAMA_PRINTF(2, 3);
/* Names the position in which a fault or a crash would now be reported. */
void note_position(checker *c, const dama_position *position);
/* For the library's callbacks: shows that the checker is alive, and never interrupts. */
bool heartbeat(void *context);

/* The stages, which return false at the first fault. */
bool check_description(checker *c);
bool check_random_games(checker *c);
bool check_scattered_positions(checker *c);
bool check_perfts(checker *c);
bool survey_by_self_play(checker *c);

/* What the first three do to each position. Leaves it and its moves in `turn`. */
bool check_position(checker *c, const dama_position *position);

#endif
