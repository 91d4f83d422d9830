#include "view.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/movetext.h"
#include "shared/text/words.h"

#include "support/memory.h"
#include "support/strbuf.h"

const char *review_verdict_name(review_verdict verdict)
{
    static const char *const names[REVIEW_VERDICTS] = { NULL, "inaccuracy", "mistake", "blunder" };
    return names[verdict];
}

char *review_heading(const review_move *move, const dama_variant *variant, const node *n)
{
    autofree char *text = movetext_of_nodes(variant, n->parent, n);
    return strf("%s%s", text, review_mark(move->verdict));
}

static void add_line(json_t *lines, const char *label, const dama_variant *variant,
                     const node *from, const review_line *line)
{
    if (!line->length)
        return;
    char *moves =
        movetext_write(variant, &from->position, from->half, line->moves, (size_t)line->length);
    json_array_append_new(lines, json_pack("{ss so}", "label", label, "moves", text_taken(moves)));
}

static json_t *move_view(const review *r, size_t ply, const dama_variant *variant, const node *n)
{
    const review_move *move = &r->moves[ply - 1];
    json_t *lines = json_array();
    add_line(lines, _("Missed:"), variant, n->parent, &move->missed.line);
    if (!review_better_is_shot(move))
        add_line(lines, _("Better:"), variant, n->parent, &move->better);
    add_line(lines, _("Allows:"), variant, n, &move->allowed.line);
    autofree char *before = review_score_text(review_point_at(r, ply - 1).score);
    autofree char *after = review_score_text(move->after.score);
    /* TRANSLATORS: the scores before and after a move. */
    char *scores = strf(_("%s to %s"), before, after);
    return json_pack("{sI so so so so}", "ply", (json_int_t)ply, "heading",
                     text_taken(review_heading(move, variant, n)), "scores", text_taken(scores),
                     "text", text_taken(review_describe(move, true)), "lines", lines);
}

static json_t *totals_of(const review *r, dama_side side)
{
    const size_t *counts = r->counts[side];
    size_t slips = counts[REVIEW_INACCURACY], mistakes = counts[REVIEW_MISTAKE],
           blunders = counts[REVIEW_BLUNDER];
    size_t missed = 0, allowed = 0;
    for (const review_move *move = r->moves; move < r->moves + r->plies; move++) {
        missed += move->side == side && move->missed.line.length;
        allowed += move->side == side && move->allowed.line.length;
    }
    strbuf text = { 0 };
    strbuf_addf(&text, "%s: ", words_for_side(side));
    strbuf_addf(&text, PLURAL("%zu inaccuracy", "%zu inaccuracies", slips), slips);
    strbuf_addf(&text, ", ");
    strbuf_addf(&text, PLURAL("%zu mistake", "%zu mistakes", mistakes), mistakes);
    strbuf_addf(&text, ", ");
    strbuf_addf(&text, PLURAL("%zu blunder", "%zu blunders", blunders), blunders);
    strbuf_addf(&text, "; ");
    strbuf_addf(&text,
                PLURAL("%zu shot missed, %zu allowed", "%zu shots missed, %zu allowed", missed),
                missed, allowed);
    return text_taken(strbuf_take(&text));
}

json_t *review_view(const review *r, const dama_variant *variant, const node *last)
{
    json_t *points = json_array(), *moves = json_array();
    const node *n = last;
    for (size_t ply = r->plies + 1; ply--; n = n->parent) {
        const review_move *move = ply ? &r->moves[ply - 1] : NULL;
        size_t number = (move ? n->parent : n)->half / 2 + 1;
        json_array_insert_new(points, 0,
                              json_pack("{sI sI sf ss*}", "node", (json_int_t)n->id, "number",
                                        (json_int_t)number, "chances",
                                        review_point_at(r, ply).chances, "verdict",
                                        move ? review_verdict_name(move->verdict) : NULL));
        if (move && review_is_notable(move))
            json_array_insert_new(moves, 0, move_view(r, ply, variant, n));
    }
    return json_pack("{so s[oo] so}", "points", points, "totals", totals_of(r, DAMA_WHITE),
                     totals_of(r, DAMA_BLACK), "moves", moves);
}
