#include "choose.h"

#include "support/clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LEAST_GRACE 0.05

static bool pass_on_interrupt(void *context)
{
    const dama_request *asked = &((const dama_lines *)context)->asked;
    return asked->interrupted && asked->interrupted(asked->context);
}

/* A line that is searched later can turn out better. */
static void keep_line(void *context, const dama_line *line)
{
    dama_lines *lines = context;
    size_t count = (size_t)line->rank, place = count - 1;
    for (; place > 0 && lines->pending[place - 1].score < line->score; place--)
        lines->pending[place] = lines->pending[place - 1];
    lines->pending[place] = *line;
    if (count >= lines->count) {
        memcpy(lines->items, lines->pending, count * sizeof *line);
        lines->count = count;
    }
    if (lines->asked.report && (line->rank == 1 || line->rank <= lines->asked.lines))
        lines->asked.report(lines->asked.context, line);
}

bool lines_collect(dama_lines *lines, dama_request *request, size_t wanted)
{
    *lines = (dama_lines){ malloc(2 * wanted * sizeof *lines->items), .asked = *request };
    if (!lines->items)
        return false;
    lines->pending = lines->items + wanted;
    request->lines = (int)wanted;
    request->interrupted = pass_on_interrupt;
    request->report = keep_line;
    request->context = lines;
    return true;
}

static bool is_due(void *context)
{
    const root_query *q = context;
    return q->request.interrupted(q->request.context) || is_time_up(q->timer);
}

/* A move that was not among the lines has no score of its own, and keeps the best one's. */
static dama_line line_for(const dama_choice *choice, const dama_line *best)
{
    dama_line line = *best;
    if (dama_move_equal(best->moves, &choice->move))
        return line;
    line.length = 1;
    line.moves[0] = choice->move;
    line.verdict = DAMA_UNSOLVED;
    for (size_t i = 0; i < choice->lines->count; i++)
        if (dama_move_equal(choice->lines->items[i].moves, &choice->move))
            line = choice->lines->items[i];
    line.nodes = best->nodes;
    line.seconds = best->seconds;
    return line;
}

static void remember(choosing *state, const dama_choice *choice)
{
    if (!choice->failed || strcmp(choice->note.message, state->fault.message) != 0)
        state->note = choice->note;
    if (choice->failed)
        state->fault = choice->note;
    state->given_up = choice->ran_away;
}

bool choose_line(choosing *state, const dama_level *level, root_query q,
                 bool (*search)(root_query q, dama_line *best), dama_line *best)
{
    size_t legal = dama_game_turn(q.game)->legal.count, wanted = level->chooser->lines;
    dama_lines lines;
    if (state->given_up || legal == 1)
        return search(q, best);
    if (!lines_collect(&lines, &q.request, wanted < legal ? wanted : legal))
        return dama_fail(q.err, "out of memory");

    bool found = search(q, best);
    if (found && lines.count) {
        double grace = fmax(LEAST_GRACE, (clock_now() - q.started) / 2);
        dama_choice choice = { level,  q.game, &lines, q.request.seed,
                               is_due, &q,     grace,  best->moves[0] };
        level->chooser->choose(level->chooser, &choice);
        *best = line_for(&choice, best);
        remember(state, &choice);
    }
    free(lines.items);
    return found;
}
