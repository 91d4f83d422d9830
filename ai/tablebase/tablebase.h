/* The inside of a dama_tablebase: for each rule set, a cache of the tables in its folder. */
#ifndef DAMA_AI_TABLEBASE_TABLEBASE_H
#define DAMA_AI_TABLEBASE_TABLEBASE_H

#include "probe.h"
#include "table_file.h"

#include <pthread.h>
#include <sys/stat.h>

enum {
    RULE_SETS = 2,
    PIECES_BUILT_UNASKED = 3,
    PIECES_VERIFIED_UNASKED = 4 /* larger tables take minutes */
};

typedef struct cache_slot {
    _Atomic(table_file *) table;
    atomic_bool on_disk; /* and not rejected */
    atomic_bool stale;   /* rejected only because it has yet to be verified */
    /* Which file was rejected, so that one put in its place is given a chance. */
    ino_t rejected_inode;
    struct timespec rejected_time;
} cache_slot;

/* Opens each table when it is first wanted. Threads may share one. */
typedef struct table_cache {
    table_set set; /* first, so that each converts to the other */
    dama_tablebase *owner;
    char *folder;
    atomic_bool noted_stale;
    pthread_mutex_t lock;
    cache_slot slots[ENDING_CODES];
} table_cache;

struct dama_tablebase {
    const dama_variant *variant;
    uint64_t source;
    char *root;
    atomic_bool prepared[RULE_SETS];

    pthread_mutex_t lock; /* for the rest; never held while a cache's is taken */
    bool studied[RULE_SETS];
    table_cache *caches[RULE_SETS]; /* the searches'; NULL if the variant can have no tables */
    atomic_int probers;             /* that are open; it rises only under the lock */
    char **notes;
    size_t notes_taken, note_count, note_capacity;
    atomic_bool lacked_memory; /* a note that takes no memory to make */
    bool said_so;
};

/* All that the search asks of the files: a prober for the tables that are there now. Every one must
 * be closed. Its set is a table_cache. */
prober prober_open(dama_tablebase *tablebase, const dama_game *game);
void prober_close(const prober *p);

/* Takes over `note`, which is NULL if memory ran out. Says nothing twice. */
void tablebase_note(dama_tablebase *tablebase, char *note);

/* A cache of the caller's own. NULL if the variant can have no tables, or memory runs out. */
table_cache *cache_new(dama_tablebase *tablebase, dama_rule_set rule_set, dama_error *err);
/* Accepts NULL. */
void cache_free(table_cache *cache);
/* Learns which tables the folder holds now, and returns the most pieces in any. */
int cache_scan(table_cache *cache);
/* Gives back the tables' memory. No other thread may be using the cache. */
void cache_close_tables(table_cache *cache);

/* The caller frees it. NULL if memory runs out. */
char *cache_path(const table_cache *cache, ending e);
/* NULL if the last scan did not find it, if it is stale, or if it is bad, which leaves a note. */
table_file *cache_table(table_cache *cache, ending e);
/* Whether it is there and sound, but was last verified under another source of the variant. */
bool cache_is_stale(table_cache *cache, ending e);

#endif
