/* Where things are kept, and reading a script. */
#define _GNU_SOURCE /* dladdr() */

#include "host.h"

#include "support/memory.h"
#include "support/strbuf.h"
#include "support/text.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    LARGEST_SCRIPT = 4 << 20
};

/* Installed, the library has a folder "dama" beside it. In the build tree that is the program. */
char *dama_shipped_folder(void)
{
    static const char inside_the_library = 0;
    Dl_info library;
    autofree char *path =
        dladdr(&inside_the_library, &library) ? realpath(library.dli_fname, NULL) : NULL;
    if (!path && errno == ENOMEM)
        return NULL;

    char *folder = strf("%.*s/dama", path ? (int)(strrchr(path, '/') - path) : 0, path ? path : "");
    struct stat status;
    if (folder && (stat(folder, &status) != 0 || !S_ISDIR(status.st_mode)))
        *strrchr(folder, '/') = '\0';
    return folder;
}

const char *script_adopt(lua_State *L, char *text)
{
    if (!text)
        script_error(L, NULL, "out of memory");
    const char *kept = script_keep(L, text);
    free(text);
    return kept;
}

dama_text path_beside(const char *path, const char *name)
{
    const char *slash = name[0] == '/' ? NULL : strrchr(path, '/');
    return text_of("%.*s%s", slash ? (int)(slash + 1 - path) : 0, path, name);
}

static void push_contents(lua_State *L, const char *path)
{
    struct stat status;
    bool small =
        stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size < LARGEST_SCRIPT;
    size_t room = small ? (size_t)status.st_size + 1 : LARGEST_SCRIPT;
    if (setup_of(L)->in_variant_file && !small)
        script_error(L, NULL, "it is not a regular file of under %d MB", LARGEST_SCRIPT >> 20);

    char *text = lua_newuserdatauv(L, room, 0);
    FILE *file = fopen(path, "rb");
    if (!file)
        script_error(L, NULL, "%s", strerror(errno));
    size_t size = fread(text, 1, room, file);
    int problem = ferror(file) ? errno : 0;
    fclose(file);

    if (problem)
        script_error(L, NULL, "%s", strerror(problem));
    if (size == LARGEST_SCRIPT)
        script_error(L, NULL, "a script must be smaller than %d MB", LARGEST_SCRIPT >> 20);
    if (memchr(text, '\0', size))
        script_error(L, NULL, "this is not plain text; if it is in UTF-16, save it as UTF-8");
    size_t mark = size >= 3 && memcmp(text, "\ufeff", 3) == 0 ? 3 : 0;
    lua_pushlstring(L, text + mark, size - mark);
    lua_remove(L, -2);
}

void run_script(lua_State *L, const char *path)
{
    setup_of(L)->loading = script_keep(L, path);
    const char *chunk_name = lua_pushfstring(L, "@%s", path);
    push_contents(L, path);
    script_remember(L, chunk_name, lua_gettop(L));

    size_t size = 0;
    const char *text = lua_tolstring(L, -1, &size);
    if (luaL_loadbufferx(L, text, size, chunk_name, "t") != LUA_OK)
        lua_error(L);
    lua_call(L, 0, 1);
    if (lua_istable(L, -1))
        script_error(L, NULL,
                     "a script calls dama.level() and the like; it does not return a table");
    lua_pop(L, 3);
}
