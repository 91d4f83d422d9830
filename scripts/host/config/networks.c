#include "networks.h"

#include "sandbox/loader.h"
#include "sandbox/search_path.h"

#include <dama/private/setup.h>

#include <string.h>
#include <unistd.h>

weights_file *networks_load(lua_State *L, weights_file **list, const dama_variant *variant,
                            const char *path)
{
    for (weights_file *file = *list; file; file = file->next)
        if (strcmp(file->path, path) == 0)
            return file;

    dama_error err;
    weights_file *file = script_allocate(L, sizeof *file);
    *file = (weights_file){ *list, path, dama_network_load(path, variant, &err) };
    *list = file;
    if (!file->network)
        file->problem = script_keep(L, printable(err.message, ' '));
    return file;
}

const dama_network *networks_usual(lua_State *L, weights_file **list, const variant_entry *entry)
{
    const char *name = script_keep(L, strf("%s.weights", entry->variant->name));
    const char *paths[] = { script_keep(L, dama_user_weights_path(entry->variant)),
                            path_beside(L, entry->path, name) };
    for (size_t i = 0; i < 2; i++) {
        if (access(paths[i], F_OK) != 0)
            continue;
        weights_file *file = networks_load(L, list, entry->variant, paths[i]);
        if (file->network)
            return file->network;
        if (!file->noted)
            loader_skip(L, NULL, file->problem);
        file->noted = true;
    }
    return NULL;
}

void networks_free(weights_file *list)
{
    for (; list; list = list->next)
        dama_network_free(list->network);
}
