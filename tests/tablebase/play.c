/* How the engine plays with the tables. */
#include "helpers.h"

#include "support/random.h"

TestSuite(tablebase_play, .timeout = 300);

/* Some random moves come first, so that counts are running and positions have stood before. */
static void win_samples(const dama_variant *variant, dama_rule_set rule_set, int pieces)
{
    dama_tablebase *tables = tables_built(variant, (dama_build){ rule_set, pieces });
    uint64_t random = 3;
    for (int won = 0; won < 40;) {
        dama_position start = random_position(variant, pieces, &random);
        dama_game *game = dama_game_new(variant, rule_set, &start);
        for (size_t plies = random_below(&random, 8); plies > 0 && goes_on(game); plies--)
            play_at_random(game, &random);
        const dama_turn *turn = dama_game_turn(game);
        if (goes_on(game) && !dama_set_any(turn->legal.moves[0].captured) &&
            probe(tables, game) == DAMA_WON)
            expect_a_win(tables, game, won++ % 4 ? NULL : &random);
        dama_game_free(game);
    }
    dama_tablebase_free(tables);
}

Test(tablebase_play, wins_sampled_endings_in_turkish)
{
    win_samples(variant_named("turkish"), DAMA_STANDARD, 3);
}

Test(tablebase_play, wins_sampled_endings_where_a_kings_moves_are_counted)
{
    win_samples(variant_with("base = 'frisian', width = 6, height = 6, rows = 1"), DAMA_STANDARD,
                3);
}

Test(tablebase_play, wins_sampled_endings_under_tournament_limits)
{
    win_samples(variant_named("international"), DAMA_TOURNAMENT, 3);
}

Test(tablebase_play, wins_sampled_endings_with_other_goals_and_tight_counts)
{
    win_samples(variant_named("breakthrough"), DAMA_STANDARD, 3);
    win_samples(variant_with("base = 'antidraughts', width = 6, height = 6, rows = 1"),
                DAMA_STANDARD, 4);
    win_samples(variant_with("base = 'turkish', width = 5, height = 5, rows = 1, draws = {"
                             "repetitions = 2, { kind = 'no-progress', moves = 3 } }"),
                DAMA_STANDARD, 3);
}

static int losing_replies(dama_tablebase *tables, dama_game *game, dama_move move)
{
    size_t ply = dama_game_ply(game);
    int losing = 0;
    dama_game_play(game, &move, NULL);
    cr_expect_eq(probe(tables, game), DAMA_DRAWN);
    size_t replies = dama_game_turn(game)->legal.count;
    for (size_t i = 0; i < replies; i++) {
        dama_move reply = dama_game_turn(game)->legal.moves[i];
        dama_game_play(game, &reply, NULL);
        losing += probe(tables, game) == DAMA_WON;
        dama_game_seek(game, ply + 1);
    }
    dama_game_seek(game, ply);
    return losing;
}

Test(tablebase_play, in_a_draw_it_keeps_its_pieces_and_sets_traps)
{
    const dama_variant *variant =
        variant_with("base = 'international', width = 8, height = 8, rows = 3");
    dama_tablebase *tables = tables_built(variant, (dama_build){ .material = "KKvK" });
    dama_game *game = game_of(variant, DAMA_STANDARD, "W:WK29,K30:BK1");

    dama_line line = line_by(tables, game, (dama_request){ 0 });
    cr_expect(line.verdict == DAMA_DRAWN && line.score == 0);
    cr_expect_gt(losing_replies(tables, game, line.moves[0]), 0);
    while (goes_on(game))
        play_by(tables, game);
    cr_expect_eq(dama_game_outcome(game).reason, DAMA_NO_PROGRESS);
    cr_expect_eq(dama_game_ply(game), 50, "a piece was given away");
    dama_tablebase_free(tables);
}

