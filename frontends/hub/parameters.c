#include "parameters.h"

#include "native/protocols/hub_message.h"

#include "support/names.h"
#include "support/nearest.h"

enum {
    MOST_MEGABYTES = 65536
};

void parameters_declare(const hub_parameters *p, FILE *out)
{
    const dama_variant *variant;
    fprintf(out, "param name=variant value=%s type=enum values=\"", p->variant->name);
    for (size_t i = 0; (variant = dama_setup_variant_at(p->setup, i)); i++) {
        fprintf(out, "%s%s", i ? " " : "", variant->name);
        for (const char *const *alias = variant->aliases; alias && *alias; alias++)
            fprintf(out, " %s", *alias);
    }
    fprintf(out, "\"\nparam name=rules value=%s type=enum values=\"%s %s\"\n",
            rule_set_names[p->rule_set], rule_set_names[DAMA_STANDARD],
            rule_set_names[DAMA_TOURNAMENT]);

    const dama_level *own = &p->strength.level, *level;
    fprintf(out, "param name=level value=%s type=enum values=\"", own->name);
    for (size_t i = 0; (level = dama_setup_level_at(p->setup, p->variant, i)); i++)
        fprintf(out, "%s%s", i ? " " : "", level->name);
    fprintf(out, "\"\nparam name=threads value=%d type=int min=1 max=%d\n", own->threads,
            DAMA_MAX_THREADS);
    fprintf(out, "param name=hash value=%d type=int min=1 max=%d\n", own->hash_megabytes,
            MOST_MEGABYTES);
}

static bool set_variant(hub_parameters *p, const char *value, dama_error *err)
{
    const dama_variant *variant = dama_setup_variant(p->setup, value, err);
    if (!variant || !strength_choose(&p->strength, p->setup, variant, p->strength.level.name, err))
        return false;
    p->variant = variant;
    return true;
}

static bool set_rules(hub_parameters *p, const char *value, dama_error *err)
{
    int index = index_of(value, rule_set_names);
    if (index < 0)
        return dama_fail(err, "rules takes %s or %s, not '%s'", rule_set_names[DAMA_STANDARD],
                         rule_set_names[DAMA_TOURNAMENT], excerpt_of(value).text);
    p->rule_set = (dama_rule_set)index;
    return true;
}

static bool set_count(int *count, const char *name, const char *value, int most, dama_error *err)
{
    double number = 0;
    if (!hub_number_read(name, value, (hub_range){ 1, most, .whole = true }, &number, err))
        return false;
    *count = (int)number;
    return true;
}

bool parameters_set(hub_parameters *p, const char *name, const char *value, dama_error *err)
{
    if (strcmp(name, "variant") == 0)
        return set_variant(p, value, err);
    if (strcmp(name, "rules") == 0)
        return set_rules(p, value, err);
    if (strcmp(name, "level") == 0)
        return strength_choose(&p->strength, p->setup, p->variant, value, err);
    if (strcmp(name, "threads") == 0)
        return set_count(&p->strength.level.threads, name, value, DAMA_MAX_THREADS, err);
    if (strcmp(name, "hash") == 0)
        return set_count(&p->strength.level.hash_megabytes, name, value, MOST_MEGABYTES, err);
    return true;
}
