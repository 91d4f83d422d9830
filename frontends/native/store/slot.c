#include "slot.h"

#include "shelf.h"

#include "support/disk.h"
#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Each write moves the lock to a new file, so one that is won on an old file counts for nothing. */
static int open_locked(const char *path, int kind)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0 || (disk_lock(file, kind) && disk_is_at(file, path)))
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

bool slot_write(slot *s, const char *text, dama_error *err)
{
    dama_text folder;
    if (!shelf_make(&folder, err))
        return false;

    dama_text path = s->held ? s->path : shelf_new_path(folder.text);
    dama_text draft = text_of("%s.part", path.text);
    int file = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (file >= 0 && disk_lock(file, LOCK_EX) && disk_write_through(file, text, strlen(text)) &&
        rename(draft.text, path.text) == 0) {
        disk_sync_folder_of(path.text);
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
