/* Preloaded by starve.sh, to make allocations fail. Starting a thread counts as one.
 *
 * With $FAIL_AT=N the Nth fails, counting from 1, and with $FAIL_FROM=N so do all after it. With
 * $CENSUS=FILE none does, and the file gets a line for the first from each place: a hash of the
 * calls that led there, and its N. It needs the GNU C library. */
#define _GNU_SOURCE /* RTLD_NEXT */

#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    CALLS_IN_A_PLACE = 7,
    PLACES = 1 << 18,
    PAGE = 4096
};

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
/* NOLINTEND(bugprone-reserved-identifier) */

typedef int thread_starter(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);

static thread_starter *start_thread;
static atomic_long allocations;
static long fail_at, fail_from;
static int census = -1;

static long number_in(const char *variable)
{
    const char *value = getenv(variable);
    return value ? strtol(value, NULL, 10) : 0;
}

__attribute__((constructor)) static void begin(void)
{
    backtrace(&(void *){ NULL }, 1); /* which allocates the first time */
    start_thread = (thread_starter *)dlsym(RTLD_NEXT, "pthread_create");
    fail_at = number_in("FAIL_AT");
    fail_from = number_in("FAIL_FROM");
    const char *path = getenv("CENSUS");
    if (path)
        census = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    allocations = 0;
}

/* Only the offset of a call within its page is the same from run to run. */
static uint64_t place_of_call(void)
{
    void *calls[CALLS_IN_A_PLACE];
    uint64_t place = 0;
    for (int i = backtrace(calls, CALLS_IN_A_PLACE); i-- > 0;)
        place = (place + (uintptr_t)calls[i] % PAGE) * UINT64_C(0x9e3779b97f4a7c15);
    return place;
}

static void note_place(long number)
{
    static _Atomic uint64_t seen[PLACES];
    uint64_t place = place_of_call();
    char line[64];
    if (atomic_exchange(&seen[(place >> 32) % PLACES], place) == place)
        return;
    int length = snprintf(line, sizeof line, "%llx %ld\n", (unsigned long long)place, number);
    if (write(census, line, (size_t)length) != length)
        abort();
}

static const char *library_of(void *address)
{
    Dl_info place;
    return dladdr(address, &place) ? place.dli_fname : "";
}

/* GLib ends the program by a signal, also when another library allocates for it. Here it ends as
 * Dama would, so that a crash stands out. */
static void end_if_for_glib(void)
{
    static const char message[] = "GLib: out of memory\n";
    void *calls[2 * CALLS_IN_A_PLACE];
    int count = backtrace(calls, 2 * CALLS_IN_A_PLACE);
    for (int i = 0; i < count; i++) {
        const char *library = library_of(calls[i]);
        if (strstr(library, "libglib"))
            _exit(write(STDERR_FILENO, message, sizeof message - 1) > 0 ? 1 : 2);
        if (!strstr(library, "scarcity") && !strstr(library, "libc.so") &&
            !strstr(library, "/ld-") && !strstr(library, "libpcre"))
            return;
    }
}

static bool fails(void)
{
    long number = ++allocations;
    if (census >= 0)
        note_place(number);
    if (number != fail_at && (!fail_from || number < fail_from))
        return false;
    end_if_for_glib();
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

void *malloc(size_t size)
{
    return fails() ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    return fails() ? NULL : __libc_calloc(count, size);
}

void *realloc(void *block, size_t size)
{
    return size && fails() ? NULL : __libc_realloc(block, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    return fails() ? NULL : __libc_memalign(alignment, size);
}

int posix_memalign(void **block, size_t alignment, size_t size)
{
    *block = aligned_alloc(alignment, size);
    return *block ? 0 : ENOMEM;
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                   void *context)
{
    return fails() ? EAGAIN : start_thread(thread, attributes, run, context);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
