#include "cursor.h"

#include "shared/pdn/write.h"

#include "support/array.h"

#include <dama/private/variant.h>

#define UNDONE "undone"

bool node_is_undone(const node *n)
{
    return n && notes_command(&n->after, UNDONE);
}

node *cursor_after(const cursor *c, const node *n)
{
    node *next = c->tip;
    while (next && next->parent != n)
        next = next->parent;
    return next;
}

node *cursor_game_tip(const cursor *c)
{
    node *tip = c->tree->end;
    if (!node_leads_to(c->live, tip))
        return c->live;
    while (c->tree->outcome.result == DAMA_ONGOING && node_is_undone(tip->child))
        tip = tip->child;
    return tip;
}

static void stand_at(cursor *c, node *n)
{
    dama_game_free(c->game);
    c->game = tree_game(c->tree, n);
    c->at = n;
    if (!c->home) {
        c->tip = cursor_game_tip(c);
    } else if (!node_leads_to(n, c->tip)) {
        for (c->tip = n; c->tip->child;)
            c->tip = c->tip->child;
    }
    /* A review's line that has been in view is the player's, and no later review takes it away. */
    for (n = c->tip; n; n = n->parent)
        notes_set_command(&n->before, "review", NULL);
}

cursor cursor_new(game_tree *tree, bool keeps_end)
{
    cursor c = { tree, .live = tree->end, .keeps_end = keeps_end, tree->last_id };
    stand_at(&c, tree->end);
    return c;
}

/* The node of `copy` that stands where `n` does in `tree`, or NULL if they differ before that. */
static node *counterpart(const game_tree *tree, const node *n, const game_tree *copy)
{
    node *other = n ? copy->root : NULL;
    for (const node *own = tree->root; other && own != n; own = node_next(own))
        other = node_next(other);
    return other && dama_position_equal(&other->position, &n->position) ? other : NULL;
}

cursor cursor_in_copy(const cursor *old, game_tree *copy)
{
    cursor c = { copy,
                 counterpart(old->tree, old->at, copy),
                 counterpart(old->tree, old->tip, copy),
                 counterpart(old->tree, old->live, copy),
                 counterpart(old->tree, old->home, copy),
                 .keeps_end = old->keeps_end,
                 copy->last_id };
    if (!c.at || !c.live || !c.home != !old->home)
        return cursor_new(copy, old->keeps_end);
    stand_at(&c, c.at);
    return c;
}

cursor cursor_copy(const cursor *c)
{
    cursor copy = *c;
    copy.tree = tree_copy(c->tree);
    node **places[] = { &copy.at, &copy.tip, &copy.live, &copy.home };
    for (size_t i = 0; i < COUNT_OF(places); i++)
        *places[i] = *places[i] ? tree_find(copy.tree, (*places[i])->id) : NULL;
    copy.game = tree_game(copy.tree, copy.at);
    /* Any of a review's lines may have been in view by the time that the copy is used. */
    for (node *n = copy.tree->root; n; n = node_next(n))
        notes_set_command(&n->before, "review", NULL);
    return copy;
}

void cursor_free(cursor *c)
{
    dama_game_free(c->game);
    tree_free(c->tree);
    *c = (cursor){ 0 };
}

const dama_turn *cursor_turn(const cursor *c)
{
    return dama_game_turn(c->game);
}

bool cursor_is_live(const cursor *c)
{
    return c->at == c->live && !c->home;
}

bool game_is_concluded(const dama_game *game)
{
    const dama_variant *variant = dama_game_variant(game);
    const dama_ply *now = dama_game_at(game, dama_game_ply(game));
    dama_outcome shown = variant->outcome(variant, dama_game_rule_set(game), &now->position,
                                          now->draw, dama_game_turn(game)->legal.count > 0);
    return dama_game_outcome(game).result != shown.result;
}

node *cursor_alternative(const cursor *c, size_t index)
{
    for (node *n = c->at->parent ? c->at->parent->child : NULL; n; n = n->sibling)
        if (n != c->at && index-- == 0)
            return n;
    for (node *n = c->at == c->tip ? c->at->child : NULL; n; n = n->sibling)
        if (index-- == 0)
            return n;
    return NULL;
}

void cursor_show(cursor *c, node *n)
{
    bool is_the_games = node_leads_to(n, cursor_game_tip(c));
    if (!node_leads_to(n, c->tip))
        c->home = is_the_games ? NULL : c->home ? c->home : c->at;
    if (!c->home && n == cursor_game_tip(c))
        cursor_go_live(c, n);
    else
        stand_at(c, n);
}

