/* Running script files, and the notes that loading leaves for the user. */
#include "sandbox.h"

#include "support/memory.h"

#include <dama/position.h>

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum {
    LARGEST_SCRIPT = 4 << 20
};

uint64_t digest_of(const char *bytes, size_t size)
{
    uint64_t digest = size, word = 0;
    for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        digest = (digest ^ digest >> 32 ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    }
    memcpy(&word, bytes, size);
    return dama_hash_mix(digest, word);
}

static void push_contents(lua_State *L, const char *path, bool regular_only)
{
    struct stat status;
    bool small =
        stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size < LARGEST_SCRIPT;
    size_t room = small ? (size_t)status.st_size + 1 : LARGEST_SCRIPT;
    if (regular_only && !small)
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

void loader_push(lua_State *L, script_file *file)
{
    sandbox_of(L)->where = file->path;
    const char *chunk_name = lua_pushfstring(L, "@%s", file->path);
    push_contents(L, file->path, file->declares_variants);
    script_remember(L, chunk_name);

    size_t size = 0;
    const char *text = lua_tolstring(L, -1, &size);
    file->digest = digest_of(text, size);
    if (luaL_loadbufferx(L, text, size, chunk_name, "t") != LUA_OK)
        lua_error(L);
    lua_replace(L, -3);
    lua_pop(L, 1);
}

void loader_run(lua_State *L, script_file *file)
{
    sandbox_of(L)->file = file;
    lua_gc(L, file->shipped ? LUA_GCSTOP : LUA_GCRESTART); /* ours leave little to collect */
    loader_push(L, file);
    lua_call(L, 0, 1);
    if (lua_istable(L, -1))
        script_error(L, NULL,
                     "a script calls dama.level() and the like; it does not return a table");
    lua_pop(L, 1);
}

const script_file *loader_expect(lua_State *L, const char *call, bool needs_config)
{
    const script_file *file = sandbox_of(L)->file;
    if (!file)
        script_error(L, NULL,
                     "%s can only be called while the scripts are loading, as from --config", call);
    if (needs_config && file->declares_variants)
        script_error(L, NULL,
                     "%s belongs in a config: a variant's file has only dama.variant, and its own "
                     "dama.weights and dama.search",
                     call);
    return file;
}

void loader_add_note(lua_State *L, char *text)
{
    sandbox *box = sandbox_of(L);
    if (box->note_count < MAX_NOTES - 1) {
        const char *kept = script_keep(L, text);
        box->notes[box->note_count++] = kept;
    } else {
        free(text);
        box->notes[MAX_NOTES - 1] = "further messages are left out";
        box->note_count = MAX_NOTES;
    }
}

void loader_note(lua_State *L, const char *format, ...)
{
    strbuf note = { 0 };
    va_list arguments;
    va_start(arguments, format);
    strbuf_vaddf(&note, format, arguments);
    va_end(arguments);
    loader_add_note(L, printable(script_push(L, strbuf_take(&note)), ' '));
    lua_pop(L, 1);
}

void loader_skip(lua_State *L, const char *path, const char *reason)
{
    const char *colon = path ? ": " : "";
    path = path ? path : "";
    if (errno == ENOMEM) {
        sandbox_of(L)->where = "";
        script_error(L, NULL, "out of memory at %s%s%s", path, colon, reason);
    }
    loader_note(L, "skipped %s%s%s", path, colon, reason);
}
