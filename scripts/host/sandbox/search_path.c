#include "search_path.h"

#include "support/disk.h"

#include <dama/private/books.h>

char *dama_user_weights_path(const dama_variant *variant)
{
    autofree char *leaf = strf("weights/%s.weights", variant->name);
    return leaf ? user_path("XDG_DATA_HOME", ".local/share", leaf) : NULL;
}

char *dama_user_book_path(const dama_variant *variant)
{
    autofree char *leaf = strf("books/%s.book", variant->name);
    return leaf ? user_path("XDG_DATA_HOME", ".local/share", leaf) : NULL;
}

const char *user_data_folder(lua_State *L)
{
    return script_keep(L, user_path("XDG_DATA_HOME", ".local/share", NULL));
}

const char *path_beside(lua_State *L, const char *path, const char *name)
{
    const char *slash = name[0] == '/' ? NULL : strrchr(path, '/');
    return script_keep(L, strf("%.*s%s", slash ? (int)(slash + 1 - path) : 0, path, name));
}

static place *prepend(lua_State *L, const place *list, const char *path)
{
    place *first = script_allocate(L, sizeof *first);
    *first = (place){ list, path };
    return first;
}

/* Lists often name a folder twice, and a script must not run twice. */
static const place *prepend_if_new(lua_State *L, const place *list, char *path, bool must_exist)
{
    const char *kept = script_keep(L, path);
    for (const place *known = list; known; known = known->next)
        if (disk_same_file(known->path, kept))
            return list;
    return must_exist && access(kept, F_OK) != 0 ? list : prepend(L, list, kept);
}

/* Finds the next entry of a list with colons, and returns its length. An empty one is passed over,
 * where a shell would take it for the current folder. */
static int next_entry(const char **entries)
{
    *entries += strspn(*entries, ":");
    return (int)strcspn(*entries, ":");
}

/* Relative entries are ignored, and `usual` stands in if that leaves none. */
static const place *prepend_system(lua_State *L, const place *list, const char *variable,
                                   const char *usual, const char *leaf)
{
    const char *entry = getenv(variable);
    if (!entry || (entry[0] != '/' && !strstr(entry, ":/")))
        entry = usual;
    for (int length; (length = next_entry(&entry)); entry += length)
        if (entry[0] == '/')
            list = prepend_if_new(L, list, strf("%.*s/dama/%s", length, entry, leaf), true);
    return list;
}

const place *variant_folders(lua_State *L)
{
    const place *list = NULL;
    const char *entry = getenv("DAMA_PATH");
    for (int length; entry && (length = next_entry(&entry)); entry += length)
        list = prepend_if_new(L, list, strndup(entry, (size_t)length), false);
    list = prepend_if_new(L, list, user_path("XDG_DATA_HOME", ".local/share", "variants"), true);
    list = prepend_system(L, list, "XDG_DATA_DIRS", "/usr/local/share:/usr/share", "variants");

    const char *folder = script_keep(L, dama_shipped_folder());
    place *shipped = prepend(L, list, script_keep(L, strf("%s/variants", folder)));
    shipped->shipped = true;
    return shipped;
}

const place *config_files(lua_State *L)
{
    char *own = user_path("XDG_CONFIG_HOME", ".config", "init.lua");
    return prepend_system(L, prepend_if_new(L, NULL, own, true), "XDG_CONFIG_DIRS", "/etc/xdg",
                          "init.lua");
}
