#include "tablebase.h"

#include "formats/binary.h"

#include "support/array.h"
#include "support/strbuf.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#define EXTENSION ".table"

enum {
    KEPT_MEMORY = 256 << 20 /* open tables that take up more are closed between searches */
};

dama_tablebase *dama_tablebase_new(const dama_variant *variant, uint64_t source, const char *folder)
{
    dama_tablebase *tablebase = malloc(sizeof *tablebase);
    char *root = strf("%s/endgames", folder);
    if (!tablebase || !root) {
        free(tablebase);
        free(root);
        return NULL;
    }
    /* Most of a variant's rules are carried out by the kit, which is part of this library. */
    source = checksum_add_bytes(source, DAMA_VERSION, strlen(DAMA_VERSION));
    *tablebase = (dama_tablebase){ variant, source, root, .lock = PTHREAD_MUTEX_INITIALIZER };
    return tablebase;
}

void dama_tablebase_free(dama_tablebase *tablebase)
{
    if (!tablebase)
        return;
    for (int i = 0; i < RULE_SETS; i++)
        cache_free(tablebase->caches[i]);
    for (size_t i = 0; i < tablebase->note_count; i++)
        free(tablebase->notes[i]);
    pthread_mutex_destroy(&tablebase->lock);
    free(tablebase->notes);
    free(tablebase->root);
    free(tablebase);
}

void tablebase_note(dama_tablebase *tablebase, char *note)
{
    pthread_mutex_lock(&tablebase->lock);
    bool is_new = true;
    for (size_t i = 0; note && i < tablebase->note_count; i++)
        is_new &= strcmp(tablebase->notes[i], note) != 0;
    if (note && is_new &&
        ARRAY_RESERVE(tablebase->notes, tablebase->note_capacity, tablebase->note_count + 1)) {
        tablebase->notes[tablebase->note_count++] = note;
    } else {
        tablebase->lacked_memory |= is_new;
        free(note);
    }
    pthread_mutex_unlock(&tablebase->lock);
}

const char *dama_tablebase_take_note(dama_tablebase *tablebase)
{
    const char *note = NULL;
    if (!tablebase)
        return NULL;
    pthread_mutex_lock(&tablebase->lock);
    if (tablebase->notes_taken < tablebase->note_count) {
        note = tablebase->notes[tablebase->notes_taken++];
    } else if (tablebase->lacked_memory && !tablebase->said_so) {
        note = "there was not enough memory for some endgame tables";
        tablebase->said_so = true;
    }
    pthread_mutex_unlock(&tablebase->lock);
    return note;
}

static int look_up(table_set *set, ending e, const dama_position *position)
{
    table_cache *cache = (table_cache *)set;
    table_file *table = cache_table(cache, e);
    int value = VALUE_UNKNOWN;
    if (table && !table_file_value(table, position, &value))
        cache->owner->lacked_memory = true;
    if (!table && ending_pieces(e) > PIECES_VERIFIED_UNASKED && cache_is_stale(cache, e) &&
        !cache->noted_stale && !atomic_exchange(&cache->noted_stale, true))
        tablebase_note(cache->owner,
                       strf("some endgame tables in %s are older than the variant's file; they are "
                            "not used until 'dama tablebase build' has verified them",
                            cache->folder));
    return value;
}

table_cache *cache_new(dama_tablebase *tablebase, dama_rule_set rule_set, dama_error *err)
{
    table_rules rules = { tablebase->variant, rule_set, tablebase->source };
    study_status status = rules_study(&rules, err);
    if (status == STUDY_REFUSED)
        return NULL;

    table_cache *cache = status == STUDY_DONE ? calloc(1, sizeof *cache) : NULL;
    if (!cache || !(cache->folder = strf("%s/%s-%016" PRIx64, tablebase->root, rules.variant->name,
                                         rules.fingerprint))) {
        free(cache);
        tablebase->lacked_memory = true;
        dama_fail(err, "out of memory");
        return NULL;
    }
    cache->owner = tablebase;
    cache->set.rules = rules;
    cache->set.look_up = look_up;
    pthread_mutex_init(&cache->lock, NULL);
    return cache;
}

void cache_close_tables(table_cache *cache)
{
    for (int code = 0; code < ENDING_CODES; code++)
        if (cache->slots[code].table)
            table_file_close(atomic_exchange(&cache->slots[code].table, NULL));
    cache->set.memory = 0;
}

void cache_free(table_cache *cache)
{
    if (!cache)
        return;
    cache_close_tables(cache);
    pthread_mutex_destroy(&cache->lock);
    free(cache->folder);
    free(cache);
}

