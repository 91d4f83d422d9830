#define _GNU_SOURCE /* O_TMPFILE */

#include "locked_file.h"

#include "support/disk.h"
#include "support/memory.h"
#include "support/strbuf.h"

#include <glib.h>

enum {
    PAUSE_MICROSECONDS = 5000,
    MOST_PAUSES = 2000
};

#define OPEN_FILES "/proc/self/fd"

bool locked_fail(const locked_file *file, dama_error *err)
{
    return dama_fail(err, "%s: %s", file->name, g_strerror(errno));
}

bool same_contents(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

bool locked_is_intact(const locked_file *file)
{
    struct stat now;
    return !file->in || (stat(file->path, &now) == 0 && same_contents(&now, &file->status));
}

void locked_new(locked_file *file, const char *path)
{
    *file = (locked_file){ .name = printable(path, ' '), .path = strf("%s", path) };
}

/* Each commit moves the lock to a new file, so one that is won on an old file counts for nothing.
 * Then, and if another has the lock, errno is EWOULDBLOCK. */
static bool take_lock(locked_file *file, int flags)
{
    int descriptor = open(file->path, flags | O_CLOEXEC | O_NONBLOCK, 0666);
    if (descriptor < 0)
        return false;
    char *real = realpath(file->path, NULL);
    if (!real || !disk_lock(descriptor, LOCK_EX) || !disk_is_at(descriptor, real)) {
        int cause = real || errno == ENOENT ? EWOULDBLOCK : errno;
        free(real);
        close(descriptor);
        errno = cause;
        return false;
    }
    free(file->path);
    file->path = real;
    file->in = allocated(fdopen(descriptor, "rb"));
    return fstat(descriptor, &file->status) == 0;
}

bool locked_try(locked_file *file, const char *path)
{
    locked_new(file, path);
    return take_lock(file, O_RDONLY);
}

bool locked_open(locked_file *file, const char *path, dama_error *err)
{
    locked_new(file, path);
    for (int pauses = 0; pauses < MOST_PAUSES; pauses++) {
        bool exists = stat(path, &file->status) == 0;
        if (exists && !S_ISREG(file->status.st_mode))
            return dama_fail(err, "%s: it is not a regular file", file->name);
        /* For writing too, so that a file which is meant to be read-only stays as it is. */
        if (take_lock(file, O_RDWR | O_CREAT)) {
            file->created = !exists && !file->status.st_size;
            return true;
        }
        if (errno != EWOULDBLOCK)
            return locked_fail(file, err);
        g_usleep(PAUSE_MICROSECONDS);
    }
    return dama_fail(err, "%s: another program keeps it locked", file->name);
}

static void discard_draft(locked_file *file)
{
    if (file->draft_exists)
        unlink(file->draft);
    file->draft_exists = false;
    g_clear_pointer(&file->out, fclose);
    g_clear_pointer(&file->draft, free);
}

void locked_close(locked_file *file)
{
    discard_draft(file);
    struct stat now;
    if (file->created && stat(file->path, &now) == 0 && !now.st_size)
        unlink(file->path);
    g_clear_pointer(&file->in, fclose);
    free(file->name);
    free(file->path);
}

/* A file without a name dies with the process. Where there can be none, the draft's name is the
 * same each time, so that the next save clears away what a killed one has left. */
static int open_draft(locked_file *file, mode_t mode)
{
    g_autofree char *folder = g_path_get_dirname(file->path);
    g_autofree char *base = g_path_get_basename(file->path);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, base, -1);
    int descriptor = -1;
    file->draft = strf("%s/.dama-%s", folder, digest);
    unlink(file->draft);
#ifdef O_TMPFILE
    if (access(OPEN_FILES, F_OK) == 0)
        descriptor = open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
#endif
    if (descriptor < 0) {
        descriptor = open(file->draft, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, mode);
        file->draft_exists = descriptor >= 0;
    }
    return descriptor;
}

bool locked_begin(locked_file *file, dama_error *err)
{
    discard_draft(file);
    int descriptor = open_draft(file, file->in ? 0600 : 0666);
    if (descriptor < 0)
        return locked_fail(file, err);
    file->out = allocated(fdopen(descriptor, "w+b"));
    disk_lock(descriptor, LOCK_EX);
    if (file->in) {
        /* Not everyone may give a file away, and not every file system has modes. */
        if (fchown(descriptor, file->status.st_uid, file->status.st_gid) != 0)
            errno = 0;
        fchmod(descriptor, file->status.st_mode & 0777);
    }
    return true;
}

static bool name_draft(locked_file *file)
{
    autofree char *link = strf(OPEN_FILES "/%d", fileno(file->out));
    file->draft_exists =
        file->draft_exists || linkat(AT_FDCWD, link, AT_FDCWD, file->draft, AT_SYMLINK_FOLLOW) == 0;
    return file->draft_exists;
}

bool locked_commit(locked_file *file, dama_error *err)
{
    if (fflush(file->out) != 0 || ferror(file->out) || fsync(fileno(file->out)) != 0)
        return locked_fail(file, err);
    if (!locked_is_intact(file))
        return dama_fail(err, "%s: another program changed it meanwhile; try again", file->name);
    if (!name_draft(file) || rename(file->draft, file->path) != 0)
        return locked_fail(file, err);

    disk_sync_folder_of(file->path);
    g_clear_pointer(&file->in, fclose);
    file->in = g_steal_pointer(&file->out);
    file->created = file->draft_exists = false;
    fstat(fileno(file->in), &file->status);
    return true;
}

bool locked_write(locked_file *file, const void *bytes, size_t size, dama_error *err)
{
    if (!locked_begin(file, err))
        return false;
    fwrite(bytes, 1, size, file->out);
    bool written = locked_commit(file, err);
    discard_draft(file);
    return written;
}

bool locked_append(locked_file *file, const void *bytes, size_t size, dama_error *err)
{
    int descriptor = fileno(file->in);
    off_t end = lseek(descriptor, 0, SEEK_END);
    fcntl(descriptor, F_SETFL, O_APPEND);
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, (const char *)bytes + done, size - done);
        if (written < 0) {
            locked_fail(file, err);
            if (done && ftruncate(descriptor, end) != 0)
                dama_fail(err, "%s: only a part could be added: %s", file->name, g_strerror(errno));
            return false;
        }
        done += (size_t)written;
    }
    file->created = false;
    fstat(descriptor, &file->status);
    return true;
}
