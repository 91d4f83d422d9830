/* Endgame tables: endings solved from a variant's own rules, and kept on disk. */
#ifndef DAMA_PRIVATE_TABLEBASE_H
#define DAMA_PRIVATE_TABLEBASE_H

#include <dama/engine.h>

enum {
    DAMA_TABLE_PIECES = 8 /* the most that a table holds. Part of the file format. */
};

/* One variant's tables, under both rule sets. Any number of threads may share it. */
typedef struct dama_tablebase dama_tablebase;

/* The tables are kept below `folder`, which need not exist, and is not touched until one is wanted.
 * `source` is a digest of the files that define the variant: a table that was last verified under
 * another is stale, and is not used. Borrows `variant`. The caller releases the result with
 * dama_tablebase_free(), once nothing is using it. Returns NULL if memory runs out. */
DAMA_PRIVATE dama_tablebase *dama_tablebase_new(const dama_variant *variant, uint64_t source,
                                                const char *folder);
/* Accepts NULL. */
DAMA_PRIVATE void dama_tablebase_free(dama_tablebase *tablebase);

/* The oldest note that nobody has taken yet, such as why a table is being ignored, or NULL. It
 * lasts as long as the tablebase, which may be NULL. */
DAMA_PRIVATE const char *dama_tablebase_take_note(dama_tablebase *tablebase);

/* The verdict on the game's current position under its rule set. DAMA_UNSOLVED if no table holds
 * it, or if a draw count or a repetition could change the result. `plies` may be NULL. For a win or
 * a loss, it gets the plies until the end, or a move for good that restarts every count. */
DAMA_PRIVATE dama_verdict dama_tablebase_probe(dama_tablebase *tablebase, const dama_game *game,
                                               int *plies);

/* Only what follows writes files, and none of it is called by the search. */

/* Whether the game is near the small tables, and they have not been prepared. Reads no file.
 * Accepts a NULL tablebase, as does the next. */
DAMA_PRIVATE bool dama_tablebase_wanted(dama_tablebase *tablebase, const dama_game *game);
/* Builds the tables of up to three pieces, and verifies the stale ones of up to four, on the
 * caller's thread. Returns at once after one call that was not interrupted. A failure leaves a
 * note. `interrupted` may be NULL. Searches that start afterwards find the tables. */
DAMA_PRIVATE void dama_tablebase_prepare(dama_tablebase *tablebase, dama_rule_set rule_set,
                                         bool (*interrupted)(void *context), void *context);

/* If the table of the game's current position is stale, builds that ending, however large. */
DAMA_PRIVATE bool dama_tablebase_verify(dama_tablebase *tablebase, const dama_game *game,
                                        dama_error *err);

typedef enum dama_build_step {
    DAMA_BUILD_PLANNED, /* comes first, even if the build is then refused as too large */
    DAMA_BUILD_SOLVING,
    DAMA_BUILD_VERIFYING,
    DAMA_BUILD_STORED
} dama_build_step;

typedef struct dama_build_status {
    dama_build_step step;
    const char *folder;
    int tables, tables_done;       /* to solve or verify */
    int tables_stale;              /* of those, the ones that are to be verified first */
    int tables_built, tables_kept; /* solved so far; there already, and not found wrong */
    uint64_t positions, positions_done;
    uint64_t memory, disk; /* estimates for the whole build, in bytes */
    double seconds;        /* likewise */

    const char *ending; /* the one in hand, such as "KKvKM". The rest is known once it is stored. */
    uint64_t decided, drawn, unproven; /* positions; a count may draw the unproven */
    int longest;                       /* the most plies that a probe gives */
    uint64_t bytes;
} dama_build_status;

/* The callbacks are optional, and run on the thread that called dama_tablebase_build(). */
typedef struct dama_build {
    dama_rule_set rule_set;
    int pieces;           /* every ending of up to so many, */
    const char *material; /* or if this is given, one such as "KKvKM" and all that it leads to */
    int threads;
    uint64_t memory; /* the most bytes to use; 0 for the default */
    bool (*interrupted)(void *context);
    void (*report)(void *context, const dama_build_status *status);
    void *context;
} dama_build;

/* Three quarters of the machine's memory, or of a container's limit, which is read from the /proc
 * and /sys below `root`: "" for the system's own. */
DAMA_PRIVATE uint64_t dama_default_table_memory(const char *root);

/* Verifies those of the tables that are stale, and solves those that are missing, bad or wrong.
 * Refuses what will not fit, and a variant that can have no tables. After any failure, the tables
 * that were finished stay. */
DAMA_PRIVATE bool dama_tablebase_build(dama_tablebase *tablebase, const dama_build *build,
                                       dama_error *err);

#endif
