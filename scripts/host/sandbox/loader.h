/* Running script files, and the notes that loading leaves for the user. */
#ifndef DAMA_HOST_LOADER_H
#define DAMA_HOST_LOADER_H

#include "errors.h"

enum {
    MAX_NOTES = 256
};

typedef struct script_file {
    const char *path;
    bool shipped;
    bool declares_variants; /* it lies in a folder of variants, and may do little else */
    bool failed;            /* it was skipped, and what it had set by then does not count */
    uint64_t digest;        /* of its text */
} script_file;

typedef struct loader {
    const script_file *file; /* the one that is running; NULL once loading is over */
    const char *where;       /* stands in for the place of an error that names none */
    const char *notes[MAX_NOTES];
    size_t note_count;
} loader;

/* `state` must outlive `L`. Coroutines share it. */
void loader_open(lua_State *L, loader *state);
loader *loader_of(lua_State *L);

/* `file` must last as long as the Lua state. */
void loader_run(lua_State *L, script_file *file);
/* The running file. Refuses `call` once loading is over, and in a variant's file too if it belongs
 * in a config. */
const script_file *loader_expect(lua_State *L, const char *call, bool needs_config);

/* Takes `text`, as script_keep() does. */
void loader_add_note(lua_State *L, char *text);
/* One printable line. */
void loader_note(lua_State *L, const char *format, ...) DAMA_PRINTF(2, 3);
/* Notes that a file has just failed to load, and is done without. If errno says that memory ran
 * out, raises an error instead: the file may be sound, and another would be taken for it. `path` is
 * NULL if the reason names it. */
void loader_skip(lua_State *L, const char *path, const char *reason);

uint64_t digest_of(const char *bytes, size_t size);

#endif
