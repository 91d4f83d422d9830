/* Where the user's files are, by the XDG rules, and steps that everything which stores one must get
 * right. Those that fail leave errno set. */
#ifndef DAMA_SUPPORT_DISK_H
#define DAMA_SUPPORT_DISK_H

#include "memory.h"
#include "strbuf.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* `leaf`, which may be NULL, in Dama's folder under the one that `variable` names, or else under
 * `fallback` in the home. Empty if there is neither: a relative value would mean the current
 * folder, and so is ignored. The caller frees the result, which fails as strf() does. */
static inline char *user_path(const char *variable, const char *fallback, const char *leaf)
{
    const char *base = getenv(variable), *home = getenv("HOME");
    strbuf path = { 0 };
    if (base && base[0] == '/')
        strbuf_addf(&path, "%s/dama", base);
    else if (home && home[0] == '/')
        strbuf_addf(&path, "%s/%s/dama", home, fallback);
    if (path.length && leaf)
        strbuf_addf(&path, "/%s", leaf);
    return strbuf_take(&path);
}

/* Takes LOCK_EX or LOCK_SH until the file is closed. False only if another program is in the way:
 * a file system that has no locks is used without them. */
static inline bool disk_lock(int file, int kind)
{
    return flock(file, kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/* Whether an open file is still the one at `path`. Whoever had its lock may have replaced it. */
static inline bool disk_is_at(int file, const char *path)
{
    struct stat ours, there;
    return fstat(file, &ours) == 0 && stat(path, &there) == 0 && ours.st_dev == there.st_dev &&
           ours.st_ino == there.st_ino;
}

/* Whether two paths lead to one file or folder, which exists. */
static inline bool disk_same_file(const char *path, const char *other)
{
    struct stat first, second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* Returns once the bytes are on the disk. */
static inline bool disk_write_through(int file, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(file, (const char *)bytes + done, size - done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return fsync(file) == 0;
}

/* Without this, a power cut could undo the renaming of a file to `path`. */
static inline void disk_sync_folder_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    autofree char *name = strf("%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    int folder = name ? open(name, O_RDONLY | O_CLOEXEC | O_DIRECTORY) : -1;
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

/* Makes a folder, and those above it, unless they are there. Only the user can enter them. */
static inline bool disk_make_folders(const char *path, dama_error *err)
{
    for (const char *end = path; *end;) {
        end += 1 + strcspn(end + 1, "/");
        autofree char *part = strf("%.*s", (int)(end - path), path);
        if (!part || (access(part, F_OK) != 0 && mkdir(part, 0700) != 0 && errno != EEXIST))
            return dama_fail(err, "%s: %s", part ? part : path, strerror(errno));
    }
    return true;
}

#endif
