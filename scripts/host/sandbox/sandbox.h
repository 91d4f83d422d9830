/* A Lua state that can reach nothing outside itself, and cannot run or grow without end. */
#ifndef DAMA_HOST_SANDBOX_H
#define DAMA_HOST_SANDBOX_H

#include "errors.h"

#include <locale.h>
#include <stdatomic.h>

enum {
    SANDBOX_SECONDS = 2,
    MAX_NOTES = 256
};

typedef struct script_file {
    const char *path;
    bool shipped;
    bool declares_variants; /* it lies in a folder of variants, and may do little else */
    bool failed;            /* it was skipped, and what it had set by then does not count */
    uint64_t digest;        /* of its text */
} script_file;

/* An earlier end than the time limit's. Every field may be 0. */
typedef struct sandbox_watch {
    bool (*is_due)(void *context);
    void *context;
    double not_before; /* on this thread's processor clock */
    const char *reason;
} sandbox_watch;

/* Takes a sandbox_watch, as the context of a search's callback. */
bool watch_has_expired(void *watch);

typedef struct sandbox {
    lua_State *L;
    size_t memory_used;
    double deadline; /* on this thread's processor clock */
    sandbox_watch watch;
    bool overdue;
    atomic_bool taken;
    locale_t plain_locale, outer_locale;

    const script_file *file;      /* the one that is running; NULL once loading is over */
    const char *where;            /* stands in for the place of an error that names none */
    const char *notes[MAX_NOTES]; /* what loading leaves for the user */
    size_t note_count;
} sandbox;

/* `box` must stay where it is until sandbox_close(). False if memory runs out. */
bool sandbox_open(sandbox *box);
void sandbox_close(sandbox *box);
/* Works for coroutines too. */
sandbox *sandbox_of(lua_State *L);

/* Threads that share a sandbox take turns with it. One that has waited a little while gives up, and
 * gets false, if its watch is due: whoever has the sandbox may be waiting for that thread. */
bool sandbox_take(sandbox *box, sandbox_watch watch);
void sandbox_release(sandbox *box);

/* Lua runs only between these two: in the C locale, and for at most `seconds`.
 * Leaving returns the seconds that were not used. */
void sandbox_enter(sandbox *box, double seconds);
double sandbox_leave(sandbox *box);
void sandbox_restart_clock(sandbox *box, double seconds);
/* Raises an error if the time is up. */
void sandbox_check_time(lua_State *L);
/* Enters, calls `function` with `data` as its argument, and leaves. Raises nothing. */
bool sandbox_call(sandbox *box, lua_CFunction function, void *data, dama_error *err);

/* Gives scripts their globals: part of Lua's library, and the table `dama`. */
void library_open(lua_State *L);
/* Adds `dama.name`. The function finds `state`, which must outlive it, with library_state(). */
void library_add(lua_State *L, const char *name, lua_CFunction function, void *state);
void *library_state(lua_State *L);
/* Makes a missing name in the table on top of the stack an error. `what` is the table's name. */
void catch_misspelling(lua_State *L, const char *what);

/* `file` must last as long as the Lua state. */
void loader_run(lua_State *L, script_file *file);
/* Pushes the file as a function, without running it. */
void loader_push(lua_State *L, script_file *file);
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
