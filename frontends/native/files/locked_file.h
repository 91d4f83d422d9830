/* The one way to write a user's file. Writers take turns, and a write happens whole or not at all.
 * Errors start with the file's name. */
#ifndef DAMA_FILES_LOCKED_FILE_H
#define DAMA_FILES_LOCKED_FILE_H

#include <dama/base.h>

#include <glib.h>
#include <stdio.h>
#include <sys/stat.h>

typedef struct locked_file {
    char *name;         /* printable, for messages */
    char *path;         /* with links followed */
    FILE *in;           /* the present contents, and the lock; NULL if there are none yet */
    struct stat status; /* of `in`, when it was locked or last written */
    FILE *out;          /* the new contents, between locked_begin() and locked_commit() */
    char *draft;        /* the name that they have for a moment, on their way to `path` */
} locked_file;

/* Waits a few seconds for any other writer. A missing file is not made until it is written. NULL on
 * failure. Release any of these with locked_close(). */
locked_file *locked_open(const char *path, dama_error *err);
/* NULL if the file is missing, or somebody else has it. */
locked_file *locked_try(const char *path);
/* For a name that nobody else knows, and so needs no lock until its first commit. */
locked_file *locked_new(const char *path);
/* Leaves the file as the last commit or append left it. Accepts NULL. */
void locked_close(locked_file *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(locked_file, locked_close)

/* Opens `out`, empty. The first time, it removes any drafts that killed saves left nearby. */
bool locked_begin(locked_file *file, dama_error *err);
/* Puts `out` in the file's place, so that it survives a power cut. The lock is kept. Fails
 * unless the file is intact. */
bool locked_commit(locked_file *file, dama_error *err);

/* Begins, writes and commits, for contents that are at hand. */
bool locked_write(locked_file *file, const void *bytes, size_t size, dama_error *err);
/* Adds to the end, at a cost that does not grow with the file. */
bool locked_append(locked_file *file, const void *bytes, size_t size, dama_error *err);

/* Removes the files whose names match a regular expression, but for those that are locked. */
void locked_sweep(const char *folder, const char *pattern);
/* False if another program has made the file, or has changed or removed it without its lock. */
bool locked_is_intact(const locked_file *file);
/* Whether two are of one file, with nothing written to it in between. */
bool same_contents(const struct stat *a, const struct stat *b);
/* Says that the file suffered what errno holds. Returns false. */
bool locked_fail(const locked_file *file, dama_error *err);

#endif
