/* How the levels play won endings without any files of tables. */
#include "support/random.h"
#include "tablebase/helpers.h"

#include <dama/private/level.h>

TestSuite(conversion, .timeout = 1200);

static dama_engine *engine_for(const dama_variant *variant, const char *name, bool solves)
{
    dama_level level = *level_named(variant, name);
    level.tablebase = NULL;
    level.margins[DAMA_MARGIN_SOLVE] *= solves;
    return dama_engine_new(variant, &level);
}

static dama_line play_with(dama_engine *engine, dama_game *game, dama_request request)
{
    dama_line line;
    cr_assert(dama_engine_search(engine, game, &request, &line, NULL));
    cr_assert(dama_game_play(game, &line.moves[0], NULL));
    return line;
}

static dama_game *kings_at_random(const dama_variant *variant, const char *material,
                                  uint64_t *random)
{
    dama_position start = { 0 };
    for (const char *piece = material; *piece;) {
        int cell = variant->topology->order[random_below(random, (size_t)variant->topology->count)];
        if (dama_set_has(start.kings, cell))
            continue;
        dama_set *side = &start.pieces[!strchr(piece, 'v')];
        *side = dama_set_with(*side, cell);
        start.kings = dama_set_with(start.kings, cell);
        piece += piece[1] == 'v' ? 2 : 1;
    }
    return dama_game_new(variant, DAMA_TOURNAMENT, &start);
}

/* White is to move, and its next capture is more than a short combination away. */
static dama_game *sample_win(dama_tablebase *tables, const dama_variant *variant,
                             const char *material, uint64_t *random)
{
    for (;;) {
        dama_game *game = kings_at_random(variant, material, random);
        int plies = 0;
        if (dama_tablebase_probe(tables, game, &plies) == DAMA_WON && plies >= 7)
            return game;
        dama_game_free(game);
    }
}

static void win_samples(const char *name, const char *material, bool solves, int count)
{
    const dama_variant *variant = variant_named(name);
    dama_tablebase *tables =
        tables_built(variant, (dama_build){ DAMA_TOURNAMENT, .material = material });
    dama_engine *hard = engine_for(variant, "hard", solves);
    for (uint64_t random = 1; count-- > 0;) {
        dama_game *game = sample_win(tables, variant, material, &random);
        dama_text start = fen_of(game);
        while (goes_on(game)) {
            if (dama_game_ply(game) % 2)
                resist(tables, game);
            else
                play_with(hard, game, (dama_request){ 0 });
        }
        cr_expect_eq(dama_game_outcome(game).result, DAMA_WHITE_WINS, "%s %s came to %s", name,
                     start.text, fen_of(game).text);
        dama_game_free(game);
    }
    dama_engine_free(hard);
    dama_tablebase_free(tables);
}

Test(conversion, hard_wins_the_textbook_endings_against_perfect_defence)
{
    static const struct {
        const char *variant, *material;
        bool quick;
    } rows[] = {
        { "english", "KKvK", true }, { "russian", "KKKvK", true },  { "spanish", "KKKvK", true },
        { "turkish", "KKvK", true }, { "english", "KKKvKK" },       { "italian", "KKKvKK" },
        { "brazilian", "KKKvK" },    { "pool", "KKKvK" },           { "czech", "KKKvK" },
        { "thai", "KKvK" },          { "killer", "KKvK" },          { "armenian", "KKvK" },
        { "dameo", "KKvK" },         { "international", "KKKKvK" },
    };
    bool full = getenv("DAMA_FULL_PERFT");
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (full || rows[i].quick)
            win_samples(rows[i].variant, rows[i].material, true, full ? 20 : 3);
}

Test(conversion, hard_solves_three_short_kings_against_two)
{
    dama_game *game = game_of(variant_named("english"), DAMA_TOURNAMENT, "W:WK29,K30,K31:BK1,K4");
    dama_engine *hard = engine_for(dama_game_variant(game), "hard", true);
    cr_expect_eq(play_with(hard, game, (dama_request){ 0 }).verdict, DAMA_WON);
    dama_engine_free(hard);
}

Test(conversion, short_kings_close_in_by_search_alone)
{
    win_samples("english", "KKvK", false, 5);
}

