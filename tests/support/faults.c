/* Preloaded by the end-to-end tests, to make the autosave go wrong in ways that root cannot
 * arrange.
 *
 * With $KILL_AT=N, the process is killed at the Nth step of its saving, counting from 1. While the
 * file "disk-full" is in the current folder, only half of a draft reaches the disk; while
 * "read-only" is, no file can be made. */
#define _GNU_SOURCE /* O_TMPFILE */

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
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
    if ((flags & O_TMPFILE) != O_TMPFILE && !strstr(path, "/.dama-"))
        return openat(AT_FDCWD, path, flags, 0666);
    step();
    if (access("read-only", F_OK) == 0)
        return fail_with(EACCES);
    return draft = openat(AT_FDCWD, path, flags, 0666);
}

int fsync(int file)
{
    bool is_draft = file == draft;
    step();
    draft = -1;
    if (is_draft && access("disk-full", F_OK) == 0 &&
        ftruncate(file, lseek(file, 0, SEEK_END) / 2) == 0)
        return fail_with(ENOSPC);
    return fdatasync(file);
}

int linkat(int from_folder, const char *from, int to_folder, const char *to, int flags)
{
    step();
    return (int)syscall(SYS_linkat, from_folder, from, to_folder, to, flags);
}

int rename(const char *from, const char *to)
{
    step();
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
