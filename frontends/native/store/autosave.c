#include "autosave.h"

#include "shared/pdn/splitter.h"

#include "support/array.h"
#include "support/disk.h"
#include "support/strbuf.h"

#include <dirent.h>

#define SUFFIX ".pdn"

/* The caller frees it. */
static char *find_folder(dama_error *err)
{
    char *folder = user_path("XDG_STATE_HOME", ".local/state", "games");
    if (*folder)
        return folder;
    free(folder);
    dama_fail(err, "neither XDG_STATE_HOME nor HOME names a folder");
    return NULL;
}

static locked_file *autosave_new(dama_error *err)
{
    autofree char *folder = find_folder(err);
    if (!folder || !disk_make_folders(folder, err))
        return NULL;
    locked_sweep(folder, "\\.pdn\\.part$"); /* the drafts of older versions */
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *moment = g_date_time_format(now, "%Y-%m-%d-%H%M%S");
    autofree char *path = strf("%s/%s-%ld-%06d" SUFFIX, folder, moment, (long)getpid(),
                               g_date_time_get_microsecond(now));
    return locked_new(path);
}

/* If someone has edited or removed the file, what they did stands and the game gets another. */
bool autosave_write(locked_file **held, const char *text, dama_error *err)
{
    if (!pdn_check_limits(text, err))
        return false;
    locked_file *target = *held && locked_is_intact(*held) ? *held : autosave_new(err);
    bool written = target && locked_write(target, text, strlen(text), err);
    if (target != *held)
        locked_close(written ? *held : target);
    if (written)
        *held = target;
    return written;
}

bool autosave_is_at(const locked_file *held, const char *path)
{
    return held && path && disk_same_file(held->path, path);
}

bool autosave_is_taken(const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return false;
    bool taken = !disk_lock(file, LOCK_SH) || !disk_is_at(file, path);
    close(file);
    return taken;
}

bool autosave_folder_holds(const char *path)
{
    autofree char *folder = find_folder(NULL), *real = realpath(path, NULL);
    g_autofree char *parent = g_path_get_dirname(real ? real : path);
    return folder && disk_same_file(folder, parent);
}

static int latest_first(const void *first, const void *second)
{
    const autosave_file *a = first, *b = second;
    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec < b->changed.tv_sec ? 1 : -1;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec < b->changed.tv_nsec ? 1 : -1;
    return strcmp(b->path, a->path);
}

bool autosave_files_read(autosave_files *files, dama_error *err)
{
    *files = (autosave_files){ 0 };
    autofree char *folder = find_folder(err);
    DIR *stream = folder ? opendir(folder) : NULL;
    if (!stream)
        return folder && (errno == ENOENT || dama_fail(err, "%s: %s", folder, g_strerror(errno)));

    for (const struct dirent *entry; (entry = readdir(stream));) {
        struct stat status;
        if (g_str_has_suffix(entry->d_name, SUFFIX) &&
            fstatat(dirfd(stream), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode))
            ARRAY_PUSH(files->items, files->count, files->capacity) =
                (autosave_file){ strf("%s/%s", folder, entry->d_name), status.st_mtim };
    }
    closedir(stream);
    if (files->count)
        qsort(files->items, files->count, sizeof *files->items, latest_first);
    return true;
}

void autosave_files_free(autosave_files *files)
{
    for (size_t i = 0; i < files->count; i++)
        free(files->items[i].path);
    free(files->items);
}
