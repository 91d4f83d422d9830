/* dama.defaults(): what is chosen when no flag says otherwise. */
#include "host.h"

#include "support/names.h"
#include "support/nearest.h"

static const char *const preference_names[DAMA_PREFERENCES + 1] = {
    [DAMA_DEFAULT_VARIANT] = "variant",   [DAMA_DEFAULT_RULES] = "rules",
    [DAMA_DEFAULT_LEVEL] = "level",       [DAMA_DEFAULT_HINT_LEVEL] = "hint_level",
    [DAMA_DEFAULT_FRONTEND] = "frontend", [DAMA_DEFAULT_OPPONENT] = "opponent",
    [DAMA_DEFAULT_SIDE] = "side",
};

int api_defaults(lua_State *L)
{
    dama_setup *setup = setup_to_change(L, "dama.defaults");
    /* Variants and levels may yet be defined by a later script, so they are checked at the end. */
    const char *const *choices[DAMA_PREFERENCES] = {
        [DAMA_DEFAULT_RULES] = rule_set_names,
        [DAMA_DEFAULT_FRONTEND] = setup->options->frontends,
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
            value = script_keep(L, choices[i][name_expect(L, name, name, value, choices[i])]);
        setup->preferences[i] =
            (preference_entry){ value, script_keep_where(L, name), setup->by_user };
    }
    return 0;
}

/* A level whose weights file was made for one variant plays no other. */
static bool plays_some_variant(const dama_setup *setup, const char *level, dama_error *err)
{
    for (size_t i = 0; i < setup->variant_count; i++)
        if (dama_setup_level(setup, dama_setup_variant_at(setup, i), level, err))
            return true;
    return setup->variant_count == 0;
}

void preferences_check(lua_State *L)
{
    const dama_setup *setup = setup_of(L);
    const preference_entry *variant = &setup->preferences[DAMA_DEFAULT_VARIANT];
    if (variant->by_user && !catalog_find(setup, variant->value))
        setup_note(L, "%s: no variant '%s' is loaded, so it cannot be the default%s",
                   variant->source, variant->value,
                   did_you_mean("", catalog_nearest(setup, variant->value)).text);

    for (int i = DAMA_DEFAULT_LEVEL; i <= DAMA_DEFAULT_HINT_LEVEL; i++) {
        const preference_entry *level = &setup->preferences[i];
        dama_error err;
        if (!plays_some_variant(setup, level->value, &err))
            setup_error(L, level->value ? level->source : setup->loading, "%s", err.message);
    }
}

const char *dama_setup_default(const dama_setup *setup, dama_preference which, bool *by_user)
{
    static const preference_entry unknown = { 0 };
    const preference_entry *entry =
        which < DAMA_PREFERENCES ? &setup->preferences[which] : &unknown;
    if (by_user)
        *by_user = entry->by_user;
    return entry->value;
}
