#include "reviewing.h"

#include "shared/review/view.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/memory.h"
#include "support/strbuf.h"

void reviewing_clear(reviewing *r)
{
    free(r->made);
    free(r->judgement);
    *r = (reviewing){ 0 };
}

/* Of the reviewed line; 0 for its start, and for a node that is not on it. */
static size_t ply_of(const reviewing *r, const node *n)
{
    size_t ply = r->made ? r->made->plies : 0;
    for (const node *on = r->last; ply && on != n; on = on->parent)
        ply--;
    return ply;
}

static node *node_at(const reviewing *r, size_t ply)
{
    node *n = r->last;
    for (; ply < r->made->plies; ply++)
        n = n->parent;
    return n;
}

const review_move *reviewing_move(const reviewing *r, const node *n)
{
    size_t ply = ply_of(r, n);
    return ply ? &r->made->moves[ply - 1] : NULL;
}

node *reviewing_in_hand(const reviewing *r, const cursor *c)
{
    return r->retried ? r->retried : c->home ? c->home : c->at;
}

node *reviewing_notable(const reviewing *r, size_t number)
{
    for (size_t ply = 1; r->made && ply <= r->made->plies; ply++)
        if (review_is_notable(&r->made->moves[ply - 1]) && number-- == 1)
            return node_at(r, ply);
    return NULL;
}

node *reviewing_next_notable(const reviewing *r, const node *n)
{
    for (size_t ply = ply_of(r, n) + 1; r->made && ply <= r->made->plies; ply++)
        if (review_is_notable(&r->made->moves[ply - 1]))
            return node_at(r, ply);
    return reviewing_notable(r, 1);
}

bool reviewing_is_try(const reviewing *r, const cursor *c)
{
    return r->retried && c->at->parent == r->retried->parent;
}

static char *judge(const review_move *first, const dama_move *played, const review_move *second,
                   const dama_move *tried)
{
    if (dama_move_equal(tried, played))
        return strf("%s", _("That is the move that was played. Undo to try another."));
    if (first->missed.line.length && dama_move_equal(tried, first->missed.line.moves))
        return strf("%s", _("Yes, that is the shot."));
    if (first->better.length && dama_move_equal(tried, first->better.moves))
        return strf("%s", _("Yes, that is the best move."));
    if (!review_is_notable(second))
        return strf("%s", _("Yes, that is a good move."));
    autofree char *fault = review_describe(second, true);
    return strf(_("%s Undo to try another."), fault);
}

void reviewing_judge(reviewing *r, const cursor *c, const review *second)
{
    free(r->judgement);
    r->judgement =
        judge(reviewing_move(r, r->retried), &r->retried->move, second->moves, &c->at->move);
}

static void set_card(json_t *view, const char *title, char *detail)
{
    field_set(view, "title", text_value(title));
    field_set(view, "detail", lines_taken(detail));
}

static void describe_move(json_t *view, size_t ply)
{
    const json_t *totals = json_object_get(view, "totals"), *move = NULL;
    size_t i = 0;
    json_array_foreach(json_object_get(view, "moves"), i, move) {
        if ((size_t)field_int(move, "ply") != ply)
            continue;
        const json_t *line = json_array_get(json_object_get(move, "lines"), 0);
        set_card(view, field_text(move, "heading"),
                 strf("%s\n%s %s", field_text(move, "text"), field_text(line, "label"),
                      field_text(line, "moves")));
        return;
    }
    set_card(view, _("Review"),
             strf("%s\n%s", json_string_value(json_array_get(totals, 0)),
                  json_string_value(json_array_get(totals, 1))));
}

json_t *reviewing_view(const reviewing *r, const cursor *c)
{
    if (!r->last)
        return NULL;
    if (!r->made)
        return json_pack("{si ss ss}", "percent", r->percent, "title", _("Review"), "detail",
                         _("Looking at every move…"));

    json_t *view = review_view(r->made, c->tree->variant, r->last);
    size_t ply = ply_of(r, reviewing_in_hand(r, c));
    field_set(view, "ply", json_integer((json_int_t)ply));
    field_set(view, "retrying", true_or_none(r->retried));
    if (!r->retried) {
        describe_move(view, ply);
        return view;
    }
    autofree char *heading =
        review_heading(reviewing_move(r, r->retried), c->tree->variant, r->retried);
    set_card(view, _("Try again"),
             r->judgement ? strf("%s", r->judgement)
                          : strf(_("Find a better move than %s"), heading));
    return view;
}
