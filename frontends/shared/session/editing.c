#include "editing.h"

#include "line.h"
#include "play.h"
#include "searches.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/tree/glyphs.h"
#include "shared/tree/shapes.h"

#include "support/memory.h"
#include "support/nearest.h"
#include "support/strbuf.h"

static bool add_comment(session *s, const request *r)
{
    if (!*r->argument)
        return dama_fail(r->err, "%s", _("give the text of the comment"));
    notes_add(&s->cursor.at->after, NOTE_COMMENT, r->argument);
    return true;
}

/* An editor names its node, since the computer may move while the player types. */
static notes *notes_meant(const session *s, const request *r)
{
    node *n = json_object_get(r->fields, "node")
                  ? tree_find(s->cursor.tree, (size_t)field_int(r->fields, "node"))
                  : s->cursor.at;
    return !n ? NULL : field_flag(r->fields, "before") ? &n->before : &n->after;
}

static bool reword(session *s, const request *r)
{
    notes *list = notes_meant(s, r);
    if (list)
        notes_set_prose(list, r->argument, line_hidden_command(&s->reviewing));
    return list || dama_fail(r->err, "%s", _("the game has no such move"));
}

static bool mark(session *s, const request *r)
{
    return node_set_mark(s->cursor.at, r->argument) ||
           dama_fail(r->err, "%s", _("a move is marked with !, ?, !!, ??, !? or ?!"));
}

static bool draw_shape(session *s, const request *r)
{
    const dama_topology *topology = s->cursor.tree->variant->topology;
    autofree char *word = strf("%.*s", (int)strcspn(r->argument, " "), r->argument);
    int colour = index_of(word, shape_colours());
    const char *squares = ascii_skip_spaces(r->argument + (colour < 0 ? 0 : strlen(word)));
    shape drawn = { .colour = colour < 0 ? 0 : colour };
    if (!shape_read(topology, squares, &drawn))
        return dama_fail(r->err, _("'%s' is no square"), squares);
    shapes_toggle(&s->cursor.at->after, topology, drawn);
    return true;
}

static bool has_shapes(const session *s, dama_error *err)
{
    return shapes_exist(&s->cursor.at->after) || dama_fail(err, "%s", _("nothing is drawn here"));
}

static bool erase(session *s, UNUSED const request *r)
{
    shapes_clear(&s->cursor.at->after);
    return true;
}

/* "2026-3-9" as PDN has it, with question marks for what is left out. NULL if it is no date. */
static char *date_of(const char *text)
{
    static const struct {
        int digits;
        unsigned long most;
    } parts[] = { { 4, 9999 }, { 2, 12 }, { 2, 31 } };
    strbuf date = { 0 };
    bool valid = true;
    for (size_t i = 0; i < 3; i++) {
        int digits = (int)strspn(text, "0123456789"), width = parts[i].digits;
        unsigned long number = strtoul(text, NULL, 10);
        valid &= !digits || (number && number <= parts[i].most && (i || digits == width));
        if (digits)
            strbuf_addf(&date, "%s%0*lu", i ? "." : "", width, number);
        else
            strbuf_addf(&date, "%s%.*s", i ? "." : "", width, "????");
        text += digits ? (size_t)digits : strspn(text, "?");
        text += i < 2 && *text && strchr(".-/", *text);
    }
    if (valid && !*text)
        return strbuf_take(&date);
    strbuf_free(&date);
    return NULL;
}

/* A date that a file gave may stay as it is. */
static bool write_tag(tags *list, const char *name, const char *value, dama_error *err)
{
    const char *old = tags_get(list, name);
    bool is_new_date = ascii_equal(name, "Date") && *value && !(old && strcmp(old, value) == 0);
    autofree char *date = is_new_date ? date_of(value) : NULL;
    if (!tag_is_free(name))
        return dama_fail(err, _("the tag '%s' cannot be set"), name);
    if (is_new_date && !date)
        return dama_fail(err, "%s", _("write the date as year, month and day: 2026.12.31"));
    tags_set(list, name, date ? date : *value ? value : NULL);
    return true;
}

static bool set_tags(session *s, const request *r)
{
    tags *own = &s->cursor.tree->tags, next = tags_copy(own);
    json_t *form = json_object_get(r->fields, "tags");
    autofree char *name = strf("%.*s", (int)strcspn(r->argument, " "), r->argument);
    const char *value = ascii_skip_spaces(r->argument + strlen(name));
    bool valid =
        form || (*value ? write_tag(&next, name, value, r->err)
                        : dama_fail(r->err, "%s", _("give the tag's name, and then its value")));
    for (void *at = json_object_iter(form); at && valid; at = json_object_iter_next(form, at))
        valid = write_tag(&next, json_object_iter_key(at),
                          ascii_skip_spaces(field_text(form, json_object_iter_key(at))), r->err);
    tags_free(valid ? own : &next);
    if (valid)
        *own = next;
    return valid;
}

static bool reshape(session *s, void (*change)(cursor *c))
{
    const node *home = s->cursor.home;
    search_end_review(s);
    change(&s->cursor);
    play_jumped(s, home);
    return true;
}

static bool promote(session *s, UNUSED const request *r)
{
    return reshape(s, cursor_promote);
}

static bool cut(session *s, UNUSED const request *r)
{
    reshape(s, cursor_cut);
    announce(s, "message", _("The moves are deleted. Undo brings them back."));
    return true;
}

const action *editing_actions(void)
{
    static const action actions[] = {
        { "comment", add_comment, .kind = EDITS },
        { "reword", reword, .kind = EDITS },
        { "mark", mark, follows_a_move, EDITS },
        { "shape", draw_shape, .kind = EDITS },
        { "erase", erase, has_shapes, EDITS },
        { "tag", set_tags, .kind = EDITS },
        { "promote", promote, is_in_variation, EDITS },
        { "cut", cut, follows_a_move, EDITS },
        { NULL },
    };
    return actions;
}

bool editing_run(session *s, const action *a, const request *r)
{
    cursor before = cursor_copy(&s->cursor);
    if (!a->run(s, r)) {
        cursor_free(&before);
        return false;
    }
    edits_record(&s->edits, before, &s->cursor,
                 field_flag(r->fields, "typing") ? notes_meant(s, r) : NULL);
    storage_note_change(&s->storage, true);
    return true;
}

static bool undo_or_redo(session *s, const request *r)
{
    cursor *c = &s->cursor;
    const node *home = c->home;
    size_t last = s->reviewing.last ? s->reviewing.last->id : SIZE_MAX;
    bool undoes = strcmp(r->action, "undo") == 0;
    (undoes ? edits_undo : edits_redo)(&s->edits, c);

    s->reviewing.retried = NULL;
    if (last == c->tree->end->id)
        s->reviewing.last = c->tree->end;
    else
        search_end_review(s);
    storage_note_change(&s->storage, true);
    play_jumped(s, home);
    announce(s, "reverted", undoes ? _("The edit is undone.") : _("The edit is made again."));
    return true;
}

const action *editing_override(const session *s, const char *name)
{
    static const action on_edits = { "", undo_or_redo };
    const cursor *c = &s->cursor;
    const node *asked = c->tree->end->parent;
    bool answered = asked && is_computer(s, asked->position.turn);
    bool applies = strcmp(name, "undo") == 0
                       ? edits_can_undo(&s->edits, c, answered)
                       : strcmp(name, "redo") == 0 && edits_can_redo(&s->edits, c);
    return applies ? &on_edits : NULL;
}
