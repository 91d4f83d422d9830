/* What is remembered of the player from one visit to the next, for each variant: results, and
 * tables such as the puzzles that were tried. */
#ifndef DAMA_SESSION_PROGRESS_H
#define DAMA_SESSION_PROGRESS_H

#include "host.h"

#include "shared/progress/rating.h"

typedef struct progress {
    const host *host;
    json_t *document;   /* as last stored, with the unsaved changes; NULL until it is needed */
    json_t *unsaved;    /* changes that the host has yet to take */
    char *player;       /* NULL for whoever was chosen last */
    dama_error failure; /* why the host last failed, or empty */
    bool has_warned;
} progress;

void progress_free(progress *p);
/* Reads what is stored again, since another program may have added to it. */
void progress_refresh(progress *p);
/* What to tell the player, once, when storing begins to fail; or NULL. The caller frees it. */
char *progress_take_warning(progress *p);

/* These are borrowed until the next change or refresh. */
const json_t *progress_document(progress *p);
const char *progress_player(progress *p);
/* The object of that name, or NULL. What it holds may have been edited by hand. */
json_t *progress_table(progress *p, const dama_variant *variant, const char *table);

/* Stores `value`, which it takes over, under `key` in a table. NULL removes the key. */
void progress_put(progress *p, const dama_variant *variant, const char *table, const char *key,
                  json_t *value);
/* Goes on as another player, or says why that is no name. */
bool progress_set_player(progress *p, const char *name, dama_error *err);
/* Makes that the player at the next visit too. */
void progress_remember_player(progress *p);

/* `kind` is "game" or "puzzle", `level` is on the ladder, and `score` from 0 to 1. */
void progress_add_result(progress *p, const dama_variant *variant, const char *kind, double level,
                         double score);
estimate progress_rating(progress *p, const dama_variant *variant);

#endif
