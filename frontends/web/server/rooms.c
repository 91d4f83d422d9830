#include "rooms.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/disk.h"

#include <glib/gstdio.h>
#include <sys/random.h>

/* The first line of a room's file. */
#define FORMAT "dama room 1"

double relay_time(void)
{
    gint64 milliseconds = g_get_real_time() / 1000;
    return (double)milliseconds / 1000;
}

static bool is_id(const char *text)
{
    return strspn(text, "0123456789abcdef") == ID_LENGTH && !text[ID_LENGTH];
}

/* Removes those that nobody has used for long, and returns how many are left. */
static size_t sweep(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    size_t count = 0;
    for (const char *name = NULL; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GStatBuf status;
        if (!is_id(name) || g_stat(path, &status) != 0)
            continue;
        bool is_stale = relay_time() - (double)status.st_mtime > DAYS_KEPT * 24 * 60 * 60;
        count += !is_stale || g_remove(path) != 0;
    }
    return count;
}

static char *new_id(const char *folder, dama_error *err)
{
    guint64 random[2];
    if (sweep(folder) >= MOST_ROOMS)
        dama_fail(err, "this server has its %d rooms already", MOST_ROOMS);
    else if (getentropy(random, sizeof random) != 0)
        dama_fail(err, "no room can be named: %s", g_strerror(errno));
    else if (disk_make_folders(folder, err))
        return g_strdup_printf("%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", random[0],
                               random[1]);
    return NULL;
}

/* A line of the file is a seat's key, or an entry of the log. Half a line is passed over. */
static void take_line(room *r, const char *line)
{
    autojson *entry = json_loads(line, 0, NULL);
    if (is_id(line) && !r->keys[1])
        r->keys[r->keys[0] != NULL] = g_strdup(line);
    else if (json_is_object(entry))
        g_ptr_array_add(r->log, g_strdup(line));
}

/* The page translates the refusal that a link may meet in the ordinary way. */
static bool read_room(const char *id, const char *path, char **text, dama_error *err)
{
    if (!is_id(id) || !g_file_get_contents(path, text, NULL, NULL))
        return dama_fail(err, N_("there is no such game on this server"));
    return g_str_has_prefix(*text, "\n" FORMAT "\n") ||
           dama_fail(err, "this game is damaged, or was stored by a later version");
}

room *room_open(const char *folder, const char *id, dama_error *err)
{
    g_autofree char *name = id ? g_strdup(id) : new_id(folder, err), *text = NULL;
    g_autofree char *path = name ? g_build_filename(folder, name, NULL) : NULL;
    if (!name || (id && !read_room(id, path, &text, err)))
        return NULL;

    room *r = g_new(room, 1);
    *r = (room){ g_steal_pointer(&name), g_steal_pointer(&path),
                 .log = g_ptr_array_new_with_free_func(g_free), .visitors = g_ptr_array_new() };
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (char **line = lines; *line; line++)
        take_line(r, *line);
    return r;
}

void room_free(room *r)
{
    g_ptr_array_unref(r->log);
    g_ptr_array_unref(r->visitors);
    g_free(r->keys[0]);
    g_free(r->keys[1]);
    g_free(r->path);
    g_free(r->id);
    g_free(r);
}

/* Each line begins with its break, so that one which was cut short spoils no other. */
static bool append(room *r, const char *line, dama_error *err)
{
    int file = open(r->path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    bool written = file >= 0 && dprintf(file, "\n%s", line) > (int)strlen(line);
    if (written)
        take_line(r, line);
    else
        dama_fail(err, "the server cannot store the game: %s", g_strerror(errno));
    if (file >= 0)
        close(file);
    return written;
}

bool room_seat(room *r, const char *key, int *seat, dama_error *err)
{
    if (!is_id(key))
        return dama_fail(err, "a key is %d hexadecimal digits", ID_LENGTH);
    for (*seat = 0; *seat < 2; ++*seat) {
        if (!r->keys[*seat])
            return (*seat > 0 || append(r, FORMAT, err)) && append(r, key, err);
        if (strcmp(r->keys[*seat], key) == 0)
            return true;
    }
    *seat = WATCHER;
    return true;
}

bool room_record(room *r, int seat, json_t *says, dama_error *err)
{
    if (r->log->len >= MOST_SAYINGS)
        return dama_fail(err, "a room holds at most %d messages", MOST_SAYINGS);
    autojson *entry = json_pack("{si sf sO}", "seat", seat, "time", relay_time(), "says", says);
    g_autofree char *line = json_dumps(entry, JSON_COMPACT | JSON_REAL_PRECISION(13));
    return append(r, line, err);
}
