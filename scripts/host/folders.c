/* Loading the variants that lie in folders.
 *
 * The folders are read from the last to the first, so that a variant's base is normally there
 * before it, and a shipped variant keeps the shipped base whatever a user puts in its place. */
#include "host.h"

#include "support/text.h"
#include "support/user_path.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>

enum {
    FILES_PER_FOLDER = 1 << 16 /* only to give each file a priority */
};

/* A script that has yet to be run, or to find its base. */
typedef struct waiting {
    struct waiting *next;
    const char *path;
    int priority;
} waiting;

typedef struct listing {
    struct dirent **files;
    int count;
} listing;

static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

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

static void load_module(lua_State *L, const char *path)
{
    dama_error err;
    variant_entry *entry = catalog_new_entry(L, path);
    entry->variant = dama_variant_load(path, &err);
    if (entry->variant)
        catalog_publish(L, entry);
    else
        setup_skip(L, "%s: %s", path, err.message);
}

static int run_waiting(lua_State *L)
{
    run_script(L, ((const waiting *)lua_touserdata(L, 1))->path);
    return 0;
}

/* All that a variant's file can change, so that one which fails half-way leaves nothing behind. */
typedef struct snapshot {
    variant_entry *variants[MAX_VARIANTS];
    size_t count;
    variant_weights **end_of_weights;
} snapshot;

static snapshot take_snapshot(dama_setup *setup)
{
    snapshot s = { .count = setup->variant_count,
                   .end_of_weights = &setup->common.weights.particular };
    memcpy(s.variants, setup->variants, sizeof s.variants);
    while (*s.end_of_weights)
        s.end_of_weights = &(*s.end_of_weights)->next;
    return s;
}

static void restore(dama_setup *setup, const snapshot *s)
{
    memcpy(setup->variants, s->variants, sizeof s->variants);
    setup->variant_count = s->count;
    *s->end_of_weights = NULL;
}

/* Returns false if it should be tried again, once more variants are there. */
static bool try_script(lua_State *L, waiting *script, bool last_chance)
{
    dama_setup *setup = setup_of(L);
    setup->priority = script->priority;
    setup->lacks_a_base = false;
    snapshot before = take_snapshot(setup);
    lua_pushcfunction(L, run_waiting);
    lua_pushlightuserdata(L, script);
    int status = lua_pcall(L, 1, 0, 0);
    sandbox_restart_clock(&setup->box, SANDBOX_SECONDS);
    if (status == LUA_OK)
        return true;

    dama_error err;
    restore(setup, &before);
    script_failure(L, status, script->path, &err);
    lua_pop(L, 1);
    if (setup->lacks_a_base && !last_chance)
        return false;
    setup_skip(L, "%s", err.message);
    return true;
}

static void run_scripts(lua_State *L, waiting **scripts, bool last_chance)
{
    for (waiting **link = scripts; *link;) {
        if (try_script(L, *link, last_chance)) {
            *link = (*link)->next;
            link = scripts;
        } else {
            link = &(*link)->next;
        }
    }
}

static void scan(lua_State *L, const char *folder, int place, waiting **scripts)
{
    dama_setup *setup = setup_of(L);
    const listing *list = push_listing(L, folder);
    if (list->count < 0 && (place > 1 || errno != ENOENT))
        setup_skip(L, "the folder %s: %s", folder, strerror(errno));

    for (int i = list->count - 1; i >= 0; i--) {
        const char *name = list->files[i]->d_name, *suffix = strrchr(name, '.');
        dama_text path = text_of("%s/%s", folder, name);
        setup->priority = place * FILES_PER_FOLDER - i % FILES_PER_FOLDER;
        if (name[0] == '.' || !suffix)
            continue;
        if (strcmp(suffix, ".so") == 0) {
            load_module(L, path.text);
        } else if (strcmp(suffix, ".lua") == 0) {
            waiting *script = script_allocate(L, sizeof *script);
            *script = (waiting){ *scripts, script_keep(L, path.text), setup->priority };
            *scripts = script;
        }
    }
    lua_pop(L, 1);
    run_scripts(L, scripts, false);
}

void load_variant_folders(lua_State *L)
{
    dama_setup *setup = setup_of(L);
    const char *path = getenv("DAMA_PATH");
    waiting *scripts = NULL;
    int place = 0;

    setup->in_variant_file = true;
    scan(L, text_of("%s/variants", script_adopt(L, dama_shipped_folder())).text, place++, &scripts);
    setup->by_user = true;
    scan(L, script_adopt(L, user_path("XDG_DATA_HOME", ".local/share", "variants")), place++,
         &scripts);
    /* An empty entry is passed over, where a shell would take it for the current folder. */
    for (size_t end = path ? strlen(path) : 0, start = end; end > 0;
         end = start = start - (start > 0)) {
        while (start > 0 && path[start - 1] != ':')
            start--;
        if (start < end && place < INT16_MAX)
            scan(L, text_of("%.*s", (int)(end - start), path + start).text, place++, &scripts);
    }
    run_scripts(L, &scripts, true);
    setup->in_variant_file = setup->by_user = false;
    setup->priority = INT32_MAX; /* what a config declares comes before any folder */
}
