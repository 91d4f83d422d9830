/* What the tables say, against a plain solver and against known theory. */
#include "helpers.h"
#include "oracle.h"

#include "support/random.h"

TestSuite(tablebase_solving, .timeout = 600);

#define DIAGONAL "base = 'international', width = 6, height = 6, rows = 1, "
#define STRAIGHT "base = 'turkish', width = 4, height = 4, rows = 1, "
/* The oracle lists each position once for every state of the counts, so these are smaller. */
#define TINY_DIAGONAL "base = 'international', width = 6, height = 4, rows = 1, "
#define TINY_STRAIGHT "base = 'turkish', width = 3, height = 4, rows = 1, "
#define NO_DRAWS "draws = {}, "

typedef struct small_game {
    const char *name, *fields;
    int pieces;
    bool counts_matter;
} small_game;

/* Returns whether the tables knew. */
static bool agrees(const small_game *row, dama_tablebase *tables, oracle *o, const dama_game *game)
{
    dama_verdict said = dama_tablebase_probe(tables, game, NULL), truth = oracle_verdict(o, game);
    if (said != truth && (said != DAMA_UNSOLVED || !row->counts_matter))
        cr_assert_fail("%s: %s at ply %zu is %d, not %d", row->name, fen_of(game).text,
                       dama_game_ply(game), truth, said);
    return said == truth;
}

/* The counts run as a game goes on. */
static void agrees_in_play(const small_game *row, dama_tablebase *tables, oracle *o,
                           dama_game *game, uint64_t *random)
{
    while (dama_game_ply(game) < 12 && dama_game_outcome(game).result == DAMA_ONGOING) {
        play_at_random(game, random);
        agrees(row, tables, o, game);
    }
}

static void compare(const small_game *row)
{
    const dama_variant *variant = variant_with(row->fields);
    dama_tablebase *tables =
        tables_built(variant, (dama_build){ .pieces = row->pieces, .threads = 2 });
    oracle o = oracle_of(variant, row->pieces);
    size_t tried = 0, unknown = 0;

    /* A probe looks at the folder each time, so the larger games are only sampled. */
    for (uint64_t i = 0, random = 1; i < o.starts;
         i += 1 + random_below(&random, o.starts / 4000 + 1)) {
        dama_game *game = dama_game_new(variant, DAMA_STANDARD, &o.states[i].position);
        unknown += !agrees(row, tables, &o, game);
        if (++tried % 16 == 0)
            agrees_in_play(row, tables, &o, game, &random);
        dama_game_free(game);
    }
    cr_expect_gt(tried, 4000, "%s", row->name);
    cr_expect_eq(unknown > 0, row->counts_matter, "%s", row->name);
    cr_expect_lt(unknown, tried / 2, "%s: most are still known", row->name);
    oracle_free(&o);
    dama_tablebase_free(tables);
}

