#include "progress_file.h"

#include "native/files/locked_file.h"
#include "shared/progress/document.h"

#include "support/disk.h"

static char *merged_with(const locked_file *file, const char *changes, dama_error *err)
{
    FILE *in = file->in;
    strbuf text = { 0 };
    char block[BUFSIZ];
    while (in && !feof(in) && !ferror(in) && text.length <= LONGEST_PROGRESS)
        strbuf_add(&text, block, fread(block, 1, sizeof block, in));

    dama_error cause = { "" };
    bool is_read = !in || !ferror(in) || locked_fail(file, err);
    char *merged =
        is_read ? progress_merge(strbuf_text(&text), text.length, changes, &cause) : NULL;
    if (is_read && !merged)
        dama_fail(err, "%s: %s", file->name, cause.message);
    strbuf_free(&text);
    return merged;
}

/* A write replaces the file whole, so reading needs no lock. */
static char *read_file(const char *path, dama_error *err)
{
    g_autoptr(locked_file) file = locked_new(path);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0 && errno != ENOENT) {
        locked_fail(file, err);
        return NULL;
    }
    file->in = descriptor < 0 ? NULL : allocated(fdopen(descriptor, "rb"));
    return merged_with(file, "[]", err);
}

static char *change_file(const char *path, const char *changes, dama_error *err)
{
    g_autoptr(locked_file) file = locked_open(path, err);
    autofree char *text = file ? merged_with(file, changes, err) : NULL;
    if (text && locked_write(file, text, strlen(text), err))
        return g_steal_pointer(&text);
    /* A missing file has no lock, so another program may have made it first. */
    return text && !file->in && !locked_is_intact(file) ? change_file(path, changes, err) : NULL;
}

char *progress_file_update(const char *changes, dama_error *err)
{
    autofree char *folder = user_path("XDG_DATA_HOME", ".local/share", NULL);
    autofree char *path = strf("%s/progress.json", folder);
    if (!*folder && !changes)
        return progress_merge("", 0, "[]", err);
    if (!*folder) {
        dama_fail(err, "neither XDG_DATA_HOME nor HOME names a folder");
        return NULL;
    }
    if (!changes)
        return read_file(path, err);
    return disk_make_folders(folder, err) ? change_file(path, changes, err) : NULL;
}
