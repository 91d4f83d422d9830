#include "line.h"

#include "shared/review/view.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/movetext.h"

#include "support/memory.h"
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
    return judged ? review_mark(judged->verdict) : n->mark;
}

static const char *verdict_of(const char *mark)
{
    review_verdict verdict = REVIEW_BLUNDER;
    while (verdict != REVIEW_GOOD && strcmp(review_mark(verdict), mark) != 0)
        verdict--;
    return review_verdict_name(verdict);
}

static json_t *move_view(const cursor *c, const node *n, const char *mark)
{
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
        json_t *move = move_view(c, n, mark_of(n, r));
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
static void add_words(strbuf *words, const notes *list, bool reviewed)
{
    for (const note *n = list->items; n < list->items + list->count; n++)
        if (*note_words(n) && !(reviewed && strstr(n->text, "[%review")))
            strbuf_addf(words, "%s%s", words->length ? " " : "", note_words(n));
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

static bool has_words(const notes *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (*note_words(&list->items[i]))
            return true;
    return false;
}

static bool is_annotated(const game_tree *tree)
{
    for (const node *n = tree->root; n; n = node_next(n)) {
        const node *from = n->parent;
        bool branches = from && (from->child != n || from == tree->end || node_is_undone(from));
        if (has_words(&n->before) || has_words(&n->after) || (branches && !node_is_undone(n)))
            return true;
    }
    return false;
}

void line_describe(json_t *view, const cursor *c, const reviewing *r)
{
    strbuf words = { 0 };
    add_words(&words, &c->at->before, r->made);
    add_words(&words, &c->at->after, r->made);
    field_set(view, "line", moves_view(c, r));
    field_set(view, "place", text_taken(place_of(c, r)));
    field_set(view, "comment", lines_taken(strbuf_take(&words)));
    /* During a second try, they could give the answer away. */
    field_set(view, "alternatives", r->retried ? json_array() : alternatives_view(c));
    field_set(view, "annotated", true_or_none(is_annotated(c->tree)));
}
