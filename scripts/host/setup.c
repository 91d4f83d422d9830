/* Loading a setup, and what it can be asked. */
#include "chooser.h"
#include "config/records.h"
#include "parts.h"
#include "sandbox/json.h"
#include "sandbox/search_path.h"

#include "support/memory.h"
#include "support/nearest.h"

#include <dama/private/books.h>
#include <dama/private/featured.h>

#include <errno.h>

/* Takes `path`, as script_keep() does. */
static void run_config(lua_State *L, char *path, bool shipped)
{
    const char *kept = script_keep(L, path);
    script_file *file = script_allocate(L, sizeof *file);
    *file = (script_file){ kept, shipped };
    loader_run(L, file);
}

static void run_configs(lua_State *L, const dama_setup_options *options)
{
    static const char *const shipped[] = { "weights", "levels",   "opponents", "bindings",
                                           "gui",     "defaults", NULL };
    const char *folder = script_keep(L, dama_shipped_folder());
    for (const char *const *name = shipped; *name; name++)
        run_config(L, strf("%s/scripts/%s.lua", folder, *name), true);
    for (const place *own = options->skip_user_config ? NULL : config_files(L); own;
         own = own->next)
        run_config(L, strdup(own->path), false);
    for (const char *const *path = options->configs; path && *path; path++)
        run_config(L, strdup(*path), false);
}

static int load(lua_State *L)
{
    dama_setup *setup = lua_touserdata(L, 1);
    library_open(L);
    declare_open(L, &setup->variants);
    levels_open(L, &setup->levels, &setup->variants);
    preferences_open(L, &setup->chosen);
    game_object_open(L, &setup->game, &setup->levels);
    records_open(L, &setup->game);
    json_open(L);

    discover_variants(L, &setup->variants);
    run_configs(L, &setup->chosen.options);
    setup->box.file = NULL;
    lua_gc(L, LUA_GCRESTART);

    sandbox_restart_clock(&setup->box, SANDBOX_SECONDS);
    levels_check(L, &setup->levels);
    choosers_attach(L, &setup->levels);
    preferences_check(L, &setup->chosen, &setup->levels);
    const char *analyst = dama_setup_default(setup, DAMA_DEFAULT_HINT_LEVEL, NULL);
    setup->game.analyst = analyst ? analyst : dama_setup_default(setup, DAMA_DEFAULT_LEVEL, NULL);
    return 0;
}

dama_setup *dama_setup_load(const dama_setup_options *options, dama_error *err)
{
    dama_setup *setup = calloc(1, sizeof *setup);
    if (setup && options)
        setup->chosen.options = *options;
    errno = 0; /* for loader_skip() */
    if (!setup || !sandbox_open(&setup->box))
        dama_fail(err, "out of memory");
    else if (sandbox_call(&setup->box, load, setup, err))
        return setup;
    dama_setup_free(setup);
    return NULL;
}

void dama_setup_free(dama_setup *setup)
{
    if (!setup)
        return;
    dama_game_free(setup->waiting.search.game);
    levels_free(&setup->levels);
    catalog_free(&setup->variants);
    sandbox_close(&setup->box);
    free(setup);
}

const char *dama_setup_note(const dama_setup *setup, size_t index)
{
    return index < setup->box.note_count ? setup->box.notes[index] : NULL;
}

const char *dama_setup_default(const dama_setup *setup, dama_preference which, bool *by_user)
{
    if (by_user)
        *by_user = setup->chosen.defaults[which].by_user;
    return setup->chosen.defaults[which].value;
}

const dama_variant *dama_setup_variant_at(const dama_setup *setup, size_t index)
{
    return index < setup->variants.count ? setup->variants.entries[index]->variant : NULL;
}

const dama_variant *dama_setup_variant(const dama_setup *setup, const char *name, dama_error *err)
{
    const char *wanted = name ? name : dama_setup_default(setup, DAMA_DEFAULT_VARIANT, NULL);
    const variant_entry *entry = wanted ? catalog_find(&setup->variants, wanted) : NULL;
    if (entry)
        return entry->variant;

    autofree char *shipped = dama_shipped_folder();
    if (!setup->variants.count)
        dama_fail(err, "no variant was found in DAMA_PATH or in %s/variants",
                  shipped ? shipped : "");
    else if (name)
        dama_fail(err, "unknown variant '%s'%s", name,
                  did_you_mean("", catalog_nearest(&setup->variants, name)).text);
    return name ? NULL : dama_setup_variant_at(setup, 0);
}

const char *dama_setup_variant_path(const dama_setup *setup, const dama_variant *variant)
{
    size_t index = catalog_index(&setup->variants, variant);
    return index < setup->variants.count ? setup->variants.entries[index]->path : NULL;
}

int dama_setup_featured(const dama_setup *setup, const dama_variant *variant)
{
    const char *const *names = setup->chosen.featured;
    for (int i = 0; names && names[i]; i++) {
        const variant_entry *entry = catalog_find(&setup->variants, names[i]);
        if (entry && entry->variant == variant)
            return i;
    }
    return -1;
}

dama_tablebase *dama_setup_tablebase(const dama_setup *setup, const dama_variant *variant)
{
    size_t index = catalog_index(&setup->variants, variant);
    return index < setup->variants.count ? setup->levels.by_variant[index].tablebase : NULL;
}

const dama_book *dama_setup_book(const dama_setup *setup, const dama_variant *variant)
{
    return levels_book(&setup->levels, variant);
}

const dama_level *dama_setup_level_at(const dama_setup *setup, const dama_variant *variant,
                                      size_t index)
{
    return levels_at(&setup->levels, variant, index);
}

const char *dama_setup_level_name(const dama_setup *setup, const dama_variant *variant,
                                  size_t index)
{
    const dama_level *level = NULL;
    for (size_t i = 0; (level = dama_setup_level_at(setup, variant, i)); i++)
        if (!level->hidden && index-- == 0)
            return level->name;
    return NULL;
}

const dama_level *dama_setup_level(const dama_setup *setup, const dama_variant *variant,
                                   const char *name, dama_error *err)
{
    const char *usual = dama_setup_default(setup, DAMA_DEFAULT_LEVEL, NULL);
    return levels_find(&setup->levels, variant, name ? name : usual, err);
}

const dama_level *dama_setup_analyst(const dama_setup *setup, const dama_variant *variant,
                                     const char *name, dama_error *err)
{
    return dama_setup_level(setup, variant, name ? name : setup->game.analyst, err);
}

const char *dama_level_source(const dama_level *level)
{
    return ((const resolved_level *)level)->source;
}

const char *dama_weight_source(const dama_level *level, dama_owner owner, int term)
{
    return ((const resolved_level *)level)->settings.sources[SET_WEIGHT(owner, term)];
}

const char *dama_setup_colour(const dama_setup *setup, bool dark, const char *name)
{
    int index = index_of(name, setup->chosen.colour_names);
    return index < 0 ? NULL : setup->chosen.colours[dark][index];
}

const dama_binding *dama_setup_binding_at(const dama_setup *setup, size_t index)
{
    return index < setup->chosen.binding_count ? &setup->chosen.bindings[index].binding : NULL;
}

const dama_binding *dama_setup_binding(const dama_setup *setup, const char *frontend,
                                       const char *key)
{
    return dama_setup_binding_at(setup, binding_index(&setup->chosen, frontend, key));
}
