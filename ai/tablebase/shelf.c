#include "shelf.h"

#include "worth.h"

#include "support/text.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>

#define EXTENSION ".table"

enum {
    LONGEST_FOLDER = sizeof(dama_text) - 64 /* leaves room for the name of any file in it */
};

shelf *shelf_new(const dama_variant *variant, dama_rule_set rule_set, const char *root,
                 notebook *notes, dama_error *err)
{
    table_rules rules;
    if (!rules_study(&rules, variant, rule_set, err))
        return NULL;

    dama_text folder = text_of("%s/%s-%016" PRIx64, root, variant->name, rules.fingerprint);
    bool fits = strlen(folder.text) <= LONGEST_FOLDER;
    shelf *s = fits ? calloc(1, sizeof *s) : NULL;
    if (!s) {
        dama_fail(err, "%s", fits ? "out of memory" : "the data folder's path is too long");
        return NULL;
    }
    s->rules = rules;
    s->folder = folder;
    s->notes = notes;
    pthread_mutex_init(&s->lock, NULL);
    return s;
}

void shelf_close_tables(shelf *s)
{
    for (int code = 0; code < ENDING_CODES; code++)
        if (s->slots[code].table)
            stored_close(atomic_exchange(&s->slots[code].table, NULL));
    s->memory = 0;
}

void shelf_free(shelf *s)
{
    if (!s)
        return;
    shelf_close_tables(s);
    pthread_mutex_destroy(&s->lock);
    free(s);
}

dama_text shelf_path(const shelf *s, ending e)
{
    return text_of("%s/%s" EXTENSION, s->folder.text, ending_write(e).text);
}

/* All zeros if it is gone. */
static struct stat status_of(const shelf *s, ending e)
{
    struct stat status;
    return stat(shelf_path(s, e).text, &status) == 0 ? status : (struct stat){ 0 };
}

static bool names_a_table(const char *name, ending *e)
{
    size_t stem = strcspn(name, ".");
    return strcmp(name + stem, EXTENSION) == 0 &&
           ending_read(text_of("%.*s", (int)stem, name).text, e, NULL) &&
           strncmp(name, ending_write(*e).text, stem) == 0;
}

static bool is_known_bad(const shelf *s, ending e)
{
    const shelf_slot *slot = &s->slots[ending_code(e)];
    if (!slot->bad_inode)
        return false;
    struct stat status = status_of(s, e);
    return status.st_ino == slot->bad_inode && status.st_mtime == slot->bad_time;
}

int shelf_survey(shelf *s)
{
    DIR *folder = opendir(s->folder.text);
    int most = 0;
    if (!folder && errno == ENOMEM)
        notebook_lack_memory(s->notes);
    if (!folder)
        return 0;

    pthread_mutex_lock(&s->lock);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        ending e;
        if (names_a_table(entry->d_name, &e) && !is_known_bad(s, e)) {
            s->slots[ending_code(e)].on_disk = true;
            most = ending_pieces(e) > most ? ending_pieces(e) : most;
        }
    }
    pthread_mutex_unlock(&s->lock);
    closedir(folder);
    return most;
}

static void open_table(shelf *s, ending e)
{
    shelf_slot *slot = &s->slots[ending_code(e)];
    struct stat status = status_of(s, e);
    dama_error err = { "" };

    slot->table = stored_open(shelf_path(s, e).text, &s->rules, e, &s->memory, &err);
    if (slot->table)
        return;
    slot->on_disk = false;
    slot->bad_inode = status.st_ino;
    slot->bad_time = status.st_mtime;
    notebook_add(s->notes, text_of("ignoring the endgame table %s", err.message));
}

stored *shelf_table(shelf *s, ending e)
{
    shelf_slot *slot = &s->slots[ending_code(e)];
    if (!slot->table && slot->on_disk) {
        pthread_mutex_lock(&s->lock);
        if (!slot->table && slot->on_disk)
            open_table(s, e);
        pthread_mutex_unlock(&s->lock);
    }
    return slot->table;
}

int shelf_worth(shelf *s, const dama_position *position)
{
    ending e = ending_of(position);
    if (rules_decide(&s->rules, e))
        return worth_of_result(rules_outcome(&s->rules, position, false).result, position->turn);
    if (ending_pieces(e) > MOST_PIECES)
        return WORTH_UNKNOWN;

    dama_position swapped;
    if (s->rules.symmetric && ending_favours_black(e)) {
        swapped = position_swapped(s->rules.variant->topology, position);
        position = &swapped;
        e = ending_swapped(e);
    }
    stored *table = shelf_table(s, e);
    int worth = table ? stored_worth(table, position) : WORTH_UNKNOWN;
    if (table && worth == WORTH_UNKNOWN && errno == ENOMEM)
        notebook_lack_memory(s->notes);
    return worth;
}
