#include "bindings.h"

#include "native/printing.h"
#include "shared/text/i18n.h"

#include "support/nearest.h"

#include <glib.h>

enum {
    KEYS_WIDTH = 11
};

const json_t *command_in(const json_t *bindings, const char *line)
{
    g_autofree char *word = g_strndup(line, strcspn(line, " \t"));
    size_t i = 0;
    const json_t *binding = NULL;
    json_array_foreach(bindings, i, binding)
        if (ascii_equal(field_text(binding, "key"), word))
            return binding;
    return NULL;
}

const char *command_for(const json_t *bindings, const char *action)
{
    size_t i = 0;
    const json_t *binding = NULL;
    json_array_foreach(bindings, i, binding)
        if (field_is(binding, "action", action))
            return field_text(binding, "key");
    return action;
}

const char *command_near(const json_t *bindings, const char *word)
{
    nearest search = { .typed = word };
    for (size_t i = 0; i < json_array_size(bindings); i++)
        nearest_consider(&search, field_text(json_array_get(bindings, i), "key"));
    return search.name;
}

static bool same_meaning(const json_t *a, const json_t *b)
{
    return a == b || (field_is(a, "action", field_text(b, "action")) &&
                      field_is(a, "help", field_text(b, "help")));
}

/* With its synonyms, and so only if it is the first of them. */
static void print_command(const json_t *bindings, const json_t *binding)
{
    g_autoptr(GString) keys = g_string_new("");
    size_t i = 0;
    const json_t *other = NULL;
    json_array_foreach(bindings, i, other) {
        if (!same_meaning(binding, other))
            continue;
        if (!keys->len && other != binding)
            return;
        g_string_append_printf(keys, "%s%s", keys->len ? ", " : "", field_text(other, "key"));
    }
    if (keys->len > KEYS_WIDTH)
        g_string_append_printf(keys, "\n  %*s", KEYS_WIDTH, "");
    printf("  %-*s %s\n", KEYS_WIDTH, keys->str, field_text(binding, "help"));
}

void print_commands(const json_t *bindings)
{
    print_wrapped("", "%s",
                  _("To move, type the square you start from and the square you land on. You may "
                    "add the stops between them. A square alone shows where that piece can go."));
    for (size_t i = 0; i < json_array_size(bindings); i++)
        print_command(bindings, json_array_get(bindings, i));
}
