/* How the engine plays with the tables. */
#include "helpers.h"

#include "support/random.h"

#include <limits.h>

TestSuite(tablebase_play, .timeout = 300);

enum {
    LONGEST_GAME = 400
};

static dama_verdict probe(dama_tablebase *tables, const dama_game *game)
{
    return dama_tablebase_probe(tables, game, NULL);
}

static bool is_ongoing(const dama_game *game)
{
    return dama_game_outcome(game).result == DAMA_ONGOING;
}

static void play_by(dama_tablebase *tables, dama_game *game)
{
    dama_line line = line_by(tables, game, (dama_request){ 0 });
    dama_game_play(game, &line.moves[0], NULL);
}

/* The reply that leaves the winner furthest from progress, or that puts the win in doubt. */
static void resist(dama_tablebase *tables, dama_game *game)
{
    size_t ply = dama_game_ply(game), best = 0;
    int longest = -1;
    for (size_t i = 0; i < dama_game_turn(game)->legal.count; i++) {
        dama_move move = dama_game_turn(game)->legal.moves[i];
        int plies = 0;
        dama_game_play(game, &move, NULL);
        if (dama_tablebase_probe(tables, game, &plies) != DAMA_WON)
            plies = INT_MAX;
        if (plies > longest)
            longest = plies, best = i;
        dama_game_seek(game, ply);
    }
    dama_move move = dama_game_turn(game)->legal.moves[best];
    dama_game_play(game, &move, NULL);
}

/* The defender resists for as long as the tables allow, or with `random` plays anything. */
static void expect_a_win(dama_tablebase *tables, dama_game *game, uint64_t *random)
{
    dama_text start = fen_of(game);
    dama_side winner = dama_game_turn(game)->position.turn;
    while (is_ongoing(game) && dama_game_ply(game) < LONGEST_GAME) {
        if (dama_game_turn(game)->position.turn == winner)
            play_by(tables, game);
        else if (random)
            play_at_random(game, random);
        else
            resist(tables, game);
    }
    cr_expect_eq(dama_game_outcome(game).result, dama_win_for(winner, DAMA_NO_REASON).result,
                 "%s came to %s", start.text, fen_of(game).text);
}

/* Some random moves come first, so that counts are running and positions have stood before. */
static void win_samples(const dama_variant *variant, dama_rule_set rule_set, int pieces)
{
    dama_tablebase *tables = tables_built(variant, (dama_build){ rule_set, pieces });
    uint64_t random = 3;
    for (int won = 0; won < 40;) {
        dama_position start = random_position(variant, pieces, &random);
        dama_game *game = dama_game_new(variant, rule_set, &start);
        for (size_t plies = random_below(&random, 8); plies > 0 && is_ongoing(game); plies--)
            play_at_random(game, &random);
        const dama_turn *turn = dama_game_turn(game);
        if (is_ongoing(game) && !dama_set_any(turn->legal.moves[0].captured) &&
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

#define TWO_KINGS "W:WKh5,Kg8:BKh1"

static const dama_variant *turkish_with(const char *draws)
{
    return variant_with(text_of("base = 'turkish', draws = { %s }", draws).text);
}

/* Plays there and back by both sides, to a position that is still lost and then to this one. */
static void dither(dama_game *game)
{
    play_moves(game, "h5-a5 h1-b1 a5-h5 b1-h1");
}

Test(tablebase_play, a_win_is_unknown_once_the_count_leaves_too_little_time)
{
    const dama_variant *variant = variant_named("turkish");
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

Test(tablebase_play, a_win_is_unknown_if_its_way_leads_through_a_third_repetition)
{
    const dama_variant *variant = turkish_with("repetitions = 3");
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
    const dama_variant *variant = variant_named("international");
    dama_tablebase *tables = tables_built(variant, (dama_build){ .material = "KKvK" });
    dama_game *game = game_of(variant, DAMA_STANDARD, "W:WK46,K47:BK1");

    dama_line line = line_by(tables, game, (dama_request){ 0 });
    cr_expect(line.verdict == DAMA_DRAWN && line.score == 0);
    cr_expect_gt(losing_replies(tables, game, line.moves[0]), 0);
    while (is_ongoing(game))
        play_by(tables, game);
    cr_expect_eq(dama_game_outcome(game).reason, DAMA_NO_PROGRESS);
    cr_expect_eq(dama_game_ply(game), 50, "a piece was given away");
    dama_tablebase_free(tables);
}

Test(tablebase_play, a_loser_does_not_step_into_a_capture_for_nothing)
{
    const dama_variant *variant = variant_named("turkish");
    dama_tablebase *tables = tables_built(variant, (dama_build){ .material = "KMvK" });
    for (uint64_t seed = 0; seed < 20; seed++) {
        dama_game *game = game_of(variant, DAMA_STANDARD, "B:WKa8,b2:BKh8");
        dama_line line = line_by(tables, game, (dama_request){ .seed = seed });
        cr_expect_eq(line.verdict, DAMA_LOST);
        dama_game_play(game, &line.moves[0], NULL);
        cr_expect_not(dama_set_any(dama_game_turn(game)->legal.moves[0].captured), "%s",
                      fen_of(game).text);
    }
    dama_tablebase_free(tables);
}

static void keep_line(void *lines, const dama_line *line)
{
    ((dama_line *)lines)[line->rank - 1] = *line;
}

Test(tablebase_play, every_line_has_its_verdict_and_a_near_end_its_length)
{
    const dama_variant *variant = variant_named("turkish");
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
    const dama_variant *variant = variant_named("turkish");
    dama_tablebase *tables = tables_built(variant, (dama_build){ .material = "KKvK" });
    dama_game *game = game_of(variant, DAMA_STANDARD, "W:WKh4,Kg8:BKa1,h5");

    dama_line line = line_by(tables, game, (dama_request){ .analyse = true });
    cr_expect_eq(line.verdict, DAMA_WON);
    cr_expect_eq(line_by(NULL, game, (dama_request){ .analyse = true }).verdict, DAMA_UNSOLVED);
    expect_a_win(tables, game, NULL);
    dama_tablebase_free(tables);
}
