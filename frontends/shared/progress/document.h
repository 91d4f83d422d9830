/* The players' progress as it is stored: one JSON document, which docs/ladder.md describes.
 *
 * A host never stores a session's copy, which may be stale. It applies the session's changes to
 * whatever is stored at that moment, so two programs at once lose nothing. */
#ifndef DAMA_PROGRESS_DOCUMENT_H
#define DAMA_PROGRESS_DOCUMENT_H

#include <dama/base.h>

#include <jansson.h>

enum {
    LONGEST_PROGRESS = 1 << 24 /* bytes */
};

/* The caller releases the document. No text gives a new one; a damaged or a newer one gives NULL,
 * and why. */
json_t *progress_parse(const char *text, size_t size, dama_error *err);

/* A change is an object with a `path`, which lists the keys that lead to a place. It either has a
 * value to `add` to the list there, or one to `put` there; with neither, the place is emptied. */
void progress_apply(json_t *document, const json_t *change);

/* The text to store after a list of changes, which is JSON too. The caller frees it. Fails as
 * progress_parse() does. */
char *progress_merge(const char *text, size_t size, const char *changes, dama_error *err);

/* The player who goes by `name`, in any letter case and without spaces around it, or else a new
 * one; for NULL, whoever was chosen last. The caller frees it. NULL if it cannot be a name. */
char *progress_find_player(const json_t *document, const char *name, dama_error *err);
/* What is kept for a player in a variant, or NULL. Borrowed from the document. */
json_t *progress_record(const json_t *document, const char *player, const char *variant);

#endif