Test(tablebase_play, a_loser_does_not_step_into_a_capture_for_nothing)
{
    const dama_variant *variant = variant_with(SMALL_TURKISH);
    dama_tablebase *tables = tables_built(variant, (dama_build){ .material = "KMvK" });
    for (uint64_t seed = 0; seed < 20; seed++) {
        dama_game *game = game_of(variant, DAMA_STANDARD, "B:WKa6,b2:BKf6");
        dama_line line = line_by(tables, game, (dama_request){ .seed = seed });
        cr_expect_eq(line.verdict, DAMA_LOST);
        dama_game_play(game, &line.moves[0], NULL);
        cr_expect_not(dama_set_any(dama_game_turn(game)->legal.moves[0].captured), "%s",
                      fen_of(game).text);
    }
    dama_tablebase_free(tables);
}

Test(tablebase_play, every_line_has_its_verdict_and_a_near_end_its_length)
{
    const dama_variant *variant = variant_with(SMALL_TURKISH);
    dama_tablebase *tables = tables_built(variant, (dama_build){ .material = "KKvK" });
    dama_game *game = game_of(variant, DAMA_STANDARD, TWO_KINGS);
    size_t count = dama_game_turn(game)->legal.count;
    dama_line lines[32] = { 0 };

    line_by(tables, game, (dama_request){ .lines = 32, .report = keep_line, .context = lines });
    cr_expect(lines[0].verdict == DAMA_WON && lines[count - 1].verdict == DAMA_LOST);
    for (size_t i = 1; i < count; i++)
        cr_expect(lines[i].verdict && lines[i].score <= lines[i - 1].score, "line %zu", i + 1);
    for (int i = 0; i < lines[0].length; i++)
        cr_assert(dama_game_play(game, &lines[0].moves[i], NULL));
    cr_expect_eq(dama_game_outcome(game).result, DAMA_WHITE_WINS);

    dama_game_seek(game, dama_game_ply(game) - 1);
    cr_expect_eq(line_by(tables, game, (dama_request){ 0 }).score, DAMA_WIN - 1);
    dama_tablebase_free(tables);
}

Test(tablebase_play, the_search_sees_the_tables_from_outside_them)
{
    const dama_variant *variant = variant_with(SMALL_TURKISH);
    dama_tablebase *tables = tables_built(variant, (dama_build){ .material = "KKvK" });
    dama_game *game = game_of(variant, DAMA_STANDARD, "W:WKf3,Ke6:BKa1,f4");

    dama_line line = line_by(tables, game, (dama_request){ .analyse = true });
    cr_expect_eq(line.verdict, DAMA_WON);
    cr_expect_eq(line_by(NULL, game, (dama_request){ .analyse = true }).verdict, DAMA_UNSOLVED);
    expect_a_win(tables, game, NULL);
    dama_tablebase_free(tables);
}

/* For no better reason than that a table then holds the win. */
static bool gives_away(const dama_game *game, const dama_line *line)
{
    dama_game *next = dama_game_copy(game);
    dama_game_play(next, &line->moves[0], NULL);
    bool gives =
        line->score <= DAMA_DECISIVE && dama_set_any(dama_game_turn(next)->legal.moves[0].captured);
    dama_game_free(next);
    return gives;
}

Test(tablebase_play, a_winner_does_not_throw_pieces_away_to_reach_a_table)
{
    static const char *const fens[] = { "B:WKf2:BKb1,a3,e4", "W:Wa2,Kb4,Kf4:BKf1",
                                        "W:WKc2,Ke3,Ka6:BKf6" };
    const dama_variant *variant = variant_with(SMALL_TURKISH);
    dama_tablebase *tables = tables_built(variant, (dama_build){ .pieces = 3 });
    dama_limits limits = { .nodes = 3000 };

    for (size_t i = 0; i < COUNT_OF(fens); i++) {
        dama_game *game = game_of(variant, DAMA_STANDARD, fens[i]);
        dama_line nearest =
            line_by(tables, game, (dama_request){ .analyse = true, .limits = &limits });
        cr_assert(nearest.verdict == DAMA_WON && gives_away(game, &nearest), "%s", fens[i]);
        dama_line played = line_by(tables, game, (dama_request){ .limits = &limits });
        cr_expect(played.verdict == DAMA_WON && !gives_away(game, &played), "%s", fens[i]);
        expect_a_win(tables, game, NULL);
    }
    dama_tablebase_free(tables);
}
