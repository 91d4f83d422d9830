#include "assets.h"

#include "support/memory.h"

#include <dama/private/books.h>

#include <string.h>
#include <unistd.h>

typedef enum asset_kind {
    NETWORK,
    BOOK
} asset_kind;

typedef enum asset_place {
    USERS_FOLDER,
    BESIDE_VARIANT
} asset_place;

typedef struct asset {
    struct asset *next;
    dama_network *network;
    dama_book *book;
    dama_error problem; /* why there is neither */
    bool skipped;       /* with a note, so that the problem needs no further word */
    char path[];
} asset;

/* The caller frees it. NULL if memory runs out. */
static char *usual_path(const variant_entry *entry, asset_kind kind, asset_place place)
{
    const dama_variant *variant = entry->variant;
    if (place == USERS_FOLDER)
        return kind == BOOK ? dama_user_book_path(variant) : dama_user_weights_path(variant);
    const char *slash = strrchr(entry->path, '/');
    return strf("%.*s%s.%s", slash ? (int)(slash + 1 - entry->path) : 0, entry->path, variant->name,
                kind == BOOK ? "book" : "weights");
}

/* NULL if memory runs out. */
static asset *read_once(assets *own, asset_kind kind, const char *path)
{
    asset *file = own->read;
    while (file && strcmp(file->path, path) != 0)
        file = file->next;
    if (file || !(file = calloc(1, sizeof *file + strlen(path) + 1)))
        return file;

    memcpy(file->path, path, strlen(path));
    file->next = own->read;
    if (kind == BOOK)
        file->book = dama_book_load(path, own->entry->variant, &file->problem);
    else
        file->network = dama_network_load(path, own->entry->variant, &file->problem);
    return own->read = file;
}

static bool is_usable(const asset *file)
{
    return file->network || file->book;
}

static void check_kind(lua_State *L, assets *own, asset_kind kind, asset_place last)
{
    for (asset_place place = USERS_FOLDER; place <= last; place++) {
        const char *path = script_push(L, usual_path(own->entry, kind, place));
        bool exists = access(path, F_OK) == 0;
        asset *file = exists ? read_once(own, kind, path) : NULL;
        lua_pop(L, 1);
        if (!exists)
            continue;
        if (!file)
            script_error(L, NULL, "out of memory");
        if (is_usable(file))
            return;
        loader_skip(L, NULL, file->problem.message);
        file->skipped = true;
    }
}

void assets_check(lua_State *L, assets *own, const char *shipped)
{
    const char *path = own->entry->path;
    size_t length = strlen(shipped);
    bool is_shipped = strncmp(path, shipped, length) == 0 && strrchr(path, '/') == path + length;
    for (asset_kind kind = NETWORK; kind <= BOOK; kind++)
        check_kind(L, own, kind, is_shipped ? USERS_FOLDER : BESIDE_VARIANT);
}

void assets_free(assets *own)
{
    for (asset *file; (file = own->read); free(file)) {
        own->read = file->next;
        dama_network_free(file->network);
        dama_book_free(file->book);
    }
}

/* The first that `from` has and this variant can use. A base's may well be for other rules. */
static const asset *find_usual(assets *own, const variant_entry *from, asset_kind kind,
                               dama_error *err)
{
    for (asset_place place = USERS_FOLDER; place <= BESIDE_VARIANT; place++) {
        autofree char *path = usual_path(from, kind, place);
        if (path && access(path, F_OK) != 0)
            continue;
        const asset *file = path ? read_once(own, kind, path) : NULL;
        if (file && is_usable(file))
            return file;
        if (!file || (from == own->entry && !file->skipped))
            dama_fail(err, "%s", file ? file->problem.message : "out of memory");
    }
    return NULL;
}

/* Spares the cost of loading a file that cannot fit. Its fingerprint has the last word. */
static bool may_play_alike(const dama_variant *a, const dama_variant *b)
{
    return a->facts->goal == b->facts->goal && a->topology->count == b->topology->count &&
           a->facts->man.moves == b->facts->man.moves;
}

const dama_network *assets_network(assets *own, const char *path, dama_error *err)
{
    const asset *file = path ? read_once(own, NETWORK, path) : NULL;
    if (path && !(file && file->network))
        dama_fail(err, "%s", file ? file->problem.message : "out of memory");
    for (const variant_entry *from = own->entry; !path && !file && from; from = from->base)
        if (may_play_alike(own->entry->variant, from->variant))
            file = find_usual(own, from, NETWORK, err);
    return file ? file->network : NULL;
}

const dama_book *assets_book(assets *own, dama_error *err)
{
    const asset *file = find_usual(own, own->entry, BOOK, err);
    return file ? file->book : NULL;
}
