#include "tool.h"

#include "launcher/loader.h"
#include "shared/session/actions.h"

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
    const char *only = t->options->flags[FLAG_FRONTEND].text;
    const dama_binding *binding = NULL;
    for (size_t i = 0; (binding = dama_setup_binding_at(t->setup, i)); i++)
        if (!only || ascii_equal(only, binding->frontend))
            print_binding(t, binding);
    return true;
}

static bool check_usage(const options *o, dama_error *err)
{
    const char *only = o->flags[FLAG_FRONTEND].text;
    if (!only || index_of(only, frontend_names()) >= 0)
        return true;
    return frontend_exists(only, err) && dama_fail(err, "the %s frontend has no bindings", only);
}

const tool bindings_tool = {
    "bindings",
    "",
    "List the commands and keys in force",
    FLAG_BIT(FRONTEND) | FLAG_BIT(JSON),
    run,
    .check_usage = check_usage,
};
