#include "search_limits.h"

#define MOST_SECONDS 1e9
#define MOST_NODES 1e19
#define MOST_PLIES 1e9

enum {
    DEPTH,
    NODES,
    MOVE_TIME,
    TIME,
    INCREMENT,
    MOVES,
    FIELDS
};

static bool read_fields(const hub_line *line, bool given[FIELDS], double values[FIELDS],
                        dama_error *err)
{
    static const struct {
        const char *name;
        hub_range range;
    } fields[FIELDS] = {
        [DEPTH] = { "depth", { 1, MOST_PLIES, .whole = true } },
        [NODES] = { "nodes", { 1, MOST_NODES, .whole = true } },
        [MOVE_TIME] = { "move-time", { 0, MOST_SECONDS } },
        /* A clock that adds its increment after the move is sent less that increment. */
        [TIME] = { "time", { -MOST_SECONDS, MOST_SECONDS } },
        [INCREMENT] = { "inc", { 0, MOST_SECONDS } },
        [MOVES] = { "moves", { 0, MOST_PLIES, .whole = true } },
    };
    for (int i = 0; i < FIELDS; i++) {
        const char *text = hub_argument(line, fields[i].name);
        given[i] = text != NULL;
        if (text && !hub_number_read(fields[i].name, text, fields[i].range, &values[i], err))
            return false;
    }
    return given[TIME] || !(given[INCREMENT] || given[MOVES]) ||
           dama_fail(err, "moves and inc need a time");
}

bool limits_add(hub_limits *limits, const hub_line *line, dama_error *err)
{
    bool given[FIELDS] = { 0 };
    double values[FIELDS] = { 0 };
    if (!read_fields(line, given, values, err))
        return false;
    bool infinite = hub_argument(line, "infinite"), timed = given[TIME] || given[MOVE_TIME];
    if (!infinite && !timed && !given[DEPTH] && !given[NODES])
        return true;

    if (infinite || limits->infinite || limits->used || !limits->given)
        *limits = (hub_limits){ .given = true, .infinite = infinite, .budget = UNLIMITED_BUDGET };
    if (given[DEPTH])
        limits->counts.depth = (int)fmin(values[DEPTH], DAMA_MAX_DEPTH);
    if (given[NODES])
        limits->counts.nodes = (uint64_t)values[NODES];
    if (timed) {
        game_clock clock = { values[TIME], values[INCREMENT], (int)values[MOVES] };
        budget share = given[TIME] ? budget_for(clock) : UNLIMITED_BUDGET;
        double most = given[MOVE_TIME] ? values[MOVE_TIME] : HUGE_VAL;
        limits->budget = (budget){ fmin(share.soft, most), fmin(share.hard, most) };
    }
    return true;
}

budget limits_budget(const hub_limits *limits, const strength *own, bool analyse)
{
    double seconds = own->level.limits.seconds;
    if (limits->given)
        return limits->budget;
    return seconds > 0 && !analyse ? (budget){ seconds, seconds } : UNLIMITED_BUDGET;
}

dama_limits limits_counts(const hub_limits *limits, const strength *own, bool analyse)
{
    if (analyse || limits->infinite || limits->counts.depth || limits->counts.nodes)
        return limits->counts;
    if (limits->given)
        return own->caps;
    return (dama_limits){ .depth = own->level.limits.depth, .nodes = own->level.limits.nodes };
}
