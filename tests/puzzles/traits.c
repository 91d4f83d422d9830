#include "support/testing.h"

#include "tools/puzzles/traits.h"

#include <glib.h>

static puzzle puzzle_of(const dama_variant *variant, const char *fen, const char *moves)
{
    dama_game *game = game_of(variant, DAMA_STANDARD, fen);
    play_moves(game, moves);
    puzzle p = { dama_game_at(game, 0)->position };
    for (size_t ply = 1; ply <= dama_game_ply(game); ply++)
        p.solution.moves[p.solution.length++] = dama_game_at(game, ply)->move;
    return p;
}

Test(puzzles, a_combination_is_the_same_wherever_it_stands)
{
    static const struct {
        const char *change, *fen, *moves;
        bool same;
    } rows[] = {
        { "shifted", "W:W38,43,49:B27,29,1", "38-33 29x38 43x21", true },
        { "mirrored", "W:W38,42,47:B27,29,1", "38-32 27x38 42x24", true },
        { "colours swapped", "B:W21,23,50:B1,7,12", "12-17 21x12 7x29", true },
        { "other bystanders", "W:W39,44,50,46,47:B28,30,4,5", "39-34 30x39 44x22", true },
        { "a longer capture", "W:W39,44,50:B17,28,30", "39-34 30x39 44x11", false },
    };
    const dama_variant *variant = variant_named("international");
    puzzle first = puzzle_of(variant, "W:W39,44,50:B28,30,1", "39-34 30x39 44x22");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        puzzle p = puzzle_of(variant, rows[i].fen, rows[i].moves);
        cr_expect_eq(combination_of(variant, &p) == combination_of(variant, &first), rows[i].same,
                     "%s", rows[i].change);
    }
}

Test(puzzles, themes_are_read_from_the_solution)
{
    enum {
        SHOT = 1 << PUZZLE_SHOT
    };
    static const struct {
        const char *fen, *moves;
        unsigned themes;
    } rows[] = {
        { "W:W39,44,46-50:B1-5,28,30", "39-34 30x39 44x22", SHOT },
        { "W:W39,44,50:B1,28,30", "39-34 30x39 44x22", SHOT | 1 << PUZZLE_ENDING },
        { "W:W39,44,43,46-50:B1-5,K30", "39-34 30x39 44x33", SHOT | 1 << PUZZLE_KING_TRAP },
        { "W:W7,46-50:B3-5,14,15,20", "7-1", 1 << PUZZLE_BREAKTHROUGH },
        { "W:W28,46-50:B1-5,17", "28-22 17x28 49-44", 0 },
        { "W:W28,33,31,43,46-50:B1-5,17,26", "28-22 17x39 43x34", SHOT | 1 << PUZZLE_MAJORITY },
    };
    const dama_variant *variant = variant_named("international");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        puzzle p = puzzle_of(variant, rows[i].fen, rows[i].moves);
        cr_expect_eq(themes_of(variant, &p), rows[i].themes, "%s: %x", rows[i].fen,
                     themes_of(variant, &p));
    }
}

static void check_shipped(const char *name, size_t count, int difficulties)
{
    const dama_variant *variant = variant_named(name);
    g_autofree char *path = puzzles_path(shipped_setup(), variant), *text = NULL;
    size_t size = 0;
    puzzle_list list = { 0 };
    dama_error err;
    cr_assert(g_file_get_contents(path, &text, &size, NULL), "%s", path);
    cr_assert(puzzles_read(text, size, path, shipped_setup(), variant, &list, &err), "%s",
              err.message);
    cr_expect_eq(list.count, count, "%s", name);

    uint64_t *seen = g_new(uint64_t, list.count);
    unsigned present = 0;
    for (size_t i = 0; i < list.count; i++) {
        const puzzle *p = &list.items[i];
        seen[i] = combination_of(variant, p);
        size_t first = 0;
        while (seen[first] != seen[i])
            first++;
        cr_expect(first == i && p->themes, "%s, puzzle %zu", name, i + 1);
        present |= 1U << p->difficulty;
    }
    cr_expect_geq(__builtin_popcount(present), difficulties, "%s", name);
    g_free(seen);
    free(list.items);
}

Test(puzzles, the_shipped_ones_are_distinct_and_of_all_difficulties)
{
    check_shipped("international", 1000, PUZZLE_HARDEST);
    check_shipped("turkish", 1000, PUZZLE_HARDEST);
    check_shipped("english", 100, PUZZLE_HARDEST / 2);
    check_shipped("russian", 100, PUZZLE_HARDEST / 2);
    check_shipped("brazilian", 100, PUZZLE_HARDEST / 2);
}