Test(tablebase_solving, agrees_with_a_plain_solver_on_every_kind_of_move)
{
    static const small_game rows[] = {
        { "flying kings", DIAGONAL NO_DRAWS, 3 },
        { "four pieces", "base = 'russian', width = 5, height = 5, rows = 1, " NO_DRAWS, 4 },
        { "short kings", "base = 'english', width = 6, height = 6, rows = 1, " NO_DRAWS, 3 },
        { "men that step sideways", STRAIGHT NO_DRAWS, 3 },
        { "men that retreat", DIAGONAL NO_DRAWS "man = { moves = 'diagonal' }", 3 },
        { "moves from a hook", "base = 'dameo', width = 4, height = 4, rows = 1, " NO_DRAWS, 3 },
        { "a lopsided board", DIAGONAL NO_DRAWS "holes = { 'c3' }", 3 },
        { "losing to win", DIAGONAL NO_DRAWS "goal = 'lose-all'", 3 },
        { "crowning to win", STRAIGHT NO_DRAWS "goal = 'first-king'", 3 },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        compare(&rows[i]);
}

/* Every state that play can reach, with whatever king moves it has counted. */
Test(tablebase_solving, agrees_with_a_plain_solver_on_every_word)
{
    static const small_game rows[] = {
        { "one side's word", "base = 'frisian', width = 6, height = 6, rows = 1, " NO_DRAWS, 3 },
        { "both sides' words", "base = 'frisian', width = 6, height = 4, rows = 1, " NO_DRAWS, 4 },
    };
    for (const small_game *row = rows; row < rows + COUNT_OF(rows); row++) {
        const dama_variant *variant = variant_with(row->fields);
        dama_tablebase *tables = tables_built(variant, (dama_build){ .pieces = row->pieces });
        oracle o = oracle_of(variant, row->pieces);
        size_t word_matters = 0;
        for (size_t i = 0; i < o.count; i += 1 + o.count / 30000) {
            dama_position plain = o.states[i].position;
            plain.word = 0;
            dama_game *game = dama_game_new(variant, DAMA_STANDARD, &o.states[i].position);
            dama_game *without = dama_game_new(variant, DAMA_STANDARD, &plain);
            agrees(row, tables, &o, game);
            word_matters += oracle_verdict(&o, game) != oracle_verdict(&o, without);
            dama_game_free(without);
            dama_game_free(game);
        }
        cr_expect_gt(word_matters, 0, "%s", row->name);
        oracle_free(&o);
        dama_tablebase_free(tables);
    }
}

Test(tablebase_solving, is_never_wrong_about_a_count)
{
    static const small_game rows[] = {
        { "no progress", TINY_DIAGONAL "draws = { { kind = 'no-progress', moves = 2 } }", 3, true },
        { "sideways restarts", TINY_STRAIGHT "draws = { { kind = 'no-progress', moves = 2 } }", 3,
          true },
        { "sideways does not", TINY_STRAIGHT "draws = { { kind = 'no-advance', moves = 3 } }", 3,
          true },
        { "no change", TINY_DIAGONAL "draws = { { kind = 'no-change', moves = 3 } }", 3, true },
        { "counts that survive a capture",
          TINY_DIAGONAL
          "draws = { { kind = 'no-progress', moves = 2 },"
          "{ kind = 'ending', moves = 3, against_lone_king = { most = 2, kings = 1 } },"
          "{ kind = 'ending', moves = 1, against_lone_king = { most = 1, kings = 1 } } }",
          3, true },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        compare(&rows[i]);
}

typedef struct known {
    const char *theory, *fen;
    dama_verdict verdict;
} known;

static void expect_theory(const char *name, dama_build build, const known *rows, size_t count)
{
    const dama_variant *variant = variant_named(name);
    dama_tablebase *tables = tables_built(variant, build);
    for (const known *row = rows; row < rows + count; row++)
        cr_expect_eq(verdict_on(tables, variant, build.rule_set, row->fen), row->verdict, "%s",
                     row->theory);
    dama_tablebase_free(tables);
}

Test(tablebase_solving, three_kings_only_draw_in_international)
{
    static const known rows[] = {
        { "the lone king holds the long diagonal", "W:WK47,K48,K49:BK5", DAMA_DRAWN },
        { "the three hold it, and still cannot win", "W:WK46,K47,K48:BK1", DAMA_DRAWN },
        { "the same for Black", "B:WK50:BK3,K4,K5", DAMA_DRAWN },
        { "a trap: the lone king steps into a line", "W:WK46,K47,K48:BK23", DAMA_WON },
        { "a king is shut in its corner", "B:WK46:BK5", DAMA_LOST },
        { "there is no table with a man", "W:WK46,K47,48:BK1", DAMA_UNSOLVED },
    };
    expect_theory("international", (dama_build){ .material = "KKKvK", .threads = 2 }, rows,
                  COUNT_OF(rows));
}

Test(tablebase_solving, four_kings_win_in_international)
{
    static const known rows[] = {
        { "against a king on the long diagonal", "W:WK47,K48,K49,K50:BK5", DAMA_WON },
        { "and one off it", "B:WK46,K47,K48,K49:BK1", DAMA_LOST },
    };
    if (!getenv("DAMA_FULL_PERFT"))
        cr_skip_test("it takes half a minute; tests/run --full includes it");
    expect_theory("international", (dama_build){ .material = "KKKKvK", .threads = 2 }, rows,
                  COUNT_OF(rows));
}

Test(tablebase_solving, two_kings_beat_one_in_turkish)
{
    static const known rows[] = {
        { "two kings win", "W:WKh5,Kg8:BKh1", DAMA_WON },
        { "the same for Black", "B:WKa8:BKa4,Kb1", DAMA_WON },
        { "one each is a draw", "W:WKh8:BKa1", DAMA_DRAWN },
        { "unless one can be taken", "W:WKh8:BKh6", DAMA_WON },
    };
    for (dama_rule_set rules = DAMA_STANDARD; rules <= DAMA_TOURNAMENT; rules++)
        expect_theory("turkish", (dama_build){ rules, .material = "KKvK" }, rows, COUNT_OF(rows));
}

Test(tablebase_solving, a_man_on_its_far_row_is_in_no_table)
{
    const dama_variant *variant = variant_named("international");
    dama_tablebase *tables = tables_built(variant, (dama_build){ .pieces = 2 });
    cr_expect_eq(verdict_on(tables, variant, DAMA_STANDARD, "B:W3:BK46"), DAMA_UNSOLVED);
    dama_tablebase_free(tables);
}

Test(tablebase_solving, refuses_a_variant_that_does_not_list_its_words)
{
    dama_variant unlisted = *variant_named("frisian");
    unlisted.list_words = NULL;
    dama_tablebase *tables = tables_of(&unlisted);
    dama_error err = { "" };
    cr_expect_not(dama_tablebase_build(tables, &(dama_build){ .pieces = 2 }, &err));
    expect_contains(err.message, "remember more than where the pieces stand");
    dama_tablebase_free(tables);
}
