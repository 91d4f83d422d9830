#include "defaults.h"

#include "sandbox/fields.h"
#include "sandbox/library.h"

#include "support/names.h"
#include "support/nearest.h"

static const char *const preference_names[DAMA_PREFERENCES + 1] = {
    [DAMA_DEFAULT_VARIANT] = "variant",   [DAMA_DEFAULT_RULES] = "rules",
    [DAMA_DEFAULT_LEVEL] = "level",       [DAMA_DEFAULT_HINT_LEVEL] = "hint_level",
    [DAMA_DEFAULT_FRONTEND] = "frontend", [DAMA_DEFAULT_OPPONENT] = "opponent",
    [DAMA_DEFAULT_SIDE] = "side",
};

static int api_defaults(lua_State *L)
{
    defaults *chosen = library_state(L);
    const script_file *file = loader_expect(L, "dama.defaults", true);
    const char *const *choices[DAMA_PREFERENCES] = {
        [DAMA_DEFAULT_RULES] = rule_set_names,
        [DAMA_DEFAULT_FRONTEND] = chosen->frontends,
        [DAMA_DEFAULT_OPPONENT] = opponent_names,
        [DAMA_DEFAULT_SIDE] = side_names,
    };
    argument_expect(L, 1, LUA_TTABLE, "dama.defaults", "the choices");
    fields_allow(L, 1, preference_names);

    for (int i = 0; i < DAMA_PREFERENCES; i++) {
        const char *name = preference_names[i], *value = NULL;
        if (!field_string(L, 1, name, &value))
            continue;
        if (choices[i])
            value = script_keep(L, strf("%s", choices[i][field_choice(L, 1, name, 0, choices[i])]));
        chosen->choices[i] =
            (struct default_choice){ value, script_where(L, name), !file->shipped };
    }
    return 0;
}

void defaults_open(lua_State *L, defaults *chosen, const char *const *frontends)
{
    chosen->frontends = frontends;
    library_add(L, "defaults", api_defaults, chosen);
}

/* A level whose weights file was made for one variant plays no other. */
static bool plays_some_variant(const levels *all, const char *level, dama_error *err)
{
    for (size_t i = 0; i < all->variants->count; i++)
        if (levels_find(all, all->variants->entries[i]->variant, level, err))
            return true;
    return all->variants->count == 0;
}

void defaults_check(lua_State *L, const defaults *chosen, const levels *all)
{
    const struct default_choice *variant = &chosen->choices[DAMA_DEFAULT_VARIANT];
    if (variant->by_user && !catalog_find(all->variants, variant->value))
        loader_note(L, "%s: no variant '%s' is loaded, so it cannot be the default%s",
                    variant->source, variant->value,
                    did_you_mean("", catalog_nearest(all->variants, variant->value)).text);

    for (int i = DAMA_DEFAULT_LEVEL; i <= DAMA_DEFAULT_HINT_LEVEL; i++) {
        const struct default_choice *level = &chosen->choices[i];
        dama_error err;
        if (!plays_some_variant(all, level->value, &err))
            script_error(L, NULL, "%s: %s", level->value ? level->source : loader_of(L)->where,
                         err.message);
    }
}
