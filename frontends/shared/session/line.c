#include "line.h"

#include "shared/review/view.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/movetext.h"
#include "shared/tree/glyphs.h"

#include "support/array.h"
#include "support/names.h"
#include "support/strbuf.h"

#include <dama/private/turn.h>

#include <string.h>

enum {
    MOST_ALTERNATIVES = 50,
    PLIES_PREVIEWED = 20 /* of each */
};

/* A review's mark, if there is one, comes before the file's. */
static const char *mark_of(const node *n, const reviewing *r)
{
    const review_move *judged = reviewing_move(r, n);
    return judged && judged->verdict != REVIEW_GOOD ? review_mark(judged->verdict) : node_mark(n);
}

static const char *verdict_of(const char *mark)
{
    review_verdict verdict = REVIEW_BLUNDER;
    while (verdict != REVIEW_GOOD && strcmp(review_mark(verdict), mark) != 0)
        verdict--;
    return review_verdict_name(verdict);
}

json_t *line_move(const cursor *c, const node *n, const reviewing *r)
{
    const char *mark = mark_of(n, r);
    const node *from = n->parent;
    bool branches = from->child != n || n->sibling || (n == c->tip && n->child);
    return json_pack(
        "{sI ss ss sI so* so* so* ss*}", "node", (json_int_t)n->id, "move",
        n->is_setup ? _("Set-up")
                    : dama_move_write_at(c->tree->variant, &from->position, &n->move).text,
        "side", side_names[from->position.turn], "number", (json_int_t)from->half / 2 + 1, "mark",
        text_value(mark), "opens", true_or_none(from->half % 2 == 0), "branches",
        true_or_none(branches), "verdict", verdict_of(mark));
}

static json_t *moves_view(const cursor *c, const reviewing *r)
{
    const node *own = cursor_game_tip(c);
    json_t *moves = json_array();
    bool is_own = false;
    for (const node *n = c->tip; n->parent; n = n->parent) {
        json_t *move = line_move(c, n, r);
        is_own = is_own || node_leads_to(n, own);
        field_set(move, "variation", true_or_none(!is_own));
        field_set(move, "undone", true_or_none(is_own && node_is_undone(n)));
        json_array_insert_new(moves, 0, move);
    }
    return moves;
}

static char *place_of(const cursor *c, const reviewing *r)
{
    const node *at = c->at;
    if (at->is_setup)
        return strf("%s", at->parent ? _("Set-up") : _("At the start."));
    autofree char *move = movetext_of_nodes(c->tree->variant, at->parent, at);
    return strf(_("After %s%s"), move, mark_of(at, r));
}

/* While a review is on show, what it wrote in the game would only repeat it. */
const char *line_hidden_command(const reviewing *r)
{
    return r->made ? "review" : NULL;
}

static char *joined(const char *first, const char *second)
{
    return strf("%s%s%s", first, *first && *second ? " " : "", second);
}

char *line_comment(const notes *list, const reviewing *r)
{
    char *comment = notes_prose(list, line_hidden_command(r));
    for (size_t i = 0; i < list->count; i++) {
        note unread = { NOTE_COMMENT, list->items[i].text };
        if (list->items[i].kind != NOTE_UNREAD)
            continue;
        autofree char *so_far = comment;
        autofree char *text = notes_prose(&(notes){ &unread, 1 }, NULL);
        comment = joined(so_far, text);
    }
    return comment;
}

json_t *line_details(const game_tree *tree)
{
    static const char *const names[] = { "White", "Black", "Event", "Site", "Date", "Round" };
    json_t *details = json_object();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *value =
            i <= DAMA_BLACK ? tree_player(tree, (dama_side)i) : tags_get(&tree->tags, names[i]);
        if (value && value[strspn(value, "?.")])
            field_set(details, names[i], text_value(value));
    }
    return details;
}

/* Only a variation has a place in PDN for a comment before its first move. */
static json_t *notes_view(const cursor *c, const reviewing *r)
{
    const node *n = c->at;
    json_t *before = lines_taken(notes_prose(&n->before, line_hidden_command(r)));
    if (!before && n->parent && n->parent->child != n)
        before = json_string("");
    return json_pack("{so* so* ss}", "before", before, "after",
                     lines_taken(notes_prose(&n->after, line_hidden_command(r))), "mark",
                     node_mark(n));
}

static json_t *alternatives_view(const cursor *c)
{
    json_t *lines = json_array();
    const node *n = NULL;
    for (size_t i = 0; i < MOST_ALTERNATIVES && (n = cursor_alternative(c, i)); i++) {
        const node *last = n;
        for (int ply = 1; ply < PLIES_PREVIEWED && last->child && !last->child->is_setup; ply++)
            last = last->child;
        char *text = n->is_setup ? strf("%s", _("Set-up"))
                                 : movetext_of_nodes(c->tree->variant, n->parent, last);
        json_array_append_new(lines, json_pack("{sI so so*}", "node", (json_int_t)n->id, "text",
                                               text_taken(text), "quiet",
                                               true_or_none(node_is_undone(n))));
    }
    return lines;
}

void line_describe(json_t *view, const cursor *c, const reviewing *r)
{
    autofree char *before = line_comment(&c->at->before, r);
    autofree char *after = line_comment(&c->at->after, r);
    field_set(view, "line", moves_view(c, r));
    field_set(view, "place", text_taken(place_of(c, r)));
    field_set(view, "comment", lines_taken(joined(before, after)));
    field_set(view, "notes", notes_view(c, r));
    field_set(view, "details", line_details(c->tree));
    /* During a second try, they could give the answer away. */
    field_set(view, "alternatives", r->retried ? json_array() : alternatives_view(c));
}
