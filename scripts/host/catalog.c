/* Finding variants in folders, and looking them up. */
#include "host.h"

#include "support/nearest.h"
#include "support/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>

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
    return search.name ? search.name : "";
}

static void insert(dama_setup *setup, variant_entry *entry)
{
    size_t place = setup->variant_count++;
    for (; place && strcmp(setup->variants[place - 1]->variant->name, entry->variant->name) > 0;
         place--)
        setup->variants[place] = setup->variants[place - 1];
    setup->variants[place] = entry;
}

static void load_module(lua_State *L, const char *path)
{
    dama_setup *setup = setup_of(L);
    variant_entry *entry = script_allocate(L, sizeof *entry);
    dama_error err = { "there are too many variants" };

    entry->path = script_keep(L, path);
    entry->variant = setup->variant_count < MAX_VARIANTS ? dama_variant_load(path, &err) : NULL;
    if (!entry->variant)
        setup_note(L, "skipped %s: %s", path, err.message);
    else if (find_by_name(setup, entry->variant->name))
        dama_variant_free(entry->variant);
    else
        insert(setup, entry);
}

static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

typedef struct listing {
    struct dirent **files;
    int count;
} listing;

static int free_listing(lua_State *L)
{
    listing *list = lua_touserdata(L, 1);
    while (list->count > 0)
        free(list->files[--list->count]);
    free(list->files);
    return 0;
}

/* Lua owns the listing, so that an error on the way cannot leak it. */
static const listing *push_listing(lua_State *L, const char *folder)
{
    listing *list = lua_newuserdatauv(L, sizeof *list, 0);
    *list = (listing){ 0 };
    lua_newtable(L);
    lua_pushcfunction(L, free_listing);
    lua_setfield(L, -2, "__gc");
    lua_setmetatable(L, -2);
    list->count = scandir(folder, &list->files, NULL, by_bytes);
    return list;
}

static void scan_folder(lua_State *L, const char *folder, bool must_exist)
{
    const listing *list = push_listing(L, folder);
    if (list->count < 0 && (must_exist || errno != ENOENT))
        setup_note(L, "skipped the folder %s: %s", folder, strerror(errno));

    for (int i = 0; i < list->count; i++) {
        const char *name = list->files[i]->d_name, *suffix = strrchr(name, '.');
        if (name[0] != '.' && suffix && strcmp(suffix, ".so") == 0)
            load_module(L, text_of("%s/%s", folder, name).text);
    }
    lua_pop(L, 1);
}

void catalog_scan(lua_State *L)
{
    /* An empty entry is passed over, where a shell would take it for the current folder. */
    for (const char *path = getenv("DAMA_PATH"); path && *(path += strspn(path, ":"));) {
        size_t length = strcspn(path, ":");
        scan_folder(L, text_of("%.*s", (int)length, path).text, true);
        path += length;
    }
    scan_folder(L, user_path("XDG_DATA_HOME", ".local/share", "variants").text, false);
    scan_folder(L, text_of("%s/variants", dama_shipped_folder().text).text, false);
}

void catalog_free(dama_setup *setup)
{
    for (size_t i = 0; i < setup->variant_count; i++)
        dama_variant_free(setup->variants[i]->variant);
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

    if (!setup->variant_count)
        dama_fail(err, "no variant was found in DAMA_PATH or in %s/variants",
                  dama_shipped_folder().text);
    else if (name)
        dama_fail(err, "unknown variant '%s'; did you mean '%s'?", name,
                  catalog_nearest(setup, name));
    return name ? NULL : dama_setup_variant_at(setup, 0);
}

const char *dama_setup_variant_path(const dama_setup *setup, const dama_variant *variant)
{
    const variant_entry *entry = catalog_entry(setup, variant);
    return entry ? entry->path : NULL;
}
