#include "reading.h"

#include "support/ascii.h"
#include "support/random.h"

#include <dama/private/turn.h>

TestSuite(pdn_round_trip, .fini = finish_reading, .timeout = 60);

static dama_game *random_game(const dama_variant *variant, dama_rule_set rule_set,
                              const dama_position *start, uint64_t *seed)
{
    dama_game *game = dama_game_new(variant, rule_set, start);
    while (dama_game_outcome(game).result == DAMA_ONGOING && dama_game_ply(game) < 300) {
        const dama_move_list *legal = &dama_game_turn(game)->legal;
        dama_move move = legal->moves[random_below(seed, legal->count)];
        cr_assert(dama_game_play(game, &move, NULL));
    }
    return game;
}

static void expect_round_trip(const dama_setup *setup, const dama_game *game)
{
    game_tree *record = tree_of_game(game);
    char *text = pdn_write_text(record);
    const pdn_entry *entry = pdn_read(reader_of(text, strlen(text), (pdn_options){ setup }));
    cr_assert(entry->legal && entry->choice == PDN_TAGGED, "%s\n%s", entry->error.message, text);

    dama_game *again = tree_game(entry->tree, entry->tree->end);
    bool same = dama_game_variant(again) == dama_game_variant(game) &&
                dama_game_rule_set(again) == dama_game_rule_set(game) &&
                dama_game_length(again) == dama_game_length(game) &&
                dama_game_outcome(again).result == dama_game_outcome(game).result &&
                dama_game_outcome(again).reason == dama_game_outcome(game).reason;
    dama_outcome outcome = entry->tree->outcome;
    same &= !outcome.result || outcome.reason == record->outcome.reason;
    same &= !outcome.result || outcome.reason == DAMA_ADJUDICATION ||
            outcome.limit == record->outcome.limit;
    for (size_t ply = 0; same && ply <= dama_game_length(game); ply++)
        same = dama_position_equal(&dama_game_at(again, ply)->position,
                                   &dama_game_at(game, ply)->position);
    cr_expect(same, "%s", text);
    finish_reading();
    dama_game_free(again);
    free(text);
    tree_free(record);
}

Test(pdn_round_trip, a_game_of_any_variant_reopens_as_itself)
{
    uint64_t seed = 1;
    const dama_setup *setup =
        setup_with("dama.variant('mine', { base = 'turkish', goal = 'lose-all' })", NULL);
    const dama_variant *variant;
    for (size_t i = 0; (variant = dama_setup_variant_at(setup, i)); i++) {
        for (int round = 0; round < 10; round++) {
            dama_game *game = random_game(variant, round % 2, NULL, &seed);
            size_t middle = random_below(&seed, dama_game_length(game));
            dama_game *set_up =
                random_game(variant, round % 2, &dama_game_at(game, middle)->position, &seed);
            expect_round_trip(setup, game);
            expect_round_trip(setup, set_up);
            dama_game_free(set_up);
            dama_game_free(game);
        }
    }
}

Test(pdn_round_trip, an_ending_off_the_board_keeps_its_reason)
{
    dama_game *game = game_of(variant_named("english"), DAMA_STANDARD, NULL);
    play_moves(game, "11-15");
    for (dama_reason reason = DAMA_RESIGNATION; reason <= DAMA_UNSTATED; reason++) {
        dama_game_conclude(game, (dama_outcome){ DAMA_WHITE_WINS + reason % 3, reason });
        expect_round_trip(shipped_setup(), game);
    }
}

static dama_text hostile_text(uint64_t *seed)
{
    static const char *const parts[] = {
        "\"",    "\\",  "]",          "[",     "{",      "}", "(",
        ")",     "\n",  "\r",         "\t",    " ",      "%", ";",
        "*",     "&",   "#",          "&#10;", "\033[m", "ş", "\xc2\x85",
        "19-23", "2-0", "1.",         "\n\n",  "\x7f",   "a", "\n[Black \"forged\"]\n",
        "\\r",   ": ",  "[%unread] ",
    };
    dama_text text = { "" };
    for (size_t count = random_below(seed, 10); count--;)
        text_add(&text, "%s", parts[random_below(seed, COUNT_OF(parts))]);
    return text;
}

static node *random_node(const game_tree *tree, uint64_t *seed)
{
    node *chosen = NULL;
    size_t seen = 0;
    for (node *n = tree->root; n; n = node_next(n))
        chosen = random_below(seed, ++seen) ? chosen : n;
    return chosen;
}

static void add_random_moves(game_tree *tree, node *n, uint64_t *seed)
{
    dama_turn turn = { 0 };
    for (size_t count = 1 + random_below(seed, 4); count--;)
        if (dama_turn_set(&turn, tree->variant, &n->position) && turn.legal.count)
            n = tree_add(tree, n, &turn.legal.moves[random_below(seed, 2) % turn.legal.count]);
    dama_turn_free(&turn);
}

