#define _GNU_SOURCE /* O_TMPFILE */

#include "locked_file.h"

#include "support/disk.h"
#include "support/memory.h"
#include "support/strbuf.h"

enum {
    PAUSE_MICROSECONDS = 5000,
    MOST_PAUSES = 2000,
    MOST_LINKS = 40
};

#define OPEN_FILES "/proc/self/fd"
/* Ours end in a UUID. Older ones end in six random characters, which are not to be confused with a
 * word of the user's. */
#define DRAFT_NAMES "^\\.dama-([0-9a-f-]{36}|(?![A-Z]?[a-z]*[0-9]*$|[A-Z]*$)[A-Za-z0-9]{6})$"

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
    return stat(file->path, &now) == 0 ? file->in && same_contents(&now, &file->status) : !file->in;
}

locked_file *locked_new(const char *path)
{
    locked_file *file = g_new(locked_file, 1);
    *file = (locked_file){ .name = printable(path, ' '), .path = g_strdup(path) };
    for (int links = 0; links < MOST_LINKS; links++) {
        g_autofree char *target = g_file_read_link(file->path, NULL);
        if (!target)
            break;
        g_autofree char *link = file->path, *folder = g_path_get_dirname(link);
        file->path = g_build_filename(*target == '/' ? "" : folder, target, NULL);
    }
    return file;
}

/* Each commit moves the lock to a new file, so one that is won on an old file counts for nothing.
 * Then, and if another has the lock, errno is EWOULDBLOCK. */
static bool take_lock(locked_file *file, int flags)
{
    int descriptor = open(file->path, flags | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    if (!disk_lock(descriptor, LOCK_EX) || !disk_is_at(descriptor, file->path)) {
        close(descriptor);
        errno = EWOULDBLOCK;
        return false;
    }
    file->in = allocated(fdopen(descriptor, "rb"));
    return fstat(descriptor, &file->status) == 0;
}

locked_file *locked_try(const char *path)
{
    g_autoptr(locked_file) file = locked_new(path);
    return take_lock(file, O_RDONLY) ? g_steal_pointer(&file) : NULL;
}

static bool wait_for_lock(locked_file *file, dama_error *err)
{
    for (int pauses = 0; pauses < MOST_PAUSES; pauses++) {
        /* For writing too, so that a file which is meant to be read-only stays as it is. */
        if (take_lock(file, O_RDWR) || errno == ENOENT)
            return true;
        if (errno != EWOULDBLOCK)
            return locked_fail(file, err);
        g_usleep(PAUSE_MICROSECONDS);
    }
    return dama_fail(err, "%s: another program keeps it locked", file->name);
}

locked_file *locked_open(const char *path, dama_error *err)
{
    locked_file *file = locked_new(path);
    struct stat now;
    if (stat(path, &now) == 0 && !S_ISREG(now.st_mode))
        dama_fail(err, "%s: it is not a regular file", file->name);
    else if (wait_for_lock(file, err))
        return file;
    locked_close(file);
    return NULL;
}

static void discard_draft(locked_file *file)
{
    if (file->out)
        unlink(file->draft);
    g_clear_pointer(&file->out, fclose);
}

void locked_close(locked_file *file)
{
    if (!file)
        return;
    discard_draft(file);
    g_clear_pointer(&file->in, fclose);
    free(file->draft);
    free(file->name);
    g_free(file->path);
    g_free(file);
}

void locked_sweep(const char *folder, const char *pattern)
{
    g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
    g_autoptr(GRegex) wanted = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    for (const char *name; names && (name = g_dir_read_name(names));) {
        autofree char *path = strf("%s/%s", folder, name);
        g_autoptr(locked_file) left =
            g_regex_match(wanted, name, 0, NULL) ? locked_try(path) : NULL;
        if (left)
            unlink(path);
    }
}

/* A file without a name dies with the process. A draft that has one is swept away later. */
static int open_draft(locked_file *file, mode_t mode)
{
    g_autofree char *folder = g_path_get_dirname(file->path);
    if (!file->draft) {
        g_autofree char *uuid = g_uuid_string_random();
        file->draft = strf("%s/.dama-%s", folder, uuid);
        locked_sweep(folder, DRAFT_NAMES);
    }
    int descriptor = -1;
#ifdef O_TMPFILE
    if (access(OPEN_FILES, F_OK) == 0)
        descriptor = open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
#endif
    return descriptor >= 0 ? descriptor
                           : open(file->draft, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, mode);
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

bool locked_commit(locked_file *file, dama_error *err)
{
    int descriptor = fileno(file->out);
    autofree char *nameless = strf(OPEN_FILES "/%d", descriptor);
    if (fflush(file->out) != 0 || ferror(file->out) || fsync(descriptor) != 0 ||
        (access(file->draft, F_OK) != 0 &&
         linkat(AT_FDCWD, nameless, AT_FDCWD, file->draft, AT_SYMLINK_FOLLOW) != 0))
        return locked_fail(file, err);

    /* A missing file has no lock, but of two writers only one can link to its name. */
    if (!file->in && link(file->draft, file->path) == 0)
        unlink(file->draft);
    else if (!locked_is_intact(file))
        return dama_fail(err, "%s: another program changed it meanwhile; try again", file->name);
    else if (rename(file->draft, file->path) != 0)
        return locked_fail(file, err);

    disk_sync_folder_of(file->path);
    g_clear_pointer(&file->in, fclose);
    file->in = g_steal_pointer(&file->out);
    fstat(descriptor, &file->status);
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
    if (!file->in)
        return locked_write(file, bytes, size, err);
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
    fstat(descriptor, &file->status);
    return true;
}
