#include "settings.h"

#include "common/dialogs.h"

#include "support/disk.h"
#include "support/memory.h"

#define GAME "game"
#define WINDOW "window"

enum {
    DEFAULT_WIDTH = 940,
    DEFAULT_HEIGHT = 760,
    LARGEST_SIDE = 16384,
    MOST_SECONDS = 24 * 60 * 60
};

static const char *const choices[] = { "variant", "rules", "level", "side", "opponent" };

static char *file_path(void)
{
    return user_path("XDG_STATE_HOME", ".local/state", "gui.ini");
}

static int read_number(GKeyFile *file, const char *group, const char *key, int most, int otherwise)
{
    int number = g_key_file_get_integer(file, group, key, NULL);
    return number > 0 && number <= most ? number : otherwise;
}

static bool is_on(GKeyFile *file, const char *key)
{
    return g_key_file_get_boolean(file, WINDOW, key, NULL) ||
           !g_key_file_has_key(file, WINDOW, key, NULL);
}

json_t *settings_load(GtkWindow *window, theme *t)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    autofree char *path = file_path();
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);

    gtk_window_set_default_size(window,
                                read_number(file, WINDOW, "width", LARGEST_SIDE, DEFAULT_WIDTH),
                                read_number(file, WINDOW, "height", LARGEST_SIDE, DEFAULT_HEIGHT));
    if (g_key_file_get_boolean(file, WINDOW, "maximized", NULL))
        gtk_window_maximize(window);
    g_object_set_data_full(G_OBJECT(window), LAST_FOLDER,
                           g_key_file_get_string(file, WINDOW, LAST_FOLDER, NULL), g_free);
    g_autofree char *theme_name = g_key_file_get_string(file, WINDOW, "theme", NULL);
    t->name = g_intern_string(theme_name ? theme_name : USUAL_THEME);
    t->coordinates = is_on(file, "coordinates");
    t->sound = is_on(file, "sound");

    json_t *next =
        json_pack("{si si}", "seconds", read_number(file, GAME, "clock", MOST_SECONDS, 0),
                  "increment", read_number(file, GAME, "increment", MOST_SECONDS, 0));
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        g_autofree char *name = g_key_file_get_string(file, GAME, choices[i], NULL);
        field_set(next, choices[i], text_value(name));
    }
    return next;
}

void settings_save(GtkWindow *window, const theme *t, const json_t *next)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++)
        g_key_file_set_string(file, GAME, choices[i], field_text(next, choices[i]));
    g_key_file_set_integer(file, GAME, "clock", field_int(next, "seconds"));
    g_key_file_set_integer(file, GAME, "increment", field_int(next, "increment"));

    int width = 0, height = 0;
    gtk_window_get_default_size(window, &width, &height);
    g_key_file_set_integer(file, WINDOW, "width", width);
    g_key_file_set_integer(file, WINDOW, "height", height);
    g_key_file_set_boolean(file, WINDOW, "maximized", gtk_window_is_maximized(window));
    g_key_file_set_boolean(file, WINDOW, "coordinates", t->coordinates);
    g_key_file_set_boolean(file, WINDOW, "sound", t->sound);
    g_key_file_set_string(file, WINDOW, "theme", t->name);
    if (g_object_get_data(G_OBJECT(window), LAST_FOLDER))
        g_key_file_set_string(file, WINDOW, LAST_FOLDER,
                              g_object_get_data(G_OBJECT(window), LAST_FOLDER));

    autofree char *path = file_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(folder, 0700);
    if (*path && !g_key_file_save_to_file(file, path, &error))
        g_printerr("dama: the choices could not be remembered: %s\n", error->message);
}