static void change_at_random(game_tree *tree, uint64_t *seed)
{
    static const char *const names[] = { "White", "annotator", "FEN", "TimeControl", "SourceTag1" };
    node *n = random_node(tree, seed);
    dama_text text = hostile_text(seed);
    switch (random_below(seed, 12)) {
    case 0:
        tree_add_step(tree, n, NULL, &random_node(tree, seed)->position);
        break;
    case 1:
    case 2:
        tree_set_end(tree, n);
        break;
    case 3:
        if (n->parent)
            tree_cut(tree, n);
        break;
    case 4:
    case 5:
        notes_add(random_below(seed, 2) ? &n->after : &n->before,
                  random_below(seed, 3) ? NOTE_COMMENT : NOTE_UNREAD, text.text);
        break;
    case 6:
        notes_add(&n->after, NOTE_GLYPH, "$14");
        snprintf(n->mark, sizeof n->mark, "%s", n->is_setup ? "" : "?!");
        break;
    case 7:
        tags_add(&tree->tags,
                 random_below(seed, 2) ? hostile_text(seed).text
                                       : names[random_below(seed, COUNT_OF(names))],
                 text.text);
        break;
    default:
        add_random_moves(tree, n, seed);
    }
}

static bool has_note(const notes *list, const note *wanted)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].kind == wanted->kind && strcmp(list->items[i].text, wanted->text) == 0)
            return true;
    return false;
}

static bool same_line(const node *a, const node *b)
{
    for (; a && b && a->is_setup == b->is_setup && a->half == b->half &&
           dama_position_equal(&a->position, &b->position);
         b = b->parent)
        a = a->parent;
    return !a && !b;
}

/* Whether a note stands next to the position that `place` stands for. */
static bool keeps_note(const game_tree *tree, const node *place, const note *wanted)
{
    for (const node *n = tree->root; n; n = node_next(n))
        if ((same_line(n, place) &&
             (has_note(&n->after, wanted) || has_note(&n->before, wanted))) ||
            (same_line(n->parent, place) && has_note(&n->before, wanted)))
            return true;
    return false;
}

static bool keeps_node(const game_tree *tree, const node *wanted)
{
    const node *n = tree->root;
    while (n && !(same_line(n, wanted) && strcmp(n->mark, wanted->mark) == 0))
        n = node_next(n);
    bool kept = n != NULL;
    for (size_t i = 0; i < wanted->after.count; i++)
        kept &= keeps_note(tree, wanted, &wanted->after.items[i]);
    for (size_t i = 0; i < wanted->before.count; i++)
        kept &=
            keeps_note(tree, wanted->parent ? wanted->parent : wanted, &wanted->before.items[i]);
    return kept;
}

static size_t size_of(const game_tree *tree)
{
    size_t size = 0;
    for (const node *n = tree->root; n; n = node_next(n))
        size++;
    return size;
}

static bool keeps_all(const game_tree *again, const game_tree *tree)
{
    bool kept = same_line(again->end, tree->end) && size_of(again) == size_of(tree) &&
                again->tags.count == tree->tags.count;
    for (size_t i = 0; kept && i < tree->tags.count; i++)
        kept = ascii_equal(again->tags.items[i].name, tree->tags.items[i].name) &&
               strcmp(again->tags.items[i].value, tree->tags.items[i].value) == 0;
    for (const node *n = tree->root; kept && n; n = node_next(n))
        kept = keeps_node(again, n);
    return kept;
}

Test(pdn_round_trip, any_tree_comes_back_with_every_move_note_and_tag)
{
    static const char *const variants[] = { "international", "english", "turkish", "thai" };
    uint64_t seed = 2;
    for (size_t round = 0; round < 2000; round++) {
        game_tree *tree =
            tree_new(variant_named(variants[round % COUNT_OF(variants)]), DAMA_STANDARD, NULL);
        for (size_t changes = random_below(&seed, 30); changes--;)
            change_at_random(tree, &seed);
        char *text = pdn_write_text(tree);
        pdn_reader *reader = reader_of(text, strlen(text), (pdn_options){ 0 });
        const pdn_entry *entry = pdn_read(reader);
        cr_assert(entry->legal && keeps_all(entry->tree, tree), "%s%s", text, entry->error.message);
        cr_assert(!strpbrk(text, "\033\r\x7f\x85") && !strstr(text, "\n[Black") &&
                      !pdn_read(reader),
                  "%s", text);
        finish_reading();
        free(text);
        tree_free(tree);
    }
}

Test(pdn_round_trip, moves_beyond_the_end_stay_beyond_it)
{
    static const struct {
        const char *moves;
        size_t plies, beyond;
    } rows[] = {
        { "1. 32-28 (1. 31-27) (1. 32-28 19-23) (1. 32-28 {a} 1... 18-23)", 1, 2 },
        { "(1. 32-28 19-23) ({a} 1. 31-27)", 0, 2 },
        { "1. 32-28 (1. 32-28) (1. 32-28! 19-23) ({a} 1. 32-28 19-23)", 1, 0 },
        { "1. 32-28 (1. 32-28 18-23) 1... 19-23", 2, 0 },
        { "1. 32-28 /FEN \"W:W33:B1\"/ (/FEN \"W:W33:B1\"/ 2. 33-29)", 1, 1 },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const game_tree *tree =
            read_one(NULL, text_of("[GameType \"20\"] %s *", rows[i].moves).text)->tree;
        size_t beyond = 0;
        for (const node *n = tree->end->child; n; n = n->sibling)
            beyond++;
        cr_expect(node_ply(tree->end) == rows[i].plies && beyond == rows[i].beyond, "%s",
                  rows[i].moves);
        cr_expect_str_eq(moves_of(tree).text, rows[i].moves);
    }
}

Test(pdn_round_trip, a_repetition_that_was_claimed_keeps_its_count)
{
    dama_game *game = game_of(variant_named("international"), DAMA_STANDARD, NULL);
    dama_game_conclude(game, (dama_outcome){ DAMA_DRAW, DAMA_REPETITION, .limit = 3 });
    expect_round_trip(shipped_setup(), game);
}
