#include "reviewing.h"

#include "shared/review/view.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/movetext.h"
#include "shared/text/words.h"

#include "support/memory.h"
#include "support/strbuf.h"

void reviewing_clear(reviewing *r)
{
    free(r->made);
    free(r->judgement);
    *r = (reviewing){ 0 };
}

void reviewing_restore(reviewing *r, const game_tree *tree)
{
    r->made = review_restore(tree);
    r->last = r->made ? tree->end : NULL;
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

/* NULL if the try is no better than the move that was played. */
static const char *praise(const review_move *first, const review_move *second,
                          const dama_move *tried)
{
    if (first->missed.line.length && dama_move_equal(tried, first->missed.line.moves))
        return _("Yes, that is the shot.");
    if (first->better.length && dama_move_equal(tried, first->better.moves))
        return _("Yes, that is the best move.");
    return review_is_notable(second) ? NULL : _("Yes, that is a good move.");
}

/* Says how the opponent punishes the move in view, and makes that the line in view. */
static char *refute(reviewing *r, cursor *c, const review_move *judged, const review_line *sequel)
{
    const node *tried = c->at;
    const review_line *line = judged->allowed.line.length ? &judged->allowed.line : sequel;
    if (!line->length || (judged->verdict == REVIEW_GOOD && line == sequel))
        return strf("%s", "");
    dama_route_complete(cursor_turn(c), line->moves, &r->refutation);
    cursor_branch(c, c->at, line->moves, (size_t)line->length);
    autofree char *moves = movetext_of_nodes(c->tree->variant, tried, c->tip);
    autofree char *answer = strf(_("%s answers %s."), words_for_side(tried->position.turn), moves);
    return strf(" %s", answer);
}

void reviewing_judge(reviewing *r, cursor *c, const review *second)
{
    const review_move *first = reviewing_move(r, r->retried);
    bool repeats = dama_move_equal(&c->at->move, &r->retried->move);
    const char *good = repeats ? NULL : praise(first, second->moves, &c->at->move);
    free(r->judgement);
    r->refutation = (dama_route){ 0 };
    if (good) {
        r->judgement = strf("%s", good);
        return;
    }
    autofree char *fault = repeats ? strf("%s", _("That is the move that was played."))
                                   : review_describe(second->moves, true);
    autofree char *answer = refute(r, c, repeats ? first : second->moves, &second->sequel);
    r->judgement = strf("%s%s %s", fault, answer, _("Undo to try another."));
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
