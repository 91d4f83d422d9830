#include "edits.h"

#include "support/array.h"

#include <string.h>

enum {
    MOST_NODES_KEPT = 250000 /* in all the copies: a thousand edits of a usual game */
};

static void drop_oldest(edit_stack *stack, size_t count)
{
    for (size_t i = 0; i < count; i++)
        cursor_free(&stack->items[i].other);
    stack->count -= count;
    if (count)
        memmove(stack->items, stack->items + count, stack->count * sizeof *stack->items);
}

void edits_clear(edits *e)
{
    drop_oldest(&e->done, e->done.count);
    drop_oldest(&e->undone, e->undone.count);
    free(e->done.items);
    free(e->undone.items);
    *e = (edits){ 0 };
}

static edit *top_of(const edit_stack *stack)
{
    return stack->count ? &stack->items[stack->count - 1] : NULL;
}

static void push(edit_stack *stack, cursor other, const cursor *now, const notes *typed)
{
    const game_tree *tree = now->tree;
    ARRAY_PUSH(stack->items, stack->count, stack->capacity) =
        (edit){ other, now->at->id, tree->end->id, tree->last_id, tree->outcome.result, typed };
    size_t room = MOST_NODES_KEPT / (tree->last_id + 100) + 1;
    drop_oldest(stack, stack->count > room ? stack->count - room : 0);
}

static bool is_as_left(const edit *last, const game_tree *tree)
{
    return last->end == tree->end->id && last->result == tree->outcome.result;
}

void edits_record(edits *e, cursor before, const cursor *now, const notes *typed)
{
    const edit *last = top_of(&e->done);
    if (typed && last && last->typed == typed && !e->undone.count && is_as_left(last, now->tree))
        cursor_free(&before);
    else
        push(&e->done, before, now, typed);
    drop_oldest(&e->undone, e->undone.count);
}

bool edits_can_undo(const edits *e, const cursor *c, bool answered)
{
    const edit *last = top_of(&e->done);
    if (last && answered && c->tree->end->parent->id == last->end && !c->home)
        return true;
    return last && is_as_left(last, c->tree) && c->at->id <= last->last_id;
}

bool edits_can_redo(const edits *e, const cursor *c)
{
    const edit *last = top_of(&e->undone);
    return last && is_as_left(last, c->tree) && last->last_id == c->tree->last_id;
}

static void exchange(edit_stack *from, edit_stack *to, cursor *c)
{
    edit last = from->items[--from->count];
    cursor left = *c;
    *c = last.other;
    tree_merge(c->tree, left.tree);
    node *place = tree_find(left.tree, last.place);
    if (place && place != left.at)
        cursor_show(&left, place);
    push(to, left, c, NULL);
}

void edits_undo(edits *e, cursor *c)
{
    exchange(&e->done, &e->undone, c);
}

void edits_redo(edits *e, cursor *c)
{
    exchange(&e->undone, &e->done, c);
}