/* These are won, but too slowly for shallow self-play to find out. A network that takes them for
 * draws walks into them. */
Test(conversion, master_counts_an_extra_short_king_as_more_than_a_man)
{
    static const char *const rows[][2] = {
        { "english", "KKKvKK" },
        { "english", "KKKKvKKK" },
        { "italian", "KKKvKK" },
        { "italian", "KKKKvKKK" },
    };
    const dama_request glance = { .analyse = true, .limits = &(dama_limits){ .depth = 2 } };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_variant *variant = variant_named(rows[i][0]);
        dama_engine *engine = engine_for(variant, "master", false);
        uint64_t random = 1;
        int clear_leads = 0;
        for (int sample = 0; sample < 100; sample++) {
            dama_game *game = kings_at_random(variant, rows[i][1], &random);
            clear_leads += play_with(engine, game, glance).score > 100;
            dama_game_free(game);
        }
        cr_expect_geq(clear_leads, 65, "%s %s: %d", rows[i][0], rows[i][1], clear_leads);
        dama_engine_free(engine);
    }
}

static int lead_in(const dama_game *game)
{
    const dama_set *pieces = dama_game_turn(game)->position.pieces;
    return dama_set_count(pieces[DAMA_WHITE]) - dama_set_count(pieces[DAMA_BLACK]);
}

/* None of these is won with so few nodes, so each count runs out. */
Test(conversion, no_level_gives_up_material_for_a_count)
{
    static const char *const rows[][2] = {
        { "english", "W:WK14,K18,K23:BK1,K32" },   { "english", "W:WK29,K30:BK1" },
        { "spanish", "W:WK1,K2,K3:BK32" },         { "russian", "W:WKa1,Kc1,Ke1:BKf8" },
        { "international", "W:WK47,K48,K49:BK5" }, { "international", "W:WK47,K48:BK5" },
        { "pool", "W:WK29,K30,K31:BK1" },
    };
    static const char *const levels[] = { "medium", "hard", "hint" };
    for (size_t i = 0; i < COUNT_OF(rows) * COUNT_OF(levels) * 2; i++) {
        const char *const *row = rows[i / 2 % COUNT_OF(rows)];
        const char *level = levels[i / 2 / COUNT_OF(rows)];
        dama_game *game = game_of(variant_named(row[0]), i % 2, row[1]);
        dama_engine *engine = engine_for(dama_game_variant(game), level, false);
        int lead = lead_in(game);
        while (goes_on(game))
            play_with(engine, game,
                      (dama_request){ .seed = i, .limits = &(dama_limits){ .nodes = 3000 } });
        cr_expect(dama_game_outcome(game).result == DAMA_WHITE_WINS || lead_in(game) >= lead,
                  "%s in %s: %s came to %s", level, row[0], row[1], fen_of(game).text);
        dama_engine_free(engine);
    }
}

static bool always(void *context)
{
    (void)context;
    return true;
}

Test(conversion, solving_keeps_to_the_limits_and_leaves_later_moves_alone)
{
    const dama_variant *variant = variant_named("russian");
    const char *fen = "W:WKh2,Kc3,Kh4:BKf8";
    dama_engine *used = engine_for(variant, "hard", true),
                *fresh = engine_for(variant, "hard", true);

    dama_line hurried = play_with(used, game_of(variant, DAMA_STANDARD, fen),
                                  (dama_request){ .interrupted = always });
    cr_expect(hurried.verdict == DAMA_UNSOLVED && hurried.depth > 1);

    dama_line again = play_with(used, game_of(variant, DAMA_STANDARD, fen), (dama_request){ 0 });
    dama_line first = play_with(fresh, game_of(variant, DAMA_STANDARD, fen), (dama_request){ 0 });
    cr_expect_eq(first.verdict, DAMA_WON);
    dama_request tiny = { .limits = &(dama_limits){ .nodes = 200 } };
    cr_expect_eq(play_with(fresh, game_of(variant, DAMA_STANDARD, fen), tiny).verdict,
                 DAMA_UNSOLVED);
    cr_expect(again.score == first.score && dama_move_equal(again.moves, first.moves));
    dama_engine_free(used);
    dama_engine_free(fresh);
}
