/* The `go` command. The search looks at the input as it goes, so there is no second thread. */
#include "session.h"

#include "native/table_notes.h"

#include "support/clock.h"

#include <inttypes.h>
#include <stdlib.h>

#define SECONDS_BETWEEN_LOOKS 0.001

enum {
    HUB_WIN = 10000, /* Hub's programs read a score of 100 men less N hundredths as a win in N */
    HUB_DECISIVE = 9000
};

typedef struct hub_search {
    session *session;
    pace pace;
    bool pondering, stopped, has_answer;
    double next_look;
} hub_search;

bool engine_prepare(session *s, dama_error *err)
{
    if (!s->engine)
        s->engine = warm_engine_new(s->variant, &s->strength.level, err);
    return s->engine != NULL;
}

void engine_discard(session *s)
{
    dama_engine_free(s->engine);
    s->engine = NULL;
}

static budget budget_of(const session *s)
{
    double seconds = s->strength.level.limits.seconds;
    if (s->limits.given)
        return s->limits.budget;
    return seconds > 0 ? (budget){ seconds, seconds } : UNLIMITED_BUDGET;
}

static dama_limits counts_of(const session *s, bool analyse)
{
    const hub_limits *asked = &s->limits;
    const dama_limits *own = &s->strength.level.limits;
    if (!asked->given && !analyse)
        return (dama_limits){ .depth = own->depth, .nodes = own->nodes };
    if (analyse || asked->infinite || asked->counts.depth || asked->counts.nodes)
        return asked->counts;
    return s->strength.caps;
}

static bool is_stopped(void *context)
{
    hub_search *h = context;
    double now = clock_now();
    /* Until each move has had one look, the best so far could be any blunder. */
    if (!h->has_answer || h->stopped || now < h->next_look)
        return h->stopped;

    search_order order = session_attend(h->session, true);
    if (order == START_THE_CLOCK && h->pondering) {
        h->pondering = false;
        h->pace = (pace){ budget_of(h->session), now };
    }
    h->stopped = order == STOP_SEARCHING || ferror(h->session->out);
    h->next_look = now + SECONDS_BETWEEN_LOOKS;
    return h->stopped;
}

static double score_in_men(int score)
{
    int size = abs(score);
    if (size > DAMA_DECISIVE)
        size += HUB_WIN - DAMA_WIN;
    else if (size > HUB_DECISIVE)
        size = HUB_DECISIVE;
    return (score < 0 ? -size : size) / 100.0;
}

static void send_info(void *context, const dama_line *line)
{
    hub_search *h = context;
    const session *s = h->session;
    h->has_answer = true;
    fprintf(s->out, "info depth=%d score=%.2f nodes=%" PRIu64 " time=%.3f nps=%.1f pv=\"",
            line->depth, score_in_men(line->score), line->nodes, line->seconds,
            line->seconds > 0 ? (double)line->nodes / line->seconds / 1e6 : 0);
    for (int i = 0; i < line->length; i++)
        fprintf(s->out, "%s%s", i ? " " : "", hub_move_write(s->variant, &line->moves[i]).text);
    fputs("\"\n", s->out);
}

static void send_done(const session *s, const dama_line *best)
{
    fprintf(s->out, "done move=%s", hub_move_write(s->variant, &best->moves[0]).text);
    if (best->length > 1)
        fprintf(s->out, " ponder=%s", hub_move_write(s->variant, &best->moves[1]).text);
    putc('\n', s->out);
}

bool go(session *s, const hub_line *line, dama_error *err)
{
    double now = clock_now();
    bool analyse = hub_argument(line, "analyze"), ponder = hub_argument(line, "ponder");
    if (!analyse && !ponder && !hub_argument(line, "think"))
        return dama_fail(err, "think, ponder or analyze is missing");
    if (!s->game)
        return dama_fail(err, "there is no position, since the last one was refused");

    bool untimed = ponder || (analyse && !s->limits.given);
    hub_search h = { s, { untimed ? UNLIMITED_BUDGET : budget_of(s), now }, .pondering = ponder };
    dama_limits counts = counts_of(s, analyse);
    dama_request request = { .seed = s->seed,
                             .analyse = analyse,
                             .limits = &counts,
                             .interrupted = is_stopped,
                             .report = send_info,
                             .context = &h };
    dama_line best;
    s->limits.used = true;
    if (!engine_prepare(s, err) || !paced_search(s->engine, s->game, &request, &h.pace, &best, err))
        return false;
    send_info(&h, &best);
    send_done(s, &best);
    print_table_notes(s->strength.level.tablebase);
    return true;
}
