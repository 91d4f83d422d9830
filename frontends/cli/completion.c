#include "completion.h"

#include "bindings.h"
#include "commands.h"

#include "support/ascii.h"

#include <glob.h>

/* The texts in a list, or with a `key` that field of each. */
static void offer(GPtrArray *words, const json_t *list, const char *key)
{
    size_t i = 0;
    const json_t *item = NULL;
    json_array_foreach(list, i, item)
        g_ptr_array_add(words, g_strdup(key ? field_text(item, key) : json_string_value(item)));
}

static void offer_answer(GPtrArray *words, screen *s, const char *query, const char *list,
                         const char *key)
{
    autojson *reply = screen_send(s, request_for(query, ""));
    offer(words, json_object_get(json_object_get(reply, "answer"), list), key);
}

static void offer_both(GPtrArray *words, const char *one, const char *other)
{
    g_ptr_array_add(words, g_strdup(one));
    g_ptr_array_add(words, g_strdup(other));
}

/* Games and folders. */
static void offer_files(GPtrArray *words, const char *typed)
{
    g_autofree char *prefix = with_home(typed), *pattern = g_strconcat(prefix, "*", NULL);
    glob_t paths;
    if (glob(pattern, GLOB_MARK, NULL, &paths) != 0)
        return;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const char *path = paths.gl_pathv[i], *dot = strrchr(path, '.');
        bool fits = g_str_has_suffix(path, "/") || (dot && ascii_equal(dot, ".pdn"));
        if (fits && g_str_has_prefix(path, prefix))
            g_ptr_array_add(words, g_strconcat(typed, path + strlen(prefix), NULL));
    }
    globfree(&paths);
}

void list_completions(void *context, const char *before, const char *typed, GPtrArray *words)
{
    screen *s = context;
    const char *action = field_text(command_in(s->bindings, before), "action");
    bool is_new = g_str_equal(action, "new");

    if (!*before && !s->games_listed) {
        offer_answer(words, s, "moves", "moves", NULL);
        offer(words, s->bindings, "key");
    }
    if (is_new || g_str_equal(action, "side"))
        offer_both(words, "white", "black");
    if (g_str_equal(action, "side"))
        g_ptr_array_add(words, g_strdup("both"));
    if (is_new || g_str_equal(action, "opponent"))
        offer_both(words, "computer", "friend");
    if (is_new)
        offer_both(words, "standard", "tournament");
    if (is_new || g_str_equal(action, "level"))
        offer_answer(words, s, "choices", "levels", "name");
    if (is_new || g_str_equal(action, "rules") || g_str_equal(action, "variant"))
        offer_answer(words, s, "choices", "variants", "name");
    if (g_str_equal(action, "open") || g_str_has_prefix(action, "save"))
        offer_files(words, typed);
}
