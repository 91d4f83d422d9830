/* Tables that were made under another source of the variant are verified before any use. */
#include "helpers.h"

#include "formats/binary.h"

#include "support/disk.h"

TestSuite(tablebase_stale, .timeout = 300);

#define SMALL "base = 'international', width = 6, height = 6, rows = 1, notation = 'algebraic'"
#define RARE "W:WKa1,Ke1:BKf4"
#define RARE_FOR_BLACK "B:WKa3:BKb6,Kf6"

/* A variant in which the mover is stalemated in a position or two: too rare for any sample. */
typedef struct amended {
    dama_variant variant; /* first, so that each converts to the other */
    dama_generator *usual;
    dama_position stalemates[2];
    const dama_variant *original;
} amended;

static size_t amended_moves(const dama_variant *variant, const dama_position *position,
                            dama_move *moves, size_t capacity)
{
    const amended *a = (const amended *)variant;
    for (size_t i = 0; i < COUNT_OF(a->stalemates); i++)
        if (dama_position_equal(position, &a->stalemates[i]))
            return 0;
    return a->usual(variant, position, moves, capacity);
}

static amended amend(const dama_variant *variant, const char *fen, const char *other_fen)
{
    amended a = { *variant,
                  variant->legal_moves,
                  { position_of(variant, fen), position_of(variant, other_fen) },
                  variant };
    a.variant.legal_moves = amended_moves;
    return a;
}

static dama_tablebase *tables_under(const dama_variant *variant, uint64_t source)
{
    dama_tablebase *tables = dama_tablebase_new(variant, source, scratch_folder());
    cr_assert_not_null(tables);
    return tables;
}

static void keep_status(void *last, const dama_build_status *status)
{
    *(dama_build_status *)last = *status;
}

static dama_build_status build(dama_tablebase *tables, dama_build request)
{
    dama_build_status last;
    dama_error err = { "" };
    request.report = keep_status;
    request.context = &last;
    cr_assert(dama_tablebase_build(tables, &request, &err), "%s", err.message);
    return last;
}

Test(tablebase_stale, a_rule_too_rare_for_the_fingerprint_never_gets_an_old_verdict)
{
    const dama_variant *before = variant_with(SMALL);
    amended after = amend(before, RARE, RARE_FOR_BLACK);
    dama_tablebase *old = tables_built(before, (dama_build){ .pieces = 3 });
    dama_tablebase *new = tables_under(&after.variant, 1);
    dama_tablebase *fresh =
        dama_tablebase_new(&after.variant, 1, text_of("%s/fresh", scratch_folder()).text);

    /* One move before the stalemate, so that the table answers and not the rules. */
    const char *fen = "B:WKa1,Ke1:BKd6";
    cr_assert_neq(verdict_on(old, before, DAMA_STANDARD, fen), DAMA_WON);
    cr_expect_eq(verdict_on(new, &after.variant, DAMA_STANDARD, fen), DAMA_UNSOLVED);

    dama_build_status last = build(new, (dama_build){ .pieces = 3 });
    cr_expect_eq(last.tables_stale, 9, "the fingerprint saw the change");
    cr_expect(last.tables_built > 0 && last.tables_kept >= 3);
    cr_expect_eq(last.tables_built + last.tables_kept, 9);
    cr_expect_eq(verdict_on(new, &after.variant, DAMA_STANDARD, fen), DAMA_WON);

    uint64_t random = 0;
    build(fresh, (dama_build){ .pieces = 3 });
    for (int i = 0; i < 3000; i++) {
        dama_position position = random_position(before, 3, &random);
        dama_game *game = dama_game_new(&after.variant, DAMA_STANDARD, &position);
        int plies[2];
        cr_assert(dama_tablebase_probe(new, game, &plies[0]) ==
                          dama_tablebase_probe(fresh, game, &plies[1]) &&
                      plies[0] == plies[1],
                  "%s", fen_of(game).text);
        dama_game_free(game);
    }
    dama_tablebase_free(fresh);
    dama_tablebase_free(new);
    dama_tablebase_free(old);
}

Test(tablebase_stale, nor_does_a_rare_rule_for_the_colour_that_borrows_the_others_table)
{
    const dama_variant *before = variant_with(SMALL);
    amended after = amend(before, RARE_FOR_BLACK, RARE_FOR_BLACK);
    dama_tablebase_free(tables_built(before, (dama_build){ .pieces = 3 }));
    dama_tablebase *new = tables_under(&after.variant, 1);

    dama_tablebase_prepare(new, DAMA_STANDARD, NULL, NULL);
    cr_expect_not_null(dama_tablebase_take_note(new));
    cr_expect_eq(verdict_on(new, &after.variant, DAMA_STANDARD, "W:WKc1:BKb6,Kf6"), DAMA_UNSOLVED);
    dama_tablebase_free(new);
}

