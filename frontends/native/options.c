#include "options.h"

#include "support/nearest.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>

#define MOST_SECONDS 1e7
#define MOST_ELO 1000.0

static bool is_time(double seconds)
{
    return seconds > 0 && seconds <= MOST_SECONDS;
}

/* These three go on from `end`, after a first number, and return whether the value is good. */

static bool read_duration(option *value, const char *end)
{
    value->seconds *= *end == 's' ? 1 : *end == 'h' ? 3600 : 60;
    return is_time(value->seconds) && (!*end || (strchr("smh", *end) && !end[1]));
}

static bool read_clock(double pair[2], char *end)
{
    pair[0] *= *end == 's' ? 1 : 60;
    end += *end == 's';
    if (*end == '+' && ascii_is_digit(end[1]))
        pair[1] = strtod(end + 1, &end);
    return !*end && is_time(pair[0]) && pair[1] <= MOST_SECONDS;
}

static bool read_bounds(double pair[2], char *end)
{
    pair[1] = *end == ',' && end[1] ? strtod(end + 1, &end) : pair[0];
    return !*end && pair[0] >= -MOST_ELO && pair[0] < pair[1] && pair[1] <= MOST_ELO;
}

bool option_read(option *value, const flag *spec, dama_error *err)
{
    const char *name = spec->name, *text = value->text ? value->text : "";
    char *end = NULL;
    value->seconds = value->pair[0] = strtod(text, &end);
    switch (spec->kind) {
    case TAKES_NUMBER:
        return g_ascii_string_to_unsigned(text, 10, spec->least, spec->most, &value->number,
                                          NULL) ||
               dama_fail(err, "--%s takes a whole number from %ju to %ju, not '%s'", name,
                         (uintmax_t)spec->least, (uintmax_t)spec->most, text);
    case TAKES_SECONDS:
        return (!*end && is_time(value->seconds)) ||
               dama_fail(err, "--%s takes seconds, such as 0.5, not '%s'", name, text);
    case TAKES_DURATION:
        return read_duration(value, end) ||
               dama_fail(err, "--%s takes a time such as 90s, 10m or 2h, not '%s'", name, text);
    case TAKES_CLOCK:
        return read_clock(value->pair, end) ||
               dama_fail(err, "--clock takes minutes+seconds, such as 3+2, or 1s+0.01, not '%s'",
                         text);
    case TAKES_BOUNDS:
        return (end != text && read_bounds(value->pair, end)) ||
               dama_fail(err, "--bounds takes a lower and a higher Elo, such as 0,10, not '%s'",
                         text);
    case TAKES_CHOICE:
        value->number = (uint64_t)index_of(text, spec->choices);
        return value->number != UINT64_MAX || dama_fail(err, "--%s takes %s or %s, not '%s'", name,
                                                        spec->choices[0], spec->choices[1], text);
    default:
        return true;
    }
}

const option *option_find(const options *o, const char *name)
{
    for (size_t i = o->count; i-- > 0;)
        if (strcmp(o->given[i].name, name) == 0)
            return &o->given[i];
    return NULL;
}

bool option_given(const options *o, const char *name)
{
    return option_find(o, name) != NULL;
}

const char *option_text(const options *o, const char *name)
{
    const option *found = option_find(o, name);
    return found ? found->text : NULL;
}

uint64_t option_number(const options *o, const char *name, uint64_t otherwise)
{
    const option *found = option_find(o, name);
    return found ? found->number : otherwise;
}

double option_seconds(const options *o, const char *name, double otherwise)
{
    const option *found = option_find(o, name);
    return found ? found->seconds : otherwise;
}

uint64_t options_seed(const options *o)
{
    /* Short enough to type back in. */
    return option_number(o, "seed", (uint64_t)g_random_int_range(0, 1000000000));
}

void options_limits(const options *o, dama_limits *limits)
{
    dama_limits given = { (int)option_number(o, "depth", 0), option_number(o, "nodes", 0),
                          option_seconds(o, "time", 0) };
    if (given.depth || given.nodes || given.seconds > 0)
        *limits = given;
}

void options_adjust(const options *o, dama_level *level)
{
    options_limits(o, &level->limits);
    level->book = option_given(o, "book") ? level->book : NULL;
    level->threads = (int)option_number(o, "threads", (uint64_t)level->threads);
    level->hash_megabytes = (int)option_number(o, "hash", (uint64_t)level->hash_megabytes);
}
