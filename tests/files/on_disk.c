#include "on_disk.h"

dama_text encoded_file(const char *encoding, const char *text)
{
    gsize size = 0;
    g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
    dama_text path = text_of("%s/a.pdn", scratch_folder());
    cr_assert(bytes && g_file_set_contents_full(path.text, bytes, (gssize)size,
                                                G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL),
              "%s", encoding);
    return path;
}

bool file_is(const char *path, const char *encoding, const char *text)
{
    gsize size = 0, wanted_size = 0;
    g_autofree char *wanted = g_convert(text, -1, encoding, "UTF-8", NULL, &wanted_size, NULL);
    g_autofree char *bytes = NULL;
    return wanted && g_file_get_contents(path, &bytes, &size, NULL) && size == wanted_size &&
           memcmp(bytes, wanted, size) == 0;
}

static void open_file(pdn_file *file, const char *path, const char *encoding)
{
    dama_error err = { "" };
    file_options options = { { shipped_setup() }, encoding };
    cr_assert(pdn_file_open(file, path, &options, &err), "%s", err.message);
}

dama_text whites_in(const char *path, const char *encoding)
{
    pdn_file file;
    dama_text names = { "" };
    open_file(&file, path, encoding);
    for (const pdn_entry *entry; (entry = pdn_read(file.reader));) {
        const char *name = tree_player(entry->tree, DAMA_WHITE);
        text_add(&names, "%s%s%s", entry->number > 1 ? " " : "", name ? name : "",
                 entry->legal ? "" : "!");
    }
    pdn_file_close(&file);
    return names;
}

game_place place_in(const char *path, const char *encoding, size_t number)
{
    pdn_file file;
    const pdn_entry *entry;
    open_file(&file, path, encoding);
    while ((entry = pdn_read(file.reader)) && entry->number != number)
        continue;
    cr_assert_not_null(entry, "%s has no game %zu", path, number);
    game_place place = pdn_place(entry);
    pdn_file_close(&file);
    return place;
}

dama_text game_by(const char *white)
{
    return text_of("[White \"%s\"]\n\n*\n\n", white);
}

size_t files_in(const char *folder)
{
    size_t count = 0;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    while (listing && g_dir_read_name(listing))
        count++;
    return count;
}
