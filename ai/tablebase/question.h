/* Finding a move with the tables and the search together. */
#ifndef DAMA_AI_TABLEBASE_QUESTION_H
#define DAMA_AI_TABLEBASE_QUESTION_H

#include "view.h"

#include <dama/engine.h>

/* One call of dama_engine_search(). */
typedef struct question {
    const dama_game *game;
    dama_request request; /* its limits are never NULL */
    double started;
    /* Runs a search for a question like this one. */
    bool (*search)(const struct question *q, tablebase_view view, dama_line *best);
    dama_engine *engine;
    dama_error *err;
} question;

/* Each of these fails only if a search does. By whatever tables there are, or soon will be: */
bool question_answer(const question *q, dama_tablebase *tablebase, dama_line *best);
/* by those in view, if they hold the position, and otherwise by the next: */
bool question_answer_in(const question *q, tablebase_view view, dama_line *best);
/* by a search, whose lines get their verdicts. */
bool question_search(const question *q, tablebase_view view, dama_line *best);

static inline void question_report(const question *q, const dama_line *line)
{
    if (q->request.report)
        q->request.report(q->request.context, line);
}

#endif
