#include "sandbox.h"

#include "support/clock.h"

#include <math.h>
#include <stdlib.h>

enum {
    MEMORY_LIMIT = 64 << 20,
    PAUSE_NANOSECONDS = 50000,
    PATIENT_PAUSES = 400,
    INSTRUCTIONS_BETWEEN_CHECKS = 200
};

static void *allocate(void *context, void *block, size_t old_size, size_t new_size)
{
    sandbox *box = context;
    size_t others = box->memory_used - (block ? old_size : 0);
    void *resized = NULL;

    if (new_size == 0)
        free(block);
    else if (new_size > MEMORY_LIMIT - others || !(resized = realloc(block, new_size)))
        return NULL;
    box->memory_used = others + new_size;
    return resized;
}

sandbox *sandbox_of(lua_State *L)
{
    void *box = NULL;
    lua_getallocf(L, &box);
    return box;
}

static void on_count(lua_State *L, lua_Debug *activation)
{
    (void)activation;
    sandbox_check_time(L);
}

bool watch_has_expired(void *watch)
{
    const sandbox_watch *w = watch;
    return w->is_due && clock_seconds(CLOCK_THREAD_CPUTIME_ID) > w->not_before &&
           w->is_due(w->context);
}

void sandbox_check_time(lua_State *L)
{
    sandbox *box = sandbox_of(L);
    bool in_time = isinf(box->deadline) || clock_seconds(CLOCK_THREAD_CPUTIME_ID) < box->deadline;
    if (!box->overdue && in_time && !watch_has_expired(&box->watch))
        return;
    /* From now on every instruction fails, so a loop round pcall() cannot swallow the error. */
    box->overdue = true;
    lua_sethook(L, on_count, LUA_MASKCOUNT, 1);
    if (in_time)
        script_error(L, NULL, "%s", box->watch.reason);
    script_error(L, NULL, "stopped after running for %d seconds: is there an endless loop?",
                 SANDBOX_SECONDS);
}

bool sandbox_open(sandbox *box)
{
    *box = (sandbox){ .plain_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0), .where = "" };
    if (box->plain_locale)
        box->L = lua_newstate(allocate, box);
    return box->L != NULL;
}

void sandbox_close(sandbox *box)
{
    if (box->L)
        lua_close(box->L);
    if (box->plain_locale)
        freelocale(box->plain_locale);
}

bool sandbox_take(sandbox *box, sandbox_watch watch)
{
    for (size_t pauses = 0; atomic_exchange(&box->taken, true); pauses++) {
        if (pauses > PATIENT_PAUSES && watch.is_due && watch.is_due(watch.context))
            return false;
        nanosleep(&(struct timespec){ .tv_nsec = PAUSE_NANOSECONDS }, NULL);
    }
    return true;
}

void sandbox_release(sandbox *box)
{
    box->taken = false;
}

void sandbox_enter(sandbox *box, double seconds)
{
    box->outer_locale = uselocale(box->plain_locale);
    sandbox_restart_clock(box, seconds);
}

void sandbox_restart_clock(sandbox *box, double seconds)
{
    box->deadline = clock_seconds(CLOCK_THREAD_CPUTIME_ID) + seconds;
    box->overdue = false;
    /* Coroutines inherit the hook when they are made. */
    lua_sethook(box->L, on_count, LUA_MASKCOUNT, INSTRUCTIONS_BETWEEN_CHECKS);
}

double sandbox_leave(sandbox *box)
{
    uselocale(box->outer_locale);
    return box->deadline - clock_seconds(CLOCK_THREAD_CPUTIME_ID);
}

bool sandbox_call(sandbox *box, lua_CFunction function, void *data, dama_error *err)
{
    sandbox_enter(box, SANDBOX_SECONDS);
    int status = script_protect(box->L, function, data, 0);
    sandbox_leave(box);
    if (status != LUA_OK)
        script_failure(box->L, status, box->where, err);
    lua_settop(box->L, 0);
    return status == LUA_OK;
}
