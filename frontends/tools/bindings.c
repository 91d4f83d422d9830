#include "tool.h"

#include "native/modules.h"
#include "shared/session/bindable.h"

#include "support/nearest.h"

static void print_binding(const task *t, const dama_binding *binding)
{
    if (t->json)
        print_json(json_pack("{ss so so so so}", "frontend", binding->frontend, "key",
                             json_text(binding->key), "action", json_text(binding->action), "help",
                             json_text(binding_help(binding)), "source",
                             json_text(binding->source)));
    else
        printf("%-4s %-14s %-12s %s\n", binding->frontend, binding->key,
               binding->action ? binding->action : "(function)", binding->source);
}

static bool run(const task *t)
{
    const char *only = option_text(t->options, "frontend");
    const dama_binding *binding = NULL;
    for (size_t i = 0; (binding = dama_setup_binding_at(t->setup, i)); i++)
        if (!only || ascii_equal(only, binding->frontend))
            print_binding(t, binding);
    return true;
}

static bool check_usage(const options *o, dama_error *err)
{
    const char *only = option_text(o, "frontend");
    if (only && (strcmp(only, "hub") == 0 || strcmp(only, "dxp") == 0))
        return dama_fail(err, "the %s frontend has no bindings", only);
    return !only || frontend_exists(only, err);
}

static const flag flags[] = {
    { "frontend", "NAME", "only those of this frontend" },
    JSON_FLAG,
    { 0 },
};

const tool bindings_tool = {
    "bindings", "", "List the commands and keys in force", flags, run, .check_usage = check_usage,
};
