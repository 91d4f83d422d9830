#include "shelf.h"

#include "support/array.h"
#include "support/disk.h"
#include "support/text.h"
#include "support/user_path.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LONGEST_FOLDER = 700 /* which leaves room in a dama_text for any file's name */
};

static bool find_folder(dama_text *folder, dama_error *err)
{
    autofree char *path = user_path("XDG_STATE_HOME", ".local/state", "games");
    *folder = text_of("%s", path);
    if (!folder->text[0])
        return dama_fail(err, "neither XDG_STATE_HOME nor HOME names a folder");
    return strlen(folder->text) <= LONGEST_FOLDER ||
           dama_fail(err, "the path of XDG_STATE_HOME is too long");
}

bool shelf_make(dama_text *folder, dama_error *err)
{
    return find_folder(folder, err) && disk_make_folders(folder->text, err);
}

dama_text shelf_new_path(const char *folder)
{
    struct timespec now = { 0 };
    struct tm local = { 0 };
    char moment[32] = "";
    clock_gettime(CLOCK_REALTIME, &now);
    localtime_r(&now.tv_sec, &local);
    strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", &local);
    return text_of("%s/%s-%ld-%09ld" PDN_SUFFIX, folder, moment, (long)getpid(), now.tv_nsec);
}

bool shelf_holds(const char *path)
{
    char real[PATH_MAX];
    dama_text folder, copy = text_of("%s", realpath(path, real) ? real : path);
    return find_folder(&folder, NULL) && disk_same_file(folder.text, dirname(copy.text));
}

/* False if memory runs out. */
static bool consider(shelf *s, const char *folder, const char *name)
{
    const char *suffix = strrchr(name, '.');
    dama_text path = text_of("%s/%s", folder, name);
    struct stat status;
    if (!suffix || strcmp(suffix, PDN_SUFFIX) != 0 || stat(path.text, &status) != 0 ||
        !S_ISREG(status.st_mode))
        return true;

    char *copy = ARRAY_RESERVE(s->items, s->capacity, s->count + 1) ? strdup(path.text) : NULL;
    if (copy)
        s->items[s->count++] = (shelf_item){ copy, status.st_mtim };
    return copy != NULL;
}

static int latest_first(const void *first, const void *second)
{
    const shelf_item *a = first, *b = second;
    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec < b->changed.tv_sec ? 1 : -1;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec < b->changed.tv_nsec ? 1 : -1;
    return strcmp(b->path, a->path);
}

bool shelf_list(shelf *s, dama_error *err)
{
    dama_text folder;
    *s = (shelf){ 0 };
    if (!find_folder(&folder, err))
        return false;
    DIR *stream = opendir(folder.text);
    if (!stream)
        return errno == ENOENT || dama_fail(err, "%s: %s", folder.text, strerror(errno));

    bool listed = true;
    for (const struct dirent *file = NULL; listed && (file = readdir(stream));)
        listed = consider(s, folder.text, file->d_name);
    closedir(stream);
    if (s->count)
        qsort(s->items, s->count, sizeof *s->items, latest_first);
    return listed || dama_fail(err, "out of memory");
}

void shelf_list_free(shelf *s)
{
    for (size_t i = 0; i < s->count; i++)
        free(s->items[i].path);
    free(s->items);
    *s = (shelf){ 0 };
}
