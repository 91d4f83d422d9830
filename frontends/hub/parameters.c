/* The `hub` and `set-param` commands. */
#include "session.h"

#include "support/array.h"
#include "support/names.h"
#include "support/nearest.h"

enum {
    MOST_MEGABYTES = 65536
};

bool parameters_start(session *s, dama_error *err)
{
    const options *o = s->options;
    s->variant = dama_setup_variant(s->setup, option_text(o, "variant"), err);
    s->rule_set = (dama_rule_set)option_number(o, "rules", DAMA_TOURNAMENT);
    s->seed = options_seed(o);
    return s->variant &&
           strength_choose(&s->strength, s->setup, s->variant, option_text(o, "level"), o, err) &&
           position_reset(s, NULL, err);
}

static void declare_variants(const session *s)
{
    const dama_variant *variant;
    fprintf(s->out, "param name=variant value=%s type=enum values=\"", s->variant->name);
    for (size_t i = 0; (variant = dama_setup_variant_at(s->setup, i)); i++) {
        fprintf(s->out, "%s%s", i ? " " : "", variant->name);
        for (const char *const *alias = variant->aliases; alias && *alias; alias++)
            fprintf(s->out, " %s", *alias);
    }
    fputs("\"\n", s->out);
}

static void declare_levels(const session *s)
{
    const dama_level *level;
    fprintf(s->out, "param name=level value=%s type=enum values=\"", s->strength.level.name);
    for (size_t i = 0; (level = dama_setup_level_at(s->setup, s->variant, i)); i++)
        fprintf(s->out, "%s%s", i ? " " : "", level->name);
    fputs("\"\n", s->out);
}

bool declare_parameters(session *s, const hub_line *line, dama_error *err)
{
    (void)line, (void)err;
    const dama_level *level = &s->strength.level;
    fputs("id name=Dama version=" DAMA_VERSION "\n", s->out);
    declare_variants(s);
    fprintf(s->out, "param name=rules value=%s type=enum values=\"%s %s\"\n",
            rule_set_names[s->rule_set], rule_set_names[DAMA_STANDARD],
            rule_set_names[DAMA_TOURNAMENT]);
    declare_levels(s);
    fprintf(s->out, "param name=threads value=%d type=int min=1 max=%d\n", level->threads,
            DAMA_MAX_THREADS);
    fprintf(s->out, "param name=hash value=%d type=int min=1 max=%d\n", level->hash_megabytes,
            MOST_MEGABYTES);
    fputs("wait\n", s->out);
    return true;
}

/* Threads and hash are parameters of their own, and so outlast a change of level. */
static bool choose_strength(session *s, const dama_variant *variant, const char *level,
                            dama_error *err)
{
    strength chosen;
    if (!strength_choose(&chosen, s->setup, variant, level, s->options, err))
        return false;
    chosen.level.threads = s->strength.level.threads;
    chosen.level.hash_megabytes = s->strength.level.hash_megabytes;
    s->strength = chosen;
    s->variant = variant;
    return true;
}

static bool set_variant(session *s, const char *value, dama_error *err)
{
    const dama_variant *variant = dama_setup_variant(s->setup, value, err);
    return variant && choose_strength(s, variant, s->strength.level.name, err) &&
           position_reset(s, NULL, err);
}

static bool set_rules(session *s, const char *value, dama_error *err)
{
    int index = index_of(value, rule_set_names);
    if (index < 0)
        return dama_fail(err, "rules takes %s or %s, not '%s'", rule_set_names[DAMA_STANDARD],
                         rule_set_names[DAMA_TOURNAMENT], excerpt_of(value).text);
    s->rule_set = (dama_rule_set)index;
    return position_reset(s, NULL, err);
}

static bool set_level(session *s, const char *value, dama_error *err)
{
    return choose_strength(s, s->variant, value, err);
}

static bool set_count(int *count, const char *name, const char *value, int most, dama_error *err)
{
    double number = 0;
    if (!read_whole(name, value, 1, most, &number, err))
        return false;
    *count = (int)number;
    return true;
}

static bool set_threads(session *s, const char *value, dama_error *err)
{
    return set_count(&s->strength.level.threads, "threads", value, DAMA_MAX_THREADS, err);
}

static bool set_hash(session *s, const char *value, dama_error *err)
{
    return set_count(&s->strength.level.hash_megabytes, "hash", value, MOST_MEGABYTES, err);
}

bool set_parameter(session *s, const hub_line *line, dama_error *err)
{
    static const struct {
        const char *name;
        bool (*set)(session *s, const char *value, dama_error *err);
    } parameters[] = {
        { "variant", set_variant }, { "rules", set_rules }, { "level", set_level },
        { "threads", set_threads }, { "hash", set_hash },
    };
    const char *name = hub_argument(line, "name"), *value = hub_argument(line, "value");
    if (!name || !value)
        return dama_fail(err, "%s= is missing", name ? "value" : "name");

    for (size_t i = 0; i < COUNT_OF(parameters); i++) {
        if (strcmp(parameters[i].name, name) == 0) {
            engine_discard(s);
            return parameters[i].set(s, value, err);
        }
    }
    return true;
}
