#include "draft.h"

#include "shared/pdn/text.h"

#include "support/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    PAUSE_NANOSECONDS = 5 * 1000 * 1000,
    MOST_PAUSES = 2000
};

#define TEMPORARY_NAME ".dama-XXXXXX"

static bool refuse(const pdn_draft *draft, const char *cause, dama_error *err)
{
    return dama_fail(err, "%s: %s", pdn_printable(draft->name).text, cause);
}

bool pdn_draft_fail(const pdn_draft *draft, dama_error *err)
{
    return refuse(draft, strerror(errno), err);
}

static bool take_lock(int file, const char *path, struct stat *held)
{
    return disk_lock(file, LOCK_EX) && disk_is_at(file, path) && fstat(file, held) == 0;
}

static bool lock_old(pdn_draft *draft, struct stat *status, dama_error *err)
{
    for (int pauses = 0; pauses < MOST_PAUSES; pauses++) {
        bool exists = stat(draft->name, status) == 0;
        if (exists && !S_ISREG(status->st_mode))
            return refuse(draft, "it is not a regular file", err);
        /* For writing too, so that a file which is meant to be read-only stays as it is. */
        int file = open(draft->name, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (file < 0)
            return pdn_draft_fail(draft, err);
        if (take_lock(file, draft->name, status)) {
            draft->locked = file;
            draft->created = !exists && !status->st_size;
            return true;
        }
        close(file);
        nanosleep(&(struct timespec){ .tv_nsec = PAUSE_NANOSECONDS }, NULL);
    }
    return refuse(draft, "another program keeps it locked", err);
}

static size_t folder_length(const char *absolute_path)
{
    return (size_t)(strrchr(absolute_path, '/') + 1 - absolute_path);
}

static bool open_fresh(pdn_draft *draft, const struct stat *like)
{
    size_t folder = folder_length(draft->path);
    char *name = malloc(folder + sizeof TEMPORARY_NAME);
    if (!name)
        return false;
    memcpy(name, draft->path, folder);
    memcpy(name + folder, TEMPORARY_NAME, sizeof TEMPORARY_NAME);

    int file = mkstemp(name);
    if (file < 0) {
        free(name);
        return false;
    }
    draft->temporary = name;
    fcntl(file, F_SETFD, FD_CLOEXEC);
    /* Not everyone may give a file away, and not every file system has modes. */
    if (fchown(file, like->st_uid, like->st_gid) != 0)
        errno = 0;
    fchmod(file, like->st_mode & 0777);
    if (!(draft->fresh = fdopen(file, "w+b")))
        close(file);
    return draft->fresh != NULL;
}

bool pdn_draft_open(pdn_draft *draft, const char *path, dama_error *err)
{
    struct stat status;
    *draft = (pdn_draft){ path, .locked = -1 };
    if (!lock_old(draft, &status, err))
        return false;
    bool found = realpath(path, draft->path) != NULL;
    draft->created &= found;
    return (found && (draft->old = fdopen(draft->locked, "rb")) && open_fresh(draft, &status)) ||
           pdn_draft_fail(draft, err);
}

bool pdn_draft_commit(pdn_draft *draft, dama_error *err)
{
    if (fflush(draft->fresh) != 0 || ferror(draft->fresh) || fsync(fileno(draft->fresh)) != 0 ||
        rename(draft->temporary, draft->path) != 0)
        return pdn_draft_fail(draft, err);
    disk_sync_folder_of(draft->temporary);
    free(draft->temporary);
    draft->temporary = NULL;
    draft->created = false;
    return true;
}

void pdn_draft_close(pdn_draft *draft)
{
    if (draft->temporary)
        unlink(draft->temporary);
    if (draft->created)
        unlink(draft->path);
    if (draft->fresh)
        fclose(draft->fresh);
    if (draft->old)
        fclose(draft->old);
    else if (draft->locked >= 0)
        close(draft->locked);
    free(draft->temporary);
}
