/* Preloaded by the end-to-end tests, to make the autosave go wrong in ways that root cannot
 * arrange.
 *
 * With $KILL_AT=N, the process is killed at the Nth step of its saving, counting from 1. While the
 * file "disk-full" is in the current folder, a write gets half way; while "read-only" is, no file
 * can be made. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

static int draft = -1;

static void step(void)
{
    static long steps;
    const char *last = getenv("KILL_AT");
    if (last && ++steps == strtol(last, NULL, 10))
        raise(SIGKILL);
}

static int fail_with(int code)
{
    errno = code;
    return -1;
}

/* Each of these reaches the system by another name. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

int open(const char *path, int flags, ...)
{
    if (!strstr(path, ".pdn.part"))
        return openat(AT_FDCWD, path, flags, 0666);
    step();
    if (access("read-only", F_OK) == 0)
        return fail_with(EACCES);
    return draft = openat(AT_FDCWD, path, flags, 0666);
}

ssize_t write(int file, const void *bytes, size_t size)
{
    enum {
        PIECE = 100
    };
    if (file == draft) {
        step();
        if (lseek(file, 0, SEEK_CUR) > 0 && access("disk-full", F_OK) == 0)
            return fail_with(ENOSPC);
        size = size < PIECE ? size : PIECE;
    }
    return writev(file, &(struct iovec){ (void *)bytes, size }, 1);
}

int fsync(int file)
{
    step();
    draft = -1;
    return fdatasync(file);
}

int rename(const char *from, const char *to)
{
    step();
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
