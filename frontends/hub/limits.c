/* The `level` command. */
#include "session.h"

#include <stdlib.h>

#define MOST_SECONDS 1e9
#define MOST_NODES 1e19
#define MOST_PLIES 1e9

bool read_real(const char *name, const char *text, double least, double most, double *number,
               dama_error *err)
{
    char *end = NULL;
    *number = strtod(text, &end);
    return (*text && !*end && *number >= least && *number <= most) ||
           dama_fail(err, "%s takes a number from %g to %g, not '%s'", name, least, most,
                     excerpt_of(text).text);
}

bool read_whole(const char *name, const char *text, double least, double most, double *number,
                dama_error *err)
{
    return read_real(name, text, least, most, number, err) &&
           (*number == floor(*number) ||
            dama_fail(err, "%s takes a whole number, not '%s'", name, excerpt_of(text).text));
}

enum {
    DEPTH,
    NODES,
    MOVE_TIME,
    TIME,
    INCREMENT,
    MOVES,
    FIELDS
};

typedef struct fields {
    bool given[FIELDS];
    double values[FIELDS];
} fields;

static bool read_fields(const hub_line *line, fields *f, dama_error *err)
{
    static const struct {
        const char *name;
        bool whole;
        double least, most;
    } specs[FIELDS] = {
        [DEPTH] = { "depth", true, 1, MOST_PLIES },
        [NODES] = { "nodes", true, 1, MOST_NODES },
        [MOVE_TIME] = { "move-time", false, 0, MOST_SECONDS },
        /* A clock that adds its increment after the move is sent less that increment. */
        [TIME] = { "time", false, -MOST_SECONDS, MOST_SECONDS },
        [INCREMENT] = { "inc", false, 0, MOST_SECONDS },
        [MOVES] = { "moves", true, 0, MOST_PLIES },
    };
    for (int i = 0; i < FIELDS; i++) {
        const char *text = hub_argument(line, specs[i].name);
        f->given[i] = text != NULL;
        if (text && !(specs[i].whole ? read_whole : read_real)(specs[i].name, text, specs[i].least,
                                                               specs[i].most, &f->values[i], err))
            return false;
    }
    return f->given[TIME] || !(f->given[INCREMENT] || f->given[MOVES]) ||
           dama_fail(err, "moves and inc need a time");
}

static budget budget_in(const fields *f)
{
    budget b = UNLIMITED_BUDGET;
    if (f->given[TIME])
        b = budget_for(
            (game_clock){ f->values[TIME], f->values[INCREMENT], (int)f->values[MOVES] });
    if (f->given[MOVE_TIME])
        b = (budget){ fmin(b.soft, f->values[MOVE_TIME]), fmin(b.hard, f->values[MOVE_TIME]) };
    return b;
}

bool set_limits(session *s, const hub_line *line, dama_error *err)
{
    fields f = { 0 };
    if (!read_fields(line, &f, err))
        return false;
    bool infinite = hub_argument(line, "infinite"), timed = f.given[TIME] || f.given[MOVE_TIME];
    if (!infinite && !timed && !f.given[DEPTH] && !f.given[NODES])
        return true;

    hub_limits *limits = &s->limits;
    if (infinite || limits->infinite || limits->used || !limits->given)
        *limits = (hub_limits){ .given = true, .infinite = infinite, .budget = UNLIMITED_BUDGET };
    if (f.given[DEPTH])
        limits->counts.depth = (int)fmin(f.values[DEPTH], DAMA_MAX_DEPTH);
    if (f.given[NODES])
        limits->counts.nodes = (uint64_t)f.values[NODES];
    if (timed)
        limits->budget = budget_in(&f);
    return true;
}
