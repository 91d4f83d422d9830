/* The least important file is read first, so that a variant's base is normally there before it,
 * and a shipped variant keeps the shipped base whatever a user puts in its place. */
#define _GNU_SOURCE /* memmem(), dladdr() */

#include "declaration.h"
#include "sandbox/search_path.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* A script that has yet to be run, or to find its base. */
typedef struct waiting {
    struct waiting *next;
    script_file file;
    int priority;
} waiting;

enum {
    IMAGE_HEADERS = 1024 /* the start of a loaded module, which holds its build ID */
};

static bool mentions(const char *bytes, size_t size, const char *symbol)
{
    return memmem(bytes, size, symbol, strlen(symbol) + 1) != NULL;
}

/* False for a frontend, which is told by its symbols' names since opening one may load a whole
 * toolkit. A file that cannot be read is left for dama_variant_load() to explain. */
static bool inspect_module(const char *path, uint64_t *digest)
{
    struct stat status;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return true;
    size_t size = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    char *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (bytes == MAP_FAILED)
        return true;
    *digest = digest_of(bytes, size);
    bool is_variant =
        mentions(bytes, size, "dama_module") || !mentions(bytes, size, "dama_frontend_module");
    munmap(bytes, size);
    return is_variant;
}

static void load_module(lua_State *L, catalog *variants, const char *path)
{
    dama_error err;
    variant_entry *entry = catalog_new_entry(L, variants, path);
    errno = 0;
    if (!inspect_module(path, &entry->digest))
        return;
    if (errno == ENOMEM) /* without its digest, it could pass for an older self */
        loader_skip(L, path, strerror(errno));
    entry->variant = dama_variant_load(path, &err);
    if (!entry->variant) {
        loader_skip(L, path, err.message);
        return;
    }
    /* While an earlier setup holds a module that has been rebuilt, dlopen() gives its old code. */
    Dl_info image;
    if (dladdr(entry->variant->name, &image))
        entry->digest = dama_hash_mix(entry->digest, digest_of(image.dli_fbase, IMAGE_HEADERS));
    dama_variant *variant = entry->variant;
    if (variant->rules && !variant->help->passages->text && !variant->help->passages->fen) {
        dama_help *help = script_allocate(L, 2 * sizeof *help);
        *help = *variant->help;
        help->passages = summarise(L, variant, NULL);
        variant->help = help;
    }
    catalog_publish(L, variants, entry);
}

static int run_file(lua_State *L)
{
    loader_run(L, lua_touserdata(L, 1));
    return 0;
}

/* Returns false if it should be tried again, once more variants are there. */
static bool try_script(lua_State *L, catalog *variants, const waiting *script, bool last_chance)
{
    script_file *attempt = script_allocate(L, sizeof *attempt);
    *attempt = script->file;
    catalog before = *variants;
    variants->priority = script->priority;
    int status = script_protect(L, run_file, attempt, 0);
    sandbox_restart_clock(sandbox_of(L), SANDBOX_SECONDS);
    bool waits = variants->lacks_a_base && !last_chance;
    variants->priority = before.priority;
    variants->lacks_a_base = false;
    if (status == LUA_OK)
        return true;

    /* One that fails half-way leaves nothing in use. */
    dama_error err;
    attempt->failed = true;
    before.newest = variants->newest;
    *variants = before;
    script_failure(L, status, attempt->path, &err);
    lua_pop(L, 1);
    if (!waits)
        loader_skip(L, NULL, err.message);
    return !waits;
}

static void run_scripts(lua_State *L, catalog *variants, waiting **scripts, bool last_chance)
{
    for (bool progress = true; progress;) {
        progress = false;
        for (waiting **link = scripts; *link;) {
            if (try_script(L, variants, *link, last_chance)) {
                *link = (*link)->next;
                progress = true;
            } else {
                link = &(*link)->next;
            }
        }
    }
}

static int may_be_variant(const struct dirent *file)
{
    return fnmatch("[!.]*.so", file->d_name, 0) == 0 || fnmatch("[!.]*.lua", file->d_name, 0) == 0;
}

/* Their names from the last to the first, each followed by a slash. They are in the order of their
 * bytes, as the sandbox has the C locale. */
static const char *push_listing(lua_State *L, const char *folder)
{
    struct dirent **files = NULL;
    strbuf names = { 0 };
    int count = scandir(folder, &files, may_be_variant, alphasort);
    if (count < 0)
        loader_skip(L, lua_pushfstring(L, "the folder %s", folder), strerror(errno));
    while (count-- > 0) {
        strbuf_addf(&names, "%s/", files[count]->d_name);
        free(files[count]);
    }
    free(files);
    return script_push(L, strbuf_take(&names));
}

static void scan(lua_State *L, catalog *variants, const place *folder, waiting **scripts)
{
    int top = lua_gettop(L);
    for (const char *name = push_listing(L, folder->path); *name; name = strchr(name, '/') + 1) {
        int length = (int)strcspn(name, "/");
        const char *path = script_keep(L, strf("%s/%.*s", folder->path, length, name));
        variants->priority++;
        if (strcmp(strrchr(path, '.'), ".so") == 0) {
            load_module(L, variants, path);
        } else {
            waiting *script = script_allocate(L, sizeof *script);
            *script = (waiting){ *scripts, { path, folder->shipped, true }, variants->priority };
            *scripts = script;
        }
    }
    lua_settop(L, top);
}

void discover_variants(lua_State *L, catalog *variants)
{
    waiting *scripts = NULL;
    for (const place *folder = variant_folders(L); folder; folder = folder->next) {
        scan(L, variants, folder, &scripts);
        run_scripts(L, variants, &scripts, false);
    }
    run_scripts(L, variants, &scripts, true);
    variants->priority = INT_MAX;
}
