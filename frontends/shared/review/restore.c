/* Reads back the review that annotate.c wrote into a tree. */
#include "review.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/private/turn.h>

#include <string.h>

static bool read_point(const node *n, review_point *point)
{
    const char *text = notes_command(&n->after, "eval");
    if (!text || !review_score_read(text, &point->score))
        return false;
    point->chances = review_chances(point->score);
    return true;
}

/* The move from `from` that the command names, as it stands in the tree. NULL if it does not. */
static const node *named_child(const dama_turn *turn, const node *from, const char *command)
{
    autofree char *text = command ? strf("%.*s", (int)strcspn(command, "]"), command) : NULL;
    dama_move move;
    if (!text || !dama_move_read(turn, text + strspn(text, " "), &move, NULL))
        return NULL;
    const node *n = from->child;
    while (n && (n->is_setup || !dama_move_equal(&n->move, &move)))
        n = n->sibling;
    return n;
}

static void read_lines(const dama_variant *variant, const node *played, review_move *judged)
{
    dama_turn before = { 0 }, after = { 0 };
    if (!dama_turn_set(&before, variant, &played->parent->position) ||
        !dama_turn_set(&after, variant, &played->position))
        allocated(NULL);

    const node *n = named_child(&before, played->parent, notes_command(&played->after, "better"));
    for (; n && !n->is_setup && judged->better.length < DAMA_MAX_PV; n = n->child)
        judged->better.moves[judged->better.length++] = n->move;
    if ((n = named_child(&before, played->parent, notes_command(&played->after, "missed"))))
        judged->missed = shot_starting_with(&before, &n->move);
    if ((n = named_child(&after, played, notes_command(&played->after, "allows"))))
        judged->allowed = shot_starting_with(&after, &n->move);
    dama_turn_free(&before);
    dama_turn_free(&after);
}

static bool read_moves(review *r, const game_tree *tree, const node *n)
{
    if (!read_point(n, &r->start))
        return false;
    for (size_t ply = 0; ply < r->plies; ply++, n = n->child) {
        review_move *judged = &r->moves[ply];
        if (!read_point(n->child, &judged->after))
            return false;
        double fall = review_point_at(r, ply).chances - judged->after.chances;
        judged->side = n->position.turn;
        judged->loss = judged->side == DAMA_WHITE ? fall : -fall;
        judged->verdict = review_verdict_for(judged->loss);
        r->counts[judged->side][judged->verdict]++;
        read_lines(tree->variant, n->child, judged);
    }
    return true;
}

review *review_restore(const game_tree *tree)
{
    const node *start = tree->end;
    size_t plies = 0;
    for (; !start->is_setup; start = start->parent)
        plies++;
    const char *format = notes_command(&start->after, REVIEW_FORMAT_COMMAND);
    if (!plies || !format || strtol(format, NULL, 10) != REVIEW_FORMAT)
        return NULL;

    review *r = allocated(calloc(1, sizeof *r + plies * sizeof *r->moves));
    r->plies = plies;
    if (read_moves(r, tree, start))
        return r;
    free(r);
    return NULL;
}
