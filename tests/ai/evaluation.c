#include "support/random.h"
#include "support/testing.h"

#include <dama/private/evaluate.h>

TestSuite(evaluation, .timeout = 120);

Test(evaluation, each_term_counts_what_it_says)
{
    static const struct {
        dama_term term;
        const char *variant, *fen;
        int own, opposing; /* with a weight of 100 */
    } rows[] = {
        { DAMA_TERM_MAN, "international", "W:W31,32,K33:B1", 200, 100 },
        { DAMA_TERM_KING, "international", "B:W31,32,K33:B1", 0, 100 },
        { DAMA_TERM_ADVANCE, "international", "W:W46,28:B12", 400, 200 },
        { DAMA_TERM_CENTRE, "international", "W:W46,28:B15", 400, 0 },
        { DAMA_TERM_BACK_ROW, "international", "W:W46,47,41:B1,6", 200, 100 },
        { DAMA_TERM_BACK_ROW, "turkish", "W:Wa2,a3:Ba7,b7", 100, 200 },
        { DAMA_TERM_SUPPORT, "international", "W:W32,37,38:B1,2", 200, 0 },
        { DAMA_TERM_SUPPORT, "turkish", "W:Wa2,b2,b3:Bg7,h6", 200, 0 },
        { DAMA_TERM_MOBILITY, "turkish", "W:Wa2,b2:Bd7", 300, 300 },
        { DAMA_TERM_MOBILITY, "international", "W:WK46:B19,14", 400, 300 },
        { DAMA_TERM_OPEN_LINES, "turkish", "W:WKa1,c3:Bd5,h6,h7", 100, 0 },
        { DAMA_TERM_FREE_RUN, "international", "W:W7:B30", 100, 57 },
        { DAMA_TERM_FREE_RUN, "international", "W:W17:B2", 0, 0 },
        { DAMA_TERM_THREAT, "international", "W:W32,37:B28", 100, 0 },
        { DAMA_TERM_THREAT, "turkish", "B:WKa1:Ba6,e1", 0, 200 },
        { DAMA_TERM_TRADE, "international", "W:W31-41:B1-9", 100, 0 },
        { DAMA_TERM_TRADE, "international", "B:W31-33:B1", 0, 180 },
        { DAMA_TERM_PURSUIT, "english", "W:WK29,K30:BK4", 400, 0 },
        { DAMA_TERM_PURSUIT, "english", "W:WK29,K18:BK4", 1100, 0 },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_variant *variant = variant_named(rows[i].variant);
        dama_position position = position_of(variant, rows[i].fen);
        dama_weights weights = { 0 };
        weights.terms[DAMA_OWN][rows[i].term] = weights.terms[DAMA_OPPOSING][rows[i].term] = 100;

        dama_breakdown got = dama_evaluate(variant, &weights, &position);
        int own = got.terms[DAMA_OWN][rows[i].term],
            opposing = got.terms[DAMA_OPPOSING][rows[i].term];
        cr_expect(own == rows[i].own && opposing == rows[i].opposing, "%s in %s: got %d and %d",
                  dama_term_setting(rows[i].term)->name, rows[i].fen, own, opposing);
    }
}

Test(evaluation, a_king_is_three_men)
{
    const dama_variant *variant = NULL;
    for (const char *const *name = (const char *const[]){ "turkish", "international", NULL }; *name;
         name++) {
        variant = variant_named(*name);
        const int *weights = level_named(variant, "hard")->weights.terms[DAMA_OWN];
        cr_expect(weights[DAMA_TERM_MAN] == 100 && weights[DAMA_TERM_KING] == 300);
    }
}

static dama_position with_colours_swapped(const dama_topology *topology,
                                          const dama_position *position)
{
    dama_position swapped = { .turn = dama_opponent(position->turn) };
    for (dama_set pieces = dama_occupied(position); dama_set_any(pieces);) {
        int cell = dama_set_pop(&pieces), image = topology->square[cell].swapped;
        dama_set *side = &swapped.pieces[dama_set_has(position->pieces[DAMA_WHITE], cell)];
        *side = dama_set_with(*side, image);
        if (dama_set_has(position->kings, cell))
            swapped.kings = dama_set_with(swapped.kings, image);
    }
    return swapped;
}

static int sum_of(const dama_breakdown *parts)
{
    int sum =
        parts->style + parts->adjustment + parts->squares[DAMA_OWN] - parts->squares[DAMA_OPPOSING];
    for (int term = 0; term < DAMA_TERMS; term++)
        sum += parts->terms[DAMA_OWN][term] - parts->terms[DAMA_OPPOSING][term];
    return sum;
}

Test(evaluation, adds_up_and_is_the_same_for_both_colours_on_any_processor)
{
    const dama_variant *variant = NULL;
    for (size_t i = 0; (variant = dama_setup_variant_at(shipped_setup(), i)); i++) {
        const dama_weights *weights = &level_named(variant, "hard")->weights;
        dama_game *game = game_of(variant, DAMA_STANDARD, NULL);
        for (uint64_t random = i;
             dama_game_outcome(game).result == DAMA_ONGOING && dama_game_ply(game) < 120;) {
            const dama_turn *turn = dama_game_turn(game);
            dama_position image = with_colours_swapped(variant->topology, &turn->position);
            dama_breakdown parts = dama_evaluate(variant, weights, &turn->position);
            cr_assert_eq(sum_of(&parts), parts.total, "%s", fen_of(game).text);

            dama_variant portable = *variant;
            portable.modern = false;
            cr_assert_eq(dama_evaluate(&portable, weights, &image).total, parts.total, "%s",
                         fen_of(game).text);

            cr_assert(dama_game_play(
                game, &turn->legal.moves[random_below(&random, turn->legal.count)], NULL));
        }
    }
}

Test(evaluation, knows_a_drawish_ending)
{
    const dama_variant *variant = variant_named("international");
    dama_position three = position_of(variant, "W:WK47,K48,K49:BK3");
    dama_position four = position_of(variant, "W:WK47,K48,K49,K50:BK3");
    const dama_weights *weights = &level_named(variant, "hard")->weights;
    cr_expect_lt(dama_evaluate(variant, weights, &three).total, 120);
    cr_expect_gt(dama_evaluate(variant, weights, &four).total, 900);
}