/* Under tournament rules alone, a game is drawn where the variant would have a stalemate. */
static dama_outcome rare_draw(const dama_variant *variant, dama_rule_set rule_set,
                              const dama_position *position, dama_draw_state draw, bool can_move)
{
    const amended *a = (const amended *)variant;
    if (rule_set == DAMA_TOURNAMENT && dama_position_equal(position, &a->stalemates[0]))
        return (dama_outcome){ DAMA_DRAW, DAMA_DEAD_MATERIAL };
    return a->original->outcome(variant, rule_set, position, draw, can_move);
}

Test(tablebase_stale, nor_does_a_rare_rule_for_the_rule_set_that_shares_the_others_tables)
{
    const dama_variant *before = variant_with("base = 'russian', width = 6, height = 6, rows = 1");
    const char *const fens[] = { "W:WKa1,Ke1:BKc3", "B:WKd4:BKb6,Kf6" };
    dama_tablebase *old = tables_built(before, (dama_build){ .pieces = 3 });

    for (size_t i = 0; i < COUNT_OF(fens); i++) {
        amended after = amend(before, fens[i], fens[i]);
        after.variant.legal_moves = after.usual;
        after.variant.outcome = rare_draw;
        dama_tablebase *new = tables_under(&after.variant, 1 + i);
        cr_assert_eq(verdict_on(old, before, DAMA_TOURNAMENT, fens[i]), DAMA_WON);

        cr_expect_not(dama_tablebase_build(new, &(dama_build){ DAMA_STANDARD, .pieces = 3 }, NULL));
        cr_expect_eq(verdict_on(new, &after.variant, DAMA_TOURNAMENT, "W:WKa1,Ke1:BKf4"),
                     DAMA_UNSOLVED);
        dama_tablebase_free(new);
    }
    dama_tablebase_free(old);
}

Test(tablebase_stale, preparing_verifies_four_pieces_and_only_a_request_verifies_more)
{
    const dama_variant *variant = variant_with(SMALL);
    const char *four = "W:WKa1,Kc1,Ke1:BKf4", *five = "W:WKa1,Kc1,Ke1,Ka3:BKf4";
    dama_tablebase_free(tables_built(variant, (dama_build){ .material = "KKKKvK" }));
    dama_tablebase *new = tables_under(variant, 1);

    cr_expect_eq(verdict_on(new, variant, DAMA_STANDARD, four), DAMA_UNSOLVED);
    dama_tablebase_prepare(new, DAMA_STANDARD, NULL, NULL);
    cr_expect_neq(verdict_on(new, variant, DAMA_STANDARD, four), DAMA_UNSOLVED);
    cr_expect_null(dama_tablebase_take_note(new));

    cr_expect_eq(verdict_on(new, variant, DAMA_STANDARD, five), DAMA_UNSOLVED);
    cr_expect_not_null(dama_tablebase_take_note(new));
    cr_expect(dama_tablebase_verify(new, game_of(variant, DAMA_STANDARD, five), NULL));
    cr_expect_neq(verdict_on(new, variant, DAMA_STANDARD, five), DAMA_UNSOLVED);
    dama_tablebase_free(new);
}

Test(tablebase_stale, a_stored_table_of_either_format_is_verified_once_and_kept)
{
    const dama_variant *variant = variant_named("international");
    const char *name = "endgames/international-4092f6a04f8a9314";
    dama_text folder = text_of("%s/%s", scratch_folder(), name);
    cr_assert(disk_make_folders(folder.text, NULL));

    for (int format = 1; format <= 2; format++) {
        size_t size = 0;
        uint8_t *bytes =
            file_read(text_of(SOURCE_DIR "/tests/frozen/%d/%s/KvK.table", format, name).text,
                      SIZE_MAX, &size, NULL);
        cr_assert(bytes &&
                  file_replace(text_of("%s/KvK.table", folder.text).text, bytes, size, NULL));
        free(bytes);

        dama_tablebase *tables = tables_of(variant);
        cr_expect_eq(verdict_on(tables, variant, DAMA_STANDARD, "W:WK46:BK5"), DAMA_UNSOLVED);
        dama_build_status last = build(tables, (dama_build){ .material = "KvK" });
        cr_expect(last.tables_stale == 1 && last.tables_kept == 1 && last.tables_built == 0);
        cr_expect_eq(verdict_on(tables, variant, DAMA_STANDARD, "W:WK46:BK5"), DAMA_LOST);
        cr_expect_eq(build(tables, (dama_build){ .material = "KvK" }).tables, 0);
        dama_tablebase_free(tables);
    }
}
