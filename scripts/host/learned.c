/* Finding and loading the weights file that a level plays a variant with. */
#include "host.h"

#include "support/memory.h"
#include "support/text.h"
#include "support/user_path.h"

#include <unistd.h>

/* Several levels usually share a file, which is read once. */
static const weights_file *load(lua_State *L, variant_entry *entry, const char *path, bool *is_new)
{
    weights_file *file = entry->weights_files;
    while (file && strcmp(file->path, path) != 0)
        file = file->next;
    *is_new = !file;
    if (file)
        return file;

    dama_error err;
    file = script_allocate(L, sizeof *file);
    *file = (weights_file){ entry->weights_files, script_keep(L, path) };
    entry->weights_files = file;
    file->network = dama_network_load(path, entry->variant, &err);
    if (!file->network)
        file->problem = script_keep(L, err.message);
    return file;
}

char *dama_user_weights_path(const dama_variant *variant)
{
    autofree char *leaf = strf("weights/%s.weights", variant->name);
    return leaf ? user_path("XDG_DATA_HOME", ".local/share", leaf) : NULL;
}

/* Nobody asked for these by name, so one that is no good is passed over. */
static const dama_network *usual_network(lua_State *L, variant_entry *entry)
{
    const dama_text paths[] = {
        text_of("%s", script_adopt(L, dama_user_weights_path(entry->variant))),
        path_beside(entry->path, text_of("%s.weights", entry->variant->name).text),
    };
    for (const dama_text *path = paths; path < paths + 2; path++) {
        if (access(path->text, F_OK) != 0)
            continue;
        bool is_new = false;
        const weights_file *file = load(L, entry, path->text, &is_new);
        if (file->network)
            return file->network;
        if (is_new)
            setup_skip(L, "%s", file->problem);
    }
    return NULL;
}

void learned_resolve(lua_State *L, variant_entry *entry, resolved_level *result)
{
    const file_choice *choice = &result->weights.file;
    dama_weights *weights = &result->level.weights;
    if (!weights->terms[DAMA_OWN][DAMA_TERM_LEARNED])
        return;
    if (!choice->path) {
        weights->network = usual_network(L, entry);
        return;
    }

    bool is_new = false;
    const weights_file *file = load(L, entry, choice->path, &is_new);
    if (file->problem && choice->for_one_variant)
        setup_error(L, choice->source, "%s", file->problem);
    weights->network = file->network;
    result->problem = file->problem;
    result->level.hidden |= file->problem != NULL;
}

void learned_free(const variant_entry *entry)
{
    for (weights_file *file = entry->weights_files; file; file = file->next)
        dama_network_free(file->network);
}
