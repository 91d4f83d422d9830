#include "build.h"

#include "escape.h"
#include "identify.h"

#include "support/ascii.h"
#include "support/memory.h"
#include "support/names.h"
#include "support/nearest.h"

static void take_tag(game_tree *tree, const char *name, const char *value, bool names_variant)
{
    static const char *const derived[] = { "GameType", "SetUp", "FEN", "PlyCount", NULL };
    static const char *const usual[] = { "Event", "Site", "Date", "Round", "White", "Black", NULL };
    int known = index_of(name, usual);
    if (known >= 0) {
        name = usual[known];
    } else if (ascii_equal(name, "Variant")) {
        /* Others use this name and the next for other things, which need another to survive. */
        name = names_variant ? NULL : "SourceVariant";
    } else if (ascii_equal(name, "RuleSet")) {
        known = index_of(value, rule_set_names);
        tree->rule_set = known < 0 ? tree->rule_set : (dama_rule_set)known;
        name = known < 0 ? "SourceRuleSet" : NULL;
    }
    if (name && index_of(name, derived) < 0)
        tags_add(&tree->tags, name, value);
}

/* False unless the tag holds another, as the writer wraps one. */
static bool take_wrapped_tag(game_tree *tree, const written_tag *written)
{
    const char *text = written->value.text, *end = text + written->value.length;
    const char *colon = ascii_starts_with(written->name.text, PDN_SOURCE_TAG)
                            ? memchr(text, ':', written->value.length)
                            : NULL;
    if (!colon || end - colon < 2 || colon[1] != ' ')
        return false;
    autofree char *name = pdn_unescape(text, (size_t)(colon - text), PDN_IN_TAG);
    autofree char *value = pdn_unescape(colon + 2, (size_t)(end - colon - 2), PDN_IN_TAG);
    tags_add(&tree->tags, name, value);
    return true;
}

/* White for Black, WhiteElo for BlackElo, and so on. */
static void swap_colour(char *name)
{
    const char *other = ascii_starts_with(name, "white")   ? "Black"
                        : ascii_starts_with(name, "black") ? "White"
                                                           : "";
    for (; *other; other++)
        *name++ = *other;
}

game_tree *build_header(const scan *game, const naming *n, const dama_position *start,
                        const dama_setup *setup)
{
    game_tree *tree = tree_new(n->variant, DAMA_STANDARD, start);
    bool names_variant = variant_described(setup, game) == n->variant;
    const written_tag *variant = variant_tag(game);
    for (size_t i = 0; i < game->tag_count; i++) {
        const written_tag *written = &game->tags[i];
        if (take_wrapped_tag(tree, written))
            continue;
        autofree char *name = span_copy(written->name);
        autofree char *value = pdn_unescape(written->value.text, written->value.length, PDN_IN_TAG);
        if (n->swaps_players)
            swap_colour(name);
        take_tag(tree, written == variant ? "Variant" : name, value, names_variant);
    }
    return tree;
}

static void add_as_written(notes *list, note_kind kind, pdn_span span)
{
    autofree char *text = span_copy(span);
    notes_add(list, kind, text);
}

/* `move` is NULL before the first of a line. */
static void add_note(notes *list, node *move, const token *t)
{
    pdn_span span = t->text;
    if (t->kind == TOKEN_MARK && move && !move->is_setup && !move->mark[0] &&
        span.length < sizeof move->mark) {
        memcpy(move->mark, span.text, span.length);
    } else if (t->kind == TOKEN_GLYPH) {
        add_as_written(list, NOTE_GLYPH, span);
    } else if (t->kind == TOKEN_FORCED) {
        notes_add(list, NOTE_GLYPH, "$7");
    } else {
        size_t command = strlen(PDN_UNREAD);
        if (span.length < command || memcmp(span.text, PDN_UNREAD, command) != 0)
            command = 0;
        autofree char *text =
            pdn_unescape(span.text + command, span.length - command, PDN_IN_COMMENT);
        notes_add(list, command ? NOTE_UNREAD : NOTE_COMMENT, text);
    }
}

/* Tokens from `first` to before `last`, which have just been replayed. */
typedef struct line {
    size_t first, last;
    node *origin;   /* where it is played from */
    notes *remarks; /* for its notes, if it has no moves */
    node *head, *tail;
} line;

/* Adds the replayed steps from the `skipped` one on, and cuts the line at any fault. */
static void add_steps(game_tree *tree, const replay *r, line *l, size_t skipped)
{
    l->tail = l->origin;
    for (size_t i = skipped; i < r->steps.count; i++) {
        const replay_step *step = &r->steps.items[i];
        const token *t = &r->game->tokens[step->token];
        /* A position that is set up may be from any move of a game. */
        if (l->tail->is_setup && !l->tail->child && t->number)
            l->tail->half = 2 * (size_t)(t->number - 1) + l->tail->half % 2;
        l->tail = tree_add_step(tree, l->tail, t->kind == TOKEN_SETUP ? NULL : &step->move,
                                &step->position);
        l->head = l->head ? l->head : l->tail;
    }
    if (r->fault)
        l->last = r->fault_token;
}

/* Moves from beyond the end of the game are written as a variation that repeats the last one. */
static bool continues_end(const game_tree *tree, const replay *r, const line *l)
{
    const node *end = tree->end;
    const replay_step *steps = r->steps.items;
    const token *tokens = r->game->tokens;
    if (end->parent != l->origin || r->steps.count < 2 || steps[0].token != l->first ||
        end->is_setup != (tokens[l->first].kind == TOKEN_SETUP))
        return false;
    for (size_t i = l->first; i < steps[1].token; i++)
        if (tokens[i].kind == TOKEN_MARK || tokens[i].kind == TOKEN_OPEN)
            return false;
    return dama_position_equal(&steps[0].position, &end->position) &&
           dama_move_equal(&steps[0].move, &end->move);
}

static void add_notes(game_tree *tree, replay *r, const line *l);

/* Books leave out moves of a variation, or go on from the move instead of replacing it. That is no
 * reason to refuse the game, nor to lose the variation. */
static void add_variation(game_tree *tree, replay *r, line l)
{
    const token *tokens = r->game->tokens;
    if (!replay_line(r, &l.origin->position, l.first, l.last)) {
        add_as_written(l.remarks, NOTE_UNREAD,
                       span_between(tokens[l.first - 1].text.text, tokens[l.last].text.text + 1));
        return;
    }
    bool continues = continues_end(tree, r, &l);
    if (continues) {
        l.origin = tree->end;
        l.first++;
    }
    add_steps(tree, r, &l, continues);
    l.remarks = l.head ? &l.head->before : l.remarks;
    add_notes(tree, r, &l);
}

static void add_notes(game_tree *tree, replay *r, const line *l)
{
    node *move = NULL;
    for (size_t i = l->first; i < l->last; i++) {
        const token *t = &r->game->tokens[i];
        notes *list = move ? &move->after : l->remarks;
        if (t->kind == TOKEN_MOVE || t->kind == TOKEN_SETUP) {
            move = move ? move->child : l->head;
        } else if (t->kind != TOKEN_OPEN) {
            add_note(list, move, t);
        } else if (t->link) {
            add_variation(tree, r, (line){ i + 1, t->link, move ? move->parent : l->origin, list });
            i = t->link;
        } else {
            break;
        }
    }
}

void build_moves(game_tree *tree, replay *r)
{
    line main_line = { 0, r->game->token_count, tree->root, &tree->root->after };
    add_steps(tree, r, &main_line, 0);
    tree->end = main_line.tail;
    add_notes(tree, r, &main_line);
}
