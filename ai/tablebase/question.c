#include "question.h"

#include "eval/evaluator.h"
#include "tablebase.h"

#include <stdlib.h>
#include <time.h>

enum {
    GLANCE_NODES = 200000
};

/* Stands between a search and the callbacks of the question that it serves. */
typedef struct relay {
    const question *asked;
    dama_tablebase *awaited; /* optional: the search gives way once these tables are built */
    bool gave_way, has_enough;
} relay;

static bool is_interrupted(const question *q)
{
    return q->request.interrupted && q->request.interrupted(q->request.context);
}

/* Only the tables give a score between the greatest evaluation and a win of known length. */
static dama_line with_verdict(dama_line line)
{
    if (abs(line.score) > EVALUATION_LIMIT && abs(line.score) <= DAMA_DECISIVE)
        line.verdict = line.score > 0 ? DAMA_WON : DAMA_LOST;
    return line;
}

static bool relay_interruption(void *context)
{
    relay *r = context;
    r->gave_way = r->awaited && !tablebase_is_coming(r->awaited, r->asked->game);
    return r->gave_way || r->has_enough || is_interrupted(r->asked);
}

static void relay_line(void *context, const dama_line *line)
{
    relay *r = context;
    dama_line copy = with_verdict(*line);
    r->has_enough |= copy.rank == 1 && copy.verdict && copy.verdict == r->asked->enough;
    question_report(r->asked, &copy);
}

static question through(relay *r)
{
    question q = *r->asked;
    q.request.interrupted = relay_interruption;
    q.request.report = relay_line;
    q.request.context = r;
    return q;
}

bool question_search(const question *q, tablebase_view view, dama_line *best)
{
    relay r = { q };
    question relayed = through(&r);
    if (!q->search(&relayed, view, best))
        return false;
    *best = with_verdict(*best);
    return true;
}

bool question_glance(const question *q, tablebase_view view, dama_line *best)
{
    dama_limits limits = *q->request.limits;
    question brief = *q;
    if (!limits.nodes || limits.nodes > GLANCE_NODES)
        limits.nodes = GLANCE_NODES;
    brief.request.limits = &limits;
    brief.request.report = NULL;
    brief.request.lines = 1;
    return question_search(&brief, view, best);
}

static bool answer_now(const question *q, dama_tablebase *tablebase, dama_line *best)
{
    tablebase_view view = tablebase_borrow(tablebase, q->game);
    bool done = question_answer_in(q, view, best);
    tablebase_give_back(tablebase, &view);
    return done;
}

/* While the position's tables are being built, a search by nodes or depth waits, so as to give the
 * same answer every time. One against a clock cannot: it starts, and gives way if they arrive. */
bool question_answer(const question *q, dama_tablebase *tablebase, dama_line *best)
{
    const dama_limits *limits = q->request.limits;
    bool waits = (limits->nodes || limits->depth) && limits->seconds <= 0;
    while (waits && tablebase_is_coming(tablebase, q->game) && !is_interrupted(q))
        nanosleep(&(struct timespec){ .tv_nsec = 1000000 }, NULL);

    if (!waits && tablebase_is_coming(tablebase, q->game)) {
        relay r = { q, tablebase };
        question meanwhile = through(&r);
        bool done = answer_now(&meanwhile, tablebase, best);
        if (!done || !r.gave_way || best->verdict)
            return done;
    }
    return answer_now(q, tablebase, best);
}