char *cache_path(const table_cache *cache, ending e)
{
    return strf("%s/%s" EXTENSION, cache->folder, ending_write(e).text);
}

static bool names_a_table(const char *name, ending *e)
{
    ending_name stem = { "" };
    size_t length = strcspn(name, ".");
    if (length >= sizeof stem.text || strcmp(name + length, EXTENSION) != 0)
        return false;
    memcpy(stem.text, name, length);
    return ending_read(stem.text, e, NULL) && strcmp(stem.text, ending_write(*e).text) == 0;
}

static bool was_rejected(const cache_slot *slot, DIR *folder, const char *name)
{
    struct stat status;
    return slot->rejected_inode && fstatat(dirfd(folder), name, &status, 0) == 0 &&
           status.st_ino == slot->rejected_inode &&
           status.st_mtim.tv_sec == slot->rejected_time.tv_sec &&
           status.st_mtim.tv_nsec == slot->rejected_time.tv_nsec;
}

int cache_scan(table_cache *cache)
{
    DIR *folder = opendir(cache->folder);
    int most = 0;
    if (!folder) {
        if (errno != ENOENT && errno != ENOTDIR)
            tablebase_note(cache->owner, strf("ignoring the endgame tables in %s: %s",
                                              cache->folder, strerror(errno)));
        return 0;
    }

    pthread_mutex_lock(&cache->lock);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        ending e;
        if (names_a_table(entry->d_name, &e) &&
            !was_rejected(&cache->slots[ending_code(e)], folder, entry->d_name)) {
            cache->slots[ending_code(e)].on_disk = true;
            most = ending_pieces(e) > most ? ending_pieces(e) : most;
        }
    }
    pthread_mutex_unlock(&cache->lock);
    closedir(folder);
    return most;
}

static void open_table(table_cache *cache, cache_slot *slot, ending e)
{
    autofree char *path = cache_path(cache, e);
    dama_error err = { "" };
    struct stat status = { 0 };
    bool stale = false;
    if (path) {
        stat(path, &status);
        slot->table = table_file_open(path, &cache->set, e, &stale, &err);
    }
    slot->stale = stale;
    if (slot->table)
        return;
    if (!stale)
        tablebase_note(cache->owner,
                       path ? strf("ignoring the endgame table %s", err.message) : NULL);
    slot->on_disk = false;
    slot->rejected_inode = status.st_ino;
    slot->rejected_time = status.st_mtim;
}

table_file *cache_table(table_cache *cache, ending e)
{
    cache_slot *slot = &cache->slots[ending_code(e)];
    if (!slot->table && slot->on_disk) {
        pthread_mutex_lock(&cache->lock);
        if (!slot->table && slot->on_disk)
            open_table(cache, slot, e);
        pthread_mutex_unlock(&cache->lock);
    }
    return slot->table;
}

bool cache_is_stale(table_cache *cache, ending e)
{
    return !cache_table(cache, e) && cache->slots[ending_code(e)].stale;
}

/* Studying the rules takes some milliseconds, which those with no tables are spared. */
prober prober_open(dama_tablebase *tablebase, const dama_game *game)
{
    dama_rule_set rule_set = dama_game_rule_set(game);
    if (dama_game_variant(game) != tablebase->variant)
        return (prober){ 0 };

    pthread_mutex_lock(&tablebase->lock);
    if (!tablebase->studied[rule_set] && access(tablebase->root, F_OK) == 0) {
        tablebase->caches[rule_set] = cache_new(tablebase, rule_set, NULL);
        tablebase->studied[rule_set] = true;
    }
    table_cache *cache = tablebase->caches[rule_set];
    if (cache && tablebase->probers++ == 0 && cache->set.memory > KEPT_MEMORY)
        cache_close_tables(cache);
    pthread_mutex_unlock(&tablebase->lock);
    return cache ? prober_for(&cache->set, cache_scan(cache), game) : (prober){ 0 };
}

void prober_close(const prober *p)
{
    if (p->set)
        ((table_cache *)p->set)->owner->probers--;
}

dama_verdict dama_tablebase_probe(dama_tablebase *tablebase, const dama_game *game, int *plies)
{
    prober p = prober_open(tablebase, game);
    probe_result result = { VALUE_UNKNOWN };
    if (p.set || dama_game_outcome(game).result != DAMA_ONGOING)
        result = prober_result(&p, game);
    prober_close(&p);
    if (plies)
        *plies = result.proven && result.value != VALUE_DRAW ? value_distance(result.value) : 0;
    return result_verdict(result);
}
