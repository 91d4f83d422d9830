#include "slot.h"

#include "shelf.h"

#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_still_at(int file, const char *path)
{
    struct stat ours, there;
    return fstat(file, &ours) == 0 && stat(path, &there) == 0 && ours.st_dev == there.st_dev &&
           ours.st_ino == there.st_ino;
}

/* A file system that has no locks is used without them. */
static bool lock(int file, int kind)
{
    return flock(file, kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/* Each write moves the lock to a new file, so one that is won on an old file counts for nothing. */
static int open_locked(const char *path, int kind)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0 || (lock(file, kind) && is_still_at(file, path)))
        return file;
    close(file);
    errno = EWOULDBLOCK;
    return -1;
}

bool slot_claim(slot *s, const char *path)
{
    int file = open_locked(path, LOCK_EX);
    *s = (slot){ text_of("%s", path), file >= 0, file };
    return s->held;
}

void slot_release(slot *s)
{
    if (s->held)
        close(s->file);
    *s = (slot){ 0 };
}

bool slot_is_taken(const char *path)
{
    int file = open_locked(path, LOCK_SH);
    if (file < 0)
        return errno == EWOULDBLOCK;
    close(file);
    return false;
}

static bool write_through(int file, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(file, text, left);
        if (written < 0)
            return false;
        text += written;
        left -= (size_t)written;
    }
    return fsync(file) == 0;
}

/* Without this, a power cut could undo the renaming. */
static void sync_folder(const char *path)
{
    int folder = open(path, O_RDONLY | O_CLOEXEC | O_DIRECTORY);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

bool slot_write(slot *s, const char *text, dama_error *err)
{
    dama_text folder;
    if (!shelf_make(&folder, err))
        return false;

    dama_text path = s->held ? s->path : shelf_new_path(folder.text);
    dama_text draft = text_of("%s.part", path.text);
    int file = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (file >= 0 && lock(file, LOCK_EX) && write_through(file, text) &&
        rename(draft.text, path.text) == 0) {
        sync_folder(folder.text);
        slot_release(s);
        *s = (slot){ path, true, file };
        return true;
    }

    dama_fail(err, "%s: %s", folder.text, strerror(errno));
    if (file >= 0) {
        close(file);
        unlink(draft.text);
    }
    return false;
}