void cursor_branch(cursor *c, node *from, const dama_move *moves, size_t count)
{
    if (!c->home)
        c->home = c->at;
    c->tip = from;
    for (size_t i = 0; i < count; i++)
        c->tip = tree_play(c->tree, c->tip, &moves[i]);
    stand_at(c, from);
}

void cursor_take_back(cursor *c)
{
    bool is_last = c->at->id > c->last_read && !node_leads_to(c->at, c->tree->end) &&
                   !node_leads_to(c->tree->end, c->at); /* or it would become the game's to redo */
    for (const node *n = c->at->child; n; n = n->sibling)
        is_last &= node_is_undone(n);
    if (is_last)
        notes_set_command(&c->at->after, UNDONE, "");
    stand_at(c, c->at->parent);
}

void cursor_replay(cursor *c, node *next)
{
    if (!node_leads_to(next, cursor_game_tip(c)))
        notes_set_command(&next->after, UNDONE, NULL);
    stand_at(c, next);
}

void cursor_return(cursor *c)
{
    node *back = c->home;
    c->home = NULL;
    stand_at(c, node_leads_to(back, cursor_game_tip(c)) ? back : c->live);
}

/* A result that the moves do not show would otherwise be lost with the ending. */
static void note_result(const cursor *c)
{
    game_tree *tree = c->tree;
    if (tree->outcome.result == DAMA_ONGOING)
        return;
    dama_game *game = tree_game(tree, tree->end);
    if (c->keeps_end || game_is_concluded(game))
        notes_add(&tree->end->after, NOTE_COMMENT, pdn_result(tree->variant, tree->outcome.result));
    dama_game_free(game);
}

/* Each move has its own mark, since a line that was only tried may go on from any of them. */
static void mark_undone(const cursor *c, node *end)
{
    node *fork = end;
    for (; !node_leads_to(fork, c->tree->end); fork = fork->parent)
        notes_set_command(&fork->after, UNDONE, NULL);
    for (node *n = c->tree->end; n != fork && !c->keeps_end; n = n->parent)
        notes_set_command(&n->after, UNDONE, "");
}

static void end_game_at(cursor *c, node *n)
{
    bool moved = n != c->tree->end;
    if (moved) {
        note_result(c);
        mark_undone(c, n);
        tree_set_end(c->tree, n);
    }
    c->keeps_end &= !moved;
    c->live = n;
    c->home = NULL;
    stand_at(c, n);
    /* A hook that has failed can make a game seem over. */
    if (moved && dama_game_outcome(c->game).result != DAMA_ONGOING &&
        dama_variant_is_sound(c->tree->variant, NULL))
        tree_conclude(c->tree, dama_game_outcome(c->game));
}

void cursor_go_live(cursor *c, node *n)
{
    if (!c->keeps_end) {
        end_game_at(c, n);
        return;
    }
    c->live = n;
    c->home = NULL;
    stand_at(c, n);
}

void cursor_play(cursor *c, const dama_move *move)
{
    node *next = cursor_after(c, c->at);
    if (!next || next->is_setup || !dama_move_equal(&next->move, move))
        next = tree_play(c->tree, c->at, move);

    if (c->home)
        cursor_replay(c, next);
    else if (node_leads_to(next, c->tree->end))
        cursor_go_live(c, next);
    else
        end_game_at(c, next);
}

void cursor_promote(cursor *c)
{
    node *at = c->at;
    c->keeps_end = true; /* so that the old line is not marked as taken back */
    end_game_at(c, c->tip);
    c->keeps_end = false;
    stand_at(c, at);
}

void cursor_conclude(cursor *c, dama_outcome outcome)
{
    end_game_at(c, c->at);
    if (c->keeps_end)
        note_result(c);
    c->keeps_end = false;
    tree_conclude(c->tree, outcome);
    stand_at(c, c->at);
}

void cursor_cut(cursor *c)
{
    node *first = c->at, *before = first->parent;
    if (node_leads_to(first, c->live))
        c->live = before;
    if (node_leads_to(first, c->home))
        c->home = before;
    tree_cut(c->tree, first);
    c->tip = before;
    if (node_leads_to(before, cursor_game_tip(c)))
        c->home = NULL;
    stand_at(c, before);
}
