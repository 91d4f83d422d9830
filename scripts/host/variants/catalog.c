#include "catalog.h"

#include "sandbox/copies.h"

#include "support/nearest.h"

variant_entry *catalog_new_entry(lua_State *L, catalog *variants, const char *path)
{
    variant_entry *entry = script_allocate(L, sizeof *entry);
    *entry =
        (variant_entry){ .path = path, .priority = variants->priority, .older = variants->newest };
    return variants->newest = entry;
}

void catalog_publish(lua_State *L, catalog *variants, const variant_entry *entry)
{
    const variant_entry **place = variants->entries, **end = place + variants->count;
    while (place < end && strcmp((*place)->variant->name, entry->variant->name) < 0)
        place++;

    if (place < end && strcmp((*place)->variant->name, entry->variant->name) == 0) {
        *place = entry->priority >= (*place)->priority ? entry : *place;
    } else if (variants->count == MAX_VARIANTS) {
        loader_note(L, "skipped %s: there can be at most %d variants", entry->path, MAX_VARIANTS);
    } else {
        memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
        *place = entry;
        variants->count++;
    }
}

void catalog_free(catalog *variants)
{
    for (const variant_entry *entry = variants->newest; entry; entry = entry->older) {
        dama_variant_free(entry->variant);
        if (entry->copies)
            copies_close(entry->copies);
    }
}

const variant_entry *catalog_find(const catalog *variants, const char *name)
{
    const variant_entry *by_alias = NULL;
    for (size_t i = 0; i < variants->count; i++) {
        const dama_variant *variant = variants->entries[i]->variant;
        if (ascii_equal(variant->name, name))
            return variants->entries[i];
        if (!by_alias && variant->aliases && index_of(name, variant->aliases) >= 0)
            by_alias = variants->entries[i];
    }
    return by_alias;
}

size_t catalog_index(const catalog *variants, const dama_variant *variant)
{
    size_t index = 0;
    while (index < variants->count && variants->entries[index]->variant != variant)
        index++;
    return index;
}

const char *catalog_nearest(const catalog *variants, const char *name)
{
    nearest search = { .typed = name };
    for (size_t i = 0; i < variants->count; i++) {
        const dama_variant *variant = variants->entries[i]->variant;
        nearest_consider(&search, variant->name);
        for (const char *const *alias = variant->aliases; alias && *alias; alias++)
            nearest_consider(&search, *alias);
    }
    return search.name;
}
