#include "progress.h"

#include "shared/progress/document.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <string.h>

void progress_free(progress *p)
{
    json_decref(p->document);
    json_decref(p->unsaved);
    free(p->player);
}

/* While the host fails, the changes wait and the session's own copy serves. */
void progress_refresh(progress *p)
{
    autofree char *changes = p->unsaved ? allocated(json_dumps(p->unsaved, JSON_COMPACT)) : NULL;
    autofree char *text = p->host->progress(p->host->context, changes, &p->failure);
    json_t *stored = text ? progress_parse(text, strlen(text), &p->failure) : NULL;
    if (stored) {
        json_decref(p->document);
        json_decref(p->unsaved);
        *p = (progress){ p->host, stored, .player = p->player };
    } else if (!p->document) {
        p->document = allocated(progress_parse("", 0, NULL));
    }
}

char *progress_take_warning(progress *p)
{
    if (!*p->failure.message || p->has_warned)
        return NULL;
    p->has_warned = true;
    return strf(_("your progress is not being saved (%s)"), p->failure.message);
}

const json_t *progress_document(progress *p)
{
    if (!p->document)
        progress_refresh(p);
    return p->document;
}

const char *progress_player(progress *p)
{
    if (!p->player)
        p->player = progress_find_player(progress_document(p), NULL, NULL);
    return p->player;
}

static const json_t *record_of(progress *p, const dama_variant *variant)
{
    return progress_record(progress_document(p), progress_player(p), variant->name);
}

json_t *progress_table(progress *p, const dama_variant *variant, const char *table)
{
    return json_object_get(record_of(p, variant), table);
}

/* Takes over `change`. */
static void store(progress *p, json_t *change)
{
    progress_document(p);
    progress_apply(p->document, allocated(change));
    p->unsaved = p->unsaved ? p->unsaved : json_array();
    json_array_append_new(p->unsaved, change);
    progress_refresh(p);
}

void progress_put(progress *p, const dama_variant *variant, const char *table, const char *key,
                  json_t *value)
{
    store(p, json_pack("{s[sssss] so*}", "path", "players", progress_player(p), variant->name,
                       table, key, "put", value));
}

bool progress_set_player(progress *p, const char *name, dama_error *err)
{
    char *found = progress_find_player(progress_document(p), name, err);
    if (!found)
        return false;
    free(p->player);
    p->player = found;
    return true;
}

void progress_remember_player(progress *p)
{
    store(p, json_pack("{s[s] ss}", "path", "player", "put", progress_player(p)));
}

void progress_add_result(progress *p, const dama_variant *variant, const char *kind, double level,
                         double score)
{
    autofree char *today = p->host->today(p->host->context);
    store(p, json_pack("{s[ssss] s{ss ss sf sf}}", "path", "players", progress_player(p),
                       variant->name, "results", "add", "date", today, "kind", kind, "level", level,
                       "score", score));
}

estimate progress_rating(progress *p, const dama_variant *variant)
{
    return rating_of_record(record_of(p, variant));
}
