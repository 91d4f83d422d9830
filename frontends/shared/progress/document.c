#include "document.h"

#include "rating.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/ascii.h"
#include "support/memory.h"
#include "support/strbuf.h"

#include <string.h>

enum {
    PRESENT_VERSION = 1,
    LONGEST_NAME = 80 /* bytes */
};

#define USUAL_PLAYER "Player"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static bool is_record(json_t *record)
{
    const json_t *results = json_object_get(record, "results");
    FOR_EACH(result, i, record, "results")
        if (!rating_is_result(result))
            return false;
    return json_is_object(record) && (!results || json_is_array(results));
}

static bool is_object_of(json_t *object, bool (*is_member)(json_t *))
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        if (!is_member(json_object_iter_value(at)))
            return false;
    return json_is_object(object);
}

static bool is_player(json_t *player)
{
    return is_object_of(player, is_record);
}

json_t *progress_parse(const char *text, size_t size, dama_error *err)
{
    size_t mark = strlen(BYTE_ORDER_MARK);
    mark = size >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    if (size == mark)
        return json_pack("{si s{}}", "version", PRESENT_VERSION, "players");
    if (size > LONGEST_PROGRESS) {
        dama_fail(err, _("it is larger than %d MB"), LONGEST_PROGRESS >> 20);
        return NULL;
    }

    json_error_t fault;
    autojson *document = json_loadb(text + mark, size - mark, JSON_REJECT_DUPLICATES, &fault);
    int version = field_int(document, "version");
    if (!document)
        dama_fail(err, _("it is damaged at line %d: %s"), fault.line, fault.text);
    else if (version > PRESENT_VERSION)
        dama_fail(err, "%s", _("it was written by a newer version of Dama"));
    else if (version < 1 || !is_object_of(json_object_get(document, "players"), is_player))
        dama_fail(err, "%s", _("it is damaged: its version, a player or a result is not valid"));
    else
        return json_incref(document);
    return NULL;
}

/* Makes the member first, unless there is one of that type. */
static json_t *member_of(json_t *object, const char *key, json_type type)
{
    const json_t *found = json_object_get(object, key);
    if (!found || json_typeof(found) != type)
        field_set(object, key, type == JSON_ARRAY ? json_array() : json_object());
    return json_object_get(object, key);
}

void progress_apply(json_t *document, const json_t *change)
{
    const json_t *added = json_object_get(change, "add"), *put = json_object_get(change, "put");
    const char *key = NULL;
    FOR_EACH(step, i, change, "path") {
        document = key ? member_of(document, key, JSON_OBJECT) : document;
        key = json_string_value(step);
    }
    if (added)
        json_array_append_new(member_of(document, key, JSON_ARRAY), json_deep_copy(added));
    else if (put)
        field_set(document, key, json_deep_copy(put));
    else
        json_object_del(document, key);
}

char *progress_merge(const char *text, size_t size, const char *changes, dama_error *err)
{
    autojson *document = progress_parse(text, size, err);
    autojson *list = json_loads(changes, 0, NULL);
    if (!document)
        return NULL;
    for (size_t i = 0; i < json_array_size(list); i++)
        progress_apply(document, json_array_get(list, i));
    autofree char *merged = allocated(json_dumps(document, JSON_COMPACT));
    if (strlen(merged) < LONGEST_PROGRESS)
        return strf("%s\n", merged);
    dama_fail(err, _("it is larger than %d MB"), LONGEST_PROGRESS >> 20);
    return NULL;
}

char *progress_find_player(const json_t *document, const char *name, dama_error *err)
{
    const char *last = field_text(document, "player");
    autofree char *typed = printable(name ? name : *last ? last : USUAL_PLAYER, ' ');
    char *start = typed + strspn(typed, " ");
    for (size_t end = strlen(start); end && start[end - 1] == ' ';)
        start[--end] = '\0';
    if (name && (!*start || strlen(start) > LONGEST_NAME)) {
        dama_fail(err, _("a player's name has from 1 to %d bytes"), LONGEST_NAME);
        return NULL;
    }

    json_t *players = json_object_get(document, "players");
    for (void *at = json_object_iter(players); at; at = json_object_iter_next(players, at))
        if (ascii_equal(json_object_iter_key(at), start))
            return strf("%s", json_object_iter_key(at));
    return strf("%s", start);
}

json_t *progress_record(const json_t *document, const char *player, const char *variant)
{
    return json_object_get(json_object_get(json_object_get(document, "players"), player), variant);
}
