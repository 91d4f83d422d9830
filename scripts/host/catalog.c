/* The variants that are loaded, and looking them up. */
#include "host.h"

#include "support/memory.h"
#include "support/nearest.h"

static const variant_entry *find_by_name(const dama_setup *setup, const char *name)
{
    for (size_t i = 0; i < setup->variant_count; i++)
        if (ascii_equal(setup->variants[i]->variant->name, name))
            return setup->variants[i];
    return NULL;
}

const variant_entry *catalog_find(const dama_setup *setup, const char *name)
{
    const variant_entry *entry = find_by_name(setup, name);
    for (size_t i = 0; !entry && i < setup->variant_count; i++) {
        const char *const *aliases = setup->variants[i]->variant->aliases;
        if (aliases && index_of(name, aliases) >= 0)
            entry = setup->variants[i];
    }
    return entry;
}

const variant_entry *catalog_entry(const dama_setup *setup, const dama_variant *variant)
{
    for (size_t i = 0; i < setup->variant_count; i++)
        if (setup->variants[i]->variant == variant)
            return setup->variants[i];
    return NULL;
}

const char *catalog_nearest(const dama_setup *setup, const char *name)
{
    nearest search = { .typed = name };
    for (size_t i = 0; i < setup->variant_count; i++)
        nearest_consider(&search, setup->variants[i]->variant->name);
    return search.name;
}

variant_entry *catalog_new_entry(lua_State *L, const char *path)
{
    dama_setup *setup = setup_of(L);
    variant_entry *entry = script_allocate(L, sizeof *entry);
    *entry = (variant_entry){ .path = script_keep(L, path),
                              .priority = setup->priority,
                              .older = setup->newest_entry };
    return setup->newest_entry = entry;
}

void catalog_publish(lua_State *L, variant_entry *entry)
{
    dama_setup *setup = setup_of(L);
    variant_entry **place = setup->variants, **end = place + setup->variant_count;
    while (place < end && strcmp((*place)->variant->name, entry->variant->name) < 0)
        place++;

    if (place < end && strcmp((*place)->variant->name, entry->variant->name) == 0) {
        *place = entry->priority >= (*place)->priority ? entry : *place;
    } else if (setup->variant_count == MAX_VARIANTS) {
        setup_note(L, "skipped %s: there can be at most %d variants", entry->path, MAX_VARIANTS);
    } else {
        memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
        *place = entry;
        setup->variant_count++;
    }
}

void catalog_free(dama_setup *setup)
{
    for (const variant_entry *entry = setup->newest_entry; entry; entry = entry->older) {
        learned_free(entry);
        dama_tablebase_free(entry->tablebase);
        dama_variant_free(entry->variant);
    }
}

const dama_variant *dama_setup_variant_at(const dama_setup *setup, size_t index)
{
    return index < setup->variant_count ? setup->variants[index]->variant : NULL;
}

const dama_variant *dama_setup_variant(const dama_setup *setup, const char *name, dama_error *err)
{
    const char *wanted = name ? name : setup->preferences[DAMA_DEFAULT_VARIANT].value;
    const variant_entry *entry = wanted ? catalog_find(setup, wanted) : NULL;
    if (entry)
        return entry->variant;

    autofree char *shipped = dama_shipped_folder();
    if (!setup->variant_count && shipped)
        dama_fail(err, "no variant was found in DAMA_PATH or in %s/variants", shipped);
    else if (name)
        dama_fail(err, "unknown variant '%s'%s", name,
                  did_you_mean("", catalog_nearest(setup, name)).text);
    return name ? NULL : dama_setup_variant_at(setup, 0);
}

const char *dama_setup_variant_path(const dama_setup *setup, const dama_variant *variant)
{
    const variant_entry *entry = catalog_entry(setup, variant);
    return entry ? entry->path : NULL;
}
