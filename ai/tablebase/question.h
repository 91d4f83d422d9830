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
    dama_verdict enough; /* optional: a search stops once its best line has this verdict */
} question;

/* Each of these fails only if a search does. */

/* By whatever tables there are, or soon will be. */
bool question_answer(const question *q, dama_tablebase *tablebase, dama_line *best);
/* By those in view. */
bool question_answer_in(const question *q, tablebase_view view, dama_line *best);
/* The same, for a position that they do not hold. */
bool question_approach(const question *q, tablebase_view view, dama_line *best);
/* By a search, whose lines get their verdicts. */
bool question_search(const question *q, tablebase_view view, dama_line *best);
/* The same with few nodes, for one line, and with no reports. */
bool question_glance(const question *q, tablebase_view view, dama_line *best);

static inline void question_report(const question *q, const dama_line *line)
{
    if (q->request.report)
        q->request.report(q->request.context, line);
}

#endif
