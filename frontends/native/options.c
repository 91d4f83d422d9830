#include "options.h"

#include "support/nearest.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>

#define MOST_SECONDS 1e7
#define MOST_ELO 1000.0

static bool read_number(const flag *spec, option *value, dama_error *err)
{
    guint64 number = 0;
    if (g_ascii_string_to_unsigned(value->text, 10, spec->least, spec->most, &number, NULL)) {
        value->number = number;
        return true;
    }
    return dama_fail(err, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                     spec->name, spec->least, spec->most, value->text);
}

/* A number alone is minutes. */
static bool read_duration(const flag *spec, option *value, dama_error *err)
{
    char *end = NULL;
    value->seconds = strtod(value->text, &end);
    value->seconds *= *end == 's' ? 1 : *end == 'h' ? 3600 : 60;
    end += *end && strchr("smh", *end);
    return (!*end && value->seconds > 0 && value->seconds <= MOST_SECONDS) ||
           dama_fail(err, "--%s takes a time such as 90s, 10m or 2h, not '%s'", spec->name,
                     value->text);
}

static bool read_clock(option *value, dama_error *err)
{
    char *end = NULL;
    double time = strtod(value->text, &end), increment = 0;
    if (*end == 's')
        end++;
    else
        time *= 60;
    if (*end == '+' && ascii_is_digit(end[1]))
        increment = strtod(end + 1, &end);
    value->pair[0] = time;
    value->pair[1] = increment;
    return (!*end && time > 0 && time <= MOST_SECONDS && increment <= MOST_SECONDS) ||
           dama_fail(err, "--clock takes minutes+seconds, such as 3+2, or 1s+0.01, not '%s'",
                     value->text);
}

static bool read_bounds(option *value, dama_error *err)
{
    char *end = NULL;
    double low = strtod(value->text, &end), high = low;
    if (end != value->text && *end == ',' && end[1])
        high = strtod(end + 1, &end);
    value->pair[0] = low;
    value->pair[1] = high;
    return (!*end && low >= -MOST_ELO && low < high && high <= MOST_ELO) ||
           dama_fail(err, "--bounds takes a lower and a higher Elo, such as 0,10, not '%s'",
                     value->text);
}

bool option_read(option *value, const flag *spec, dama_error *err)
{
    char *end = NULL;
    switch (spec->kind) {
    case TAKES_NUMBER:
        return read_number(spec, value, err);
    case TAKES_SECONDS:
        value->seconds = strtod(value->text, &end);
        return (!*end && value->seconds > 0 && value->seconds <= MOST_SECONDS) ||
               dama_fail(err, "--%s takes seconds, such as 0.5, not '%s'", spec->name, value->text);
    case TAKES_DURATION:
        return read_duration(spec, value, err);
    case TAKES_CLOCK:
        return read_clock(value, err);
    case TAKES_BOUNDS:
        return read_bounds(value, err);
    case TAKES_CHOICE:
        value->number = (uint64_t)index_of(value->text, spec->choices);
        return value->number != UINT64_MAX ||
               dama_fail(err, "--%s takes %s or %s, not '%s'", spec->name, spec->choices[0],
                         spec->choices[1], value->text);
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
