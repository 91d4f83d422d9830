#include "memory.h"

#include <glib.h>

#define GAME "game"
#define WINDOW "window"

enum {
    DEFAULT_WIDTH = 940,
    DEFAULT_HEIGHT = 760,
    LARGEST_SIDE = 16384,
    MOST_SECONDS = 24 * 60 * 60
};

static const char *const keys[DAMA_PREFERENCES] = {
    [DAMA_DEFAULT_VARIANT] = "variant",   [DAMA_DEFAULT_RULES] = "rules",
    [DAMA_DEFAULT_LEVEL] = "level",       [DAMA_DEFAULT_SIDE] = "side",
    [DAMA_DEFAULT_OPPONENT] = "opponent",
};

static char *file_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "dama", "gui.ini", NULL);
}

static int read_number(GKeyFile *file, const char *group, const char *key, int most, int otherwise)
{
    int number = g_key_file_get_integer(file, group, key, NULL);
    return number > 0 && number <= most ? number : otherwise;
}

static bool recall_choices(GKeyFile *file, const launch *l, choices *chosen, dama_error *err)
{
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    const char *names[DAMA_PREFERENCES];
    for (int i = 0; i < DAMA_PREFERENCES; i++) {
        g_ptr_array_add(strings, keys[i] ? g_key_file_get_string(file, GAME, keys[i], NULL) : NULL);
        names[i] = g_ptr_array_index(strings, i);
    }
    if (choices_recall(chosen, l->setup, l->options, names, err))
        return true;
    /* The flags may name what the broken script would have defined. */
    return l->config_error && choices_recall(chosen, l->setup, &(options){ 0 }, names, err);
}

bool memory_recall(const launch *l, choices *chosen, appearance *look, dama_error *err)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *path = file_path();
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    if (!recall_choices(file, l, chosen, err))
        return false;

    chosen->time.seconds = read_number(file, GAME, "clock", MOST_SECONDS, 0);
    chosen->time.increment = read_number(file, GAME, "increment", MOST_SECONDS, 0);
    *look = (appearance){
        .width = read_number(file, WINDOW, "width", LARGEST_SIDE, DEFAULT_WIDTH),
        .height = read_number(file, WINDOW, "height", LARGEST_SIDE, DEFAULT_HEIGHT),
        .maximized = g_key_file_get_boolean(file, WINDOW, "maximized", NULL),
        .coordinates = g_key_file_get_boolean(file, WINDOW, "coordinates", NULL) ||
                       !g_key_file_has_key(file, WINDOW, "coordinates", NULL),
    };
    return true;
}

void memory_keep(const choices *chosen, const appearance *look)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    for (dama_preference which = 0; which < DAMA_PREFERENCES; which++)
        if (keys[which])
            g_key_file_set_string(file, GAME, keys[which], choices_name(chosen, which));
    g_key_file_set_integer(file, GAME, "clock", chosen->time.seconds);
    g_key_file_set_integer(file, GAME, "increment", chosen->time.increment);
    g_key_file_set_integer(file, WINDOW, "width", look->width);
    g_key_file_set_integer(file, WINDOW, "height", look->height);
    g_key_file_set_boolean(file, WINDOW, "maximized", look->maximized);
    g_key_file_set_boolean(file, WINDOW, "coordinates", look->coordinates);

    g_autofree char *path = file_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(folder, 0700);
    if (!g_key_file_save_to_file(file, path, &error))
        g_printerr("dama: the choices could not be remembered: %s\n", error->message);
}
