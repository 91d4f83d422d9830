/* Where a draw count or a repetition could change what a table says. */
#include "helpers.h"

TestSuite(tablebase_counts, .timeout = 300);

/* Plays there and back by both sides, to a position that is still lost and then to this one. */
static void dither(dama_game *game)
{
    play_moves(game, "f4-a4 f1-b1 a4-f4 b1-f1");
}

Test(tablebase_counts, a_win_is_unknown_once_the_count_leaves_too_little_time)
{
    const dama_variant *variant = variant_with(SMALL_TURKISH);
    dama_tablebase *tables = tables_built(variant, (dama_build){ .material = "KKvK" });
    dama_game *game = game_of(variant, DAMA_STANDARD, TWO_KINGS);
    int plies = 0;
    cr_assert_eq(dama_tablebase_probe(tables, game, &plies), DAMA_WON);

    for (int left = 80; left > 0; left -= 4, dither(game)) {
        cr_expect_eq(probe(tables, game), plies <= left ? DAMA_WON : DAMA_UNSOLVED, "%d", left);
        if (plies <= left && plies > left - 4) {
            dama_game *last_chance = dama_game_copy(game);
            expect_a_win(tables, last_chance, NULL);
            dama_game_free(last_chance);
        }
    }
    cr_expect_eq(probe(tables, game), DAMA_DRAWN);
    dama_tablebase_free(tables);
}

Test(tablebase_counts, a_win_is_unknown_if_its_way_leads_through_a_third_repetition)
{
    const dama_variant *variant = variant_with(SMALL_TURKISH "draws = { repetitions = 3 }");
    dama_tablebase *tables = tables_built(variant, (dama_build){ .material = "KKvK" });
    dama_game *game = game_of(variant, DAMA_STANDARD, TWO_KINGS);
    size_t unknown = 0;

    dither(game);
    cr_expect_eq(probe(tables, game), DAMA_WON, "the shortest way never comes back here");
    dama_game *twice = dama_game_copy(game);
    expect_a_win(tables, twice, NULL);
    dama_game_free(twice);

    int here = 0, there = 0;
    dama_tablebase_probe(tables, game, &here);
    for (size_t i = 0; i < dama_game_turn(game)->legal.count; i++) {
        dama_move move = dama_game_turn(game)->legal.moves[i];
        dama_game_play(game, &move, NULL);
        dama_game *afresh = game_of(variant, DAMA_STANDARD, fen_of(game).text);
        if (dama_tablebase_probe(tables, afresh, &there) == DAMA_LOST && there > here) {
            cr_expect_eq(probe(tables, game), DAMA_UNSOLVED, "%s", fen_of(game).text);
            unknown++;
        }
        dama_game_seek(game, 4);
    }
    cr_expect_gt(unknown, 0);
    dama_tablebase_free(tables);
}

/* The step aside restarts the count, but the win then leads back through this position. */
Test(tablebase_counts, a_search_claims_no_win_that_may_repeat_its_root)
{
    const dama_variant *variant =
        variant_with("base = 'turkish', width = 5, height = 5, rows = 1, "
                     "draws = { repetitions = 2, { kind = 'no-progress', moves = 4 } }");
    dama_tablebase *tables = tables_built(variant, (dama_build){ .pieces = 3 });
    dama_game *game = game_of(variant, DAMA_STANDARD, "W:Wb1,Kc4:BKa1");
    play_moves(game, "c4-c1 a1-a3");
    dama_move aside = move_of(dama_game_turn(game), "b1-a1");
    dama_line lines[32] = { 0 }, *line = lines;

    line_by(tables, game,
            (dama_request){ .lines = 32,
                            .limits = &(dama_limits){ .depth = 1 },
                            .report = keep_line,
                            .context = lines });
    while (line->length && !dama_move_equal(&line->moves[0], &aside))
        line++;
    cr_assert_gt(line->length, 0, "every move has a line");
    cr_expect_eq(line->verdict, DAMA_UNSOLVED);
    dama_tablebase_free(tables);
}
