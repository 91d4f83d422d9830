/* A Lua state that can reach nothing outside itself, and cannot run or grow without end. */
#ifndef DAMA_HOST_SANDBOX_H
#define DAMA_HOST_SANDBOX_H

#include <lauxlib.h>
#include <locale.h>
#include <stdbool.h>

typedef struct sandbox {
    lua_State *L;
    size_t memory_used;
    double deadline; /* on this thread's processor clock */
    bool overdue;
    locale_t plain_locale, outer_locale;
} sandbox;

/* `box` must stay where it is until sandbox_close(). False if memory runs out. */
bool sandbox_open(sandbox *box);
void sandbox_close(sandbox *box);

/* Works for coroutines too. */
sandbox *sandbox_of(lua_State *L);

enum {
    SANDBOX_SECONDS = 2
};

/* Lua runs only between these two: in the C locale, and for at most `seconds`.
 * Leaving returns the seconds that were not used. */
void sandbox_enter(sandbox *box, double seconds);
double sandbox_leave(sandbox *box);

void sandbox_restart_clock(sandbox *box, double seconds);

/* Raises an error if the time is up. */
void sandbox_check_time(lua_State *L);

#endif
