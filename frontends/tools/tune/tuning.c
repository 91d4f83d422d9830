#include "tuning.h"

#include "tools/output.h"

#include "support/memory.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <glib.h>
#include <math.h>

enum {
    FORMAT = 1
};

static bool is_margin(int index)
{
    return index >= DAMA_WEIGHTS;
}

/* The computer alone has these two. */
static bool has_two_owners(int index)
{
    return !is_margin(index) && index != DAMA_TERM_CONTEMPT && index != DAMA_TERM_LEARNED;
}

static int value_in(const dama_level *level, int index)
{
    return is_margin(index) ? level->margins[index - DAMA_WEIGHTS]
                            : level->weights.terms[DAMA_OWN][index];
}

static void add_once(tuning *run, const dama_setting *setting, int index)
{
    for (size_t i = 0; i < run->count; i++)
        if (run->parameters[i].index == index)
            return;
    int start = value_in(run->level, index);
    run->parameters[run->count++] = (parameter){ setting, index, start, start };
}

bool tuning_add(tuning *run, const char *name, dama_error *err)
{
    nearest search = { .typed = name };
    bool found = false;
    for (int index = 0; index < MOST_PARAMETERS; index++) {
        const dama_setting *setting = is_margin(index)
                                          ? dama_margin_setting(index - DAMA_WEIGHTS)
                                          : dama_weight_setting(&run->level->weights, index);
        if (!setting)
            continue;
        g_autofree char *term = g_strndup(setting->name, strcspn(setting->name, "."));
        nearest_consider(&search, setting->name);
        if (ascii_equal(name, setting->name) || ascii_equal(name, term)) {
            add_once(run, setting, index);
            found = true;
        }
    }
    return found || dama_fail(err, "'%s' is neither a weight nor a search setting%s", name,
                              did_you_mean("", search.name).text);
}

void parameter_set(const parameter *p, int value, dama_level *level)
{
    const dama_setting *range = p->setting;
    int own = CLAMP(value, range->least, range->most);
    if (is_margin(p->index)) {
        level->margins[p->index - DAMA_WEIGHTS] = own;
        return;
    }
    int *opposing = &level->weights.terms[DAMA_OPPOSING][p->index];
    level->weights.terms[DAMA_OWN][p->index] = own;
    if (has_two_owners(p->index))
        *opposing = CLAMP(*opposing + own - p->start, range->least, range->most);
}

dama_level tuned_level(const tuning *run)
{
    dama_level level = *run->level;
    for (const parameter *p = run->parameters; p < run->parameters + run->count; p++)
        parameter_set(p, (int)lround(p->value), &level);
    return level;
}

json_t *tuned_fields(const tuning *run)
{
    dama_level level = tuned_level(run);
    json_t *fields = json_object();
    for (const parameter *p = run->parameters; p < run->parameters + run->count; p++) {
        int own = value_in(&level, p->index);
        int opposing =
            has_two_owners(p->index) ? level.weights.terms[DAMA_OPPOSING][p->index] : own;
        autofree char *path = strf("%s%s", is_margin(p->index) ? "search." : "", p->setting->name),
                      *opposing_path = strf("opponent.%s", path);
        set_by_path(fields, path, own);
        if (opposing != own)
            set_by_path(fields, opposing_path, opposing);
    }
    return fields;
}

static json_t *by_name(const tuning *run, bool at_start)
{
    json_t *values = json_object();
    for (const parameter *p = run->parameters; p < run->parameters + run->count; p++)
        json_object_set_new(values, p->setting->name,
                            at_start ? json_integer(p->start) : json_real(p->value));
    return values;
}

char *tuning_write(const tuning *run)
{
    autojson *all = json_pack("{si ss ss so sI so so}", "tuning", FORMAT, "variant",
                              run->variant->name, "level", run->level->name, "seed",
                              json_seed(run->seed), "games", (json_int_t)run->games, "start",
                              by_name(run, true), "values", by_name(run, false));
    autofree char *text = allocated(json_dumps(all, 0));
    return strf("%s\n", text);
}

static bool is_same_run(const tuning *run, const json_t *all, const char *name, dama_error *err)
{
    autojson *start = by_name(run, true);
    if (field_int(all, "tuning") > FORMAT)
        return dama_fail(err, "%s: it needs a later version of Dama", name);
    if (field_int(all, "tuning") != FORMAT || field_int(all, "games") < 0)
        return dama_fail(err, "%s: it is not a file that dama tune wrote", name);
    if (!field_is(all, "variant", run->variant->name) || !field_is(all, "level", run->level->name))
        return dama_fail(err, "%s: it is for level '%s' in %s", name, field_text(all, "level"),
                         field_text(all, "variant"));
    autofree char *theirs = json_dumps(json_object_get(all, "start"), 0);
    return json_equal(start, json_object_get(all, "start")) ||
           dama_fail(err, "%s: it began from other fields or values: %s", name,
                     theirs ? theirs : "none");
}

bool tuning_read(tuning *run, FILE *file, const char *name, dama_error *err)
{
    autojson *all = json_loadf(file, 0, NULL);
    if (!is_same_run(run, all, name, err))
        return false;
    run->games = (size_t)field_int(all, "games");
    run->seed = g_ascii_strtoull(field_text(all, "seed"), NULL, 10);
    for (parameter *p = run->parameters; p < run->parameters + run->count; p++) {
        const json_t *value = json_object_get(json_object_get(all, "values"), p->setting->name);
        p->value = json_number_value(value);
        if (!json_is_number(value) || p->value < p->setting->least || p->value > p->setting->most)
            return dama_fail(err, "%s: its value for '%s' is damaged", name, p->setting->name);
    }
    return true;
}
