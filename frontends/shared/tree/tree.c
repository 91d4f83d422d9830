#include "tree.h"

#include "support/memory.h"

game_tree *tree_new(const dama_variant *variant, dama_rule_set rule_set, const dama_position *start)
{
    game_tree *tree = allocated(malloc(sizeof *tree));
    node *root = allocated(malloc(sizeof *root));
    *root = (node){ .is_setup = true, .position = start ? *start : variant->start };
    root->half = root->position.turn != variant->start.turn;
    *tree = (game_tree){ variant, rule_set, root, root };
    return tree;
}

/* Without recursion, since a line can be very long. */
static void free_nodes(node *first)
{
    for (node *n = first, *next = NULL; n; n = next) {
        if (n->child) {
            next = n->child;
            n->child = next->sibling;
            continue;
        }
        next = n == first ? NULL : n->parent;
        notes_free(&n->before);
        notes_free(&n->after);
        free(n);
    }
}

void tree_free(game_tree *tree)
{
    if (!tree)
        return;
    free_nodes(tree->root);
    tags_free(&tree->tags);
    free(tree);
}

game_tree *tree_of_game(const dama_game *game)
{
    game_tree *tree = tree_new(dama_game_variant(game), dama_game_rule_set(game),
                               &dama_game_at(game, 0)->position);
    for (size_t ply = 1; ply <= dama_game_ply(game); ply++)
        tree->end = tree_add(tree, tree->end, &dama_game_at(game, ply)->move);
    tree->outcome = dama_game_outcome(game);
    return tree;
}

dama_game *tree_game(const game_tree *tree, const node *last)
{
    const node **line = allocated(calloc(node_ply(last) + 1, sizeof *line)), *first = last;
    size_t count = 0;
    for (; !first->is_setup; first = first->parent)
        line[count++] = first;

    dama_game *game = allocated(dama_game_new(tree->variant, tree->rule_set, &first->position));
    while (count--)
        if (!dama_game_play(game, &line[count]->move, NULL))
            allocated(NULL); /* the moves are legal, so nothing else can fail */
    free(line);

    dama_result stated = last == tree->end ? tree->outcome.result : DAMA_ONGOING;
    if (stated != DAMA_ONGOING && stated != dama_game_outcome(game).result)
        dama_game_conclude(game, tree->outcome);
    return game;
}

/* The pointer that leads from `parent` to its child `n`, or for NULL to beyond the last. */
static node **link_to(node *parent, const node *n)
{
    node **link = &parent->child;
    while (*link != n)
        link = &(*link)->sibling;
    return link;
}

static node *copy_node(const node *n, node *parent)
{
    node *copy = allocated(malloc(sizeof *copy));
    *copy = *n;
    copy->parent = parent;
    copy->child = copy->sibling = NULL;
    copy->before = notes_copy(&n->before);
    copy->after = notes_copy(&n->after);
    return copy;
}

void tree_merge(game_tree *copy, const game_tree *later)
{
    if (later->last_id <= copy->last_id)
        return;
    node **by_id = allocated(calloc(later->last_id + 1, sizeof *by_id));
    for (node *n = copy->root; n; n = node_next(n))
        by_id[n->id] = n;
    for (const node *n = later->root; n; n = node_next(n)) {
        node *parent = n->id > copy->last_id ? by_id[n->parent->id] : NULL;
        if (parent)
            by_id[n->id] = *link_to(parent, NULL) = copy_node(n, parent);
    }
    copy->last_id = later->last_id;
    free(by_id);
}

game_tree *tree_copy(const game_tree *tree)
{
    game_tree *copy = allocated(malloc(sizeof *copy));
    *copy = (game_tree){ tree->variant, tree->rule_set, copy_node(tree->root, NULL),
                         .outcome = tree->outcome, .tags = tags_copy(&tree->tags) };
    tree_merge(copy, tree);
    copy->end = tree_find(copy, tree->end->id);
    return copy;
}

node *tree_add_step(game_tree *tree, node *parent, const dama_move *move,
                    const dama_position *position)
{
    size_t half = parent->half + (position->turn != parent->position.turn);
    node *n = allocated(malloc(sizeof *n));
    *n = (node){ parent, .id = ++tree->last_id, half, !move, .position = *position };
    if (move)
        n->move = *move;
    return *link_to(parent, NULL) = n;
}

node *tree_add(game_tree *tree, node *parent, const dama_move *move)
{
    dama_position after = dama_play(tree->variant, &parent->position, move);
    return tree_add_step(tree, parent, move, &after);
}

node *tree_play(game_tree *tree, node *parent, const dama_move *move)
{
    for (node *n = parent->child; n; n = n->sibling)
        if (!n->is_setup && dama_move_equal(&n->move, move))
            return n;
    return tree_add(tree, parent, move);
}

void tree_set_end(game_tree *tree, node *last)
{
    for (node *n = last; n->parent; n = n->parent) {
        *link_to(n->parent, n) = n->sibling;
        n->sibling = n->parent->child;
        n->parent->child = n;
    }
    tree->end = last;
    tree_conclude(tree, (dama_outcome){ DAMA_ONGOING });
}

void tree_conclude(game_tree *tree, dama_outcome outcome)
{
    tree->outcome = outcome;
    tags_set(&tree->tags, "Result", NULL);
    tags_set(&tree->tags, "Termination", NULL);
}

void tree_cut(game_tree *tree, node *first)
{
    if (node_leads_to(first, tree->end))
        tree_set_end(tree, first->parent);
    *link_to(first->parent, first) = first->sibling;
    free_nodes(first);
}

node *node_next(const node *n)
{
    if (n->child)
        return n->child;
    while (n && !n->sibling)
        n = n->parent;
    return n ? n->sibling : NULL;
}

node *tree_find(const game_tree *tree, size_t id)
{
    node *n = tree->root;
    while (n && n->id != id)
        n = node_next(n);
    return n;
}

bool node_leads_to(const node *n, const node *descendant)
{
    while (descendant && descendant != n)
        descendant = descendant->parent;
    return descendant != NULL;
}

size_t node_ply(const node *n)
{
    size_t ply = 0;
    for (; n; n = n->parent)
        ply += !n->is_setup;
    return ply;
}

const char *tree_player(const game_tree *tree, dama_side side)
{
    const char *name = tags_get(&tree->tags, side == DAMA_WHITE ? "White" : "Black");
    return name ? name : tags_get(&tree->tags, side == tree->variant->start.turn ? "P1" : "P2");
}
