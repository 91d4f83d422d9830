#include "options.h"

#include "support/nearest.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define MOST_SECONDS 1e7
#define MOST_ELO 1000.0

static bool read_number(const flag_spec *spec, flag_value *value, dama_error *err)
{
    char *end = NULL;
    errno = 0;
    value->number = strtoull(value->text, &end, 10);
    if (ascii_is_digit(value->text[0]) && !*end && !errno && value->number >= spec->least &&
        value->number <= spec->most)
        return true;
    return dama_fail(err, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                     spec->name, spec->least, spec->most, value->text);
}

/* A number alone is minutes. */
static bool read_duration(const flag_spec *spec, flag_value *value, dama_error *err)
{
    char *end = NULL;
    value->seconds = strtod(value->text, &end);
    value->seconds *= *end == 's' ? 1 : *end == 'h' ? 3600 : 60;
    end += *end && strchr("smh", *end);
    return (!*end && value->seconds > 0 && value->seconds <= MOST_SECONDS) ||
           dama_fail(err, "--%s takes a time such as 90s, 10m or 2h, not '%s'", spec->name,
                     value->text);
}

static bool read_clock(flag_value *value, dama_error *err)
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

static bool read_bounds(flag_value *value, dama_error *err)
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

static bool read_value(const flag_spec *spec, flag_value *value, dama_error *err)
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

/* Reads the flag at `*next`, and its value if it takes one. Returns which it was, or FLAGS. */
static flag read_flag(options *o, char ***next, dama_error *err)
{
    const char *word = *(*next)++, *attached = strchr(word, '=');
    flag which = flag_named(word, err);
    if (which == FLAGS)
        return FLAGS;

    const flag_spec *spec = flag_spec_of(which);
    flag_value *value = &o->flags[which];
    value->given = true;
    value->text = attached                                ? attached + 1
                  : spec->kind != TAKES_NOTHING && **next ? *(*next)++
                                                          : NULL;
    bool good = false;
    if (spec->kind == TAKES_NOTHING)
        good = !attached || dama_fail(err, "--%s takes no value", spec->name);
    else if (!value->text)
        dama_fail(err, "--%s needs a value: --%s %s", spec->name, spec->name, spec->argument);
    else
        good = read_value(spec, value, err);
    return good ? which : FLAGS;
}

bool options_parse(options *o, int argc, char **argv, dama_error *err)
{
    *o = (options){ .words = calloc((size_t)argc + 1, sizeof(char *)),
                    .configs = calloc((size_t)argc + 1, sizeof(char *)) };
    if (!o->words || !o->configs)
        return dama_fail(err, "out of memory");

    size_t configs = 0;
    bool only_words = false;
    for (char **next = argv + (argc > 0); *next;) {
        if (!only_words && strcmp(*next, "--") == 0) {
            only_words = true;
            next++;
        } else if (only_words || (*next)[0] != '-' || !(*next)[1]) {
            o->words[o->word_count++] = *next++;
        } else {
            flag read = read_flag(o, &next, err);
            if (read == FLAGS)
                return false;
            if (read == FLAG_CONFIG)
                o->configs[configs++] = o->flags[FLAG_CONFIG].text;
        }
    }
    return true;
}

void options_free(options *o)
{
    free(o->words);
    free(o->configs);
}

bool options_check(const options *o, uint64_t allowed, const char *command, dama_error *err)
{
    for (flag i = 0; i < FLAGS; i++)
        if (o->flags[i].given && !(allowed >> i & 1))
            return dama_fail(err, "--%s does not apply to %s", flag_spec_of(i)->name, command);
    for (flag i = 0; i < FLAGS; i++)
        for (flag j = 0; o->flags[i].given && j < FLAGS; j++)
            if (o->flags[j].given && flag_spec_of(i)->excludes >> j & 1)
                return dama_fail(err, "--%s does not go with --%s", flag_spec_of(i)->name,
                                 flag_spec_of(j)->name);
    return true;
}

uint64_t options_seed(const options *o)
{
    struct timespec now = { 0 };
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t fresh =
        dama_hash_mix((uint64_t)now.tv_sec << 32 | (uint64_t)getpid(), (uint64_t)now.tv_nsec);
    /* Short enough to type back in. */
    return option_number(o, FLAG_SEED, fresh % 1000000000);
}

void options_limits(const options *o, dama_limits *limits)
{
    const flag_value *flags = o->flags;
    if (flags[FLAG_DEPTH].given || flags[FLAG_NODES].given || flags[FLAG_TIME].given)
        *limits = (dama_limits){ (int)flags[FLAG_DEPTH].number, flags[FLAG_NODES].number,
                                 flags[FLAG_TIME].seconds };
}
