/* The learned evaluation as the search uses it, and its file. */
#include "support/random.h"
#include "support/testing.h"

#include "formats/binary.h"
#include "training/model.h"

#include <dama/private/evaluate.h>

#include <math.h>

TestSuite(network, .timeout = 300);

static bool play_at_random(dama_game *game, uint64_t *random)
{
    const dama_move_list *legal = &dama_game_turn(game)->legal;
    return dama_game_outcome(game).result == DAMA_ONGOING && dama_game_ply(game) < 150 &&
           dama_game_play(game, &legal->moves[random_below(random, legal->count)], NULL);
}

static dama_network *saved_and_loaded(model *m, const dama_variant *variant)
{
    dama_text path = text_of("%s/any.weights", scratch_folder());
    dama_error err = { "" };
    variant_id rules;
    m->fields[FIELD_SCALE] = 100;
    cr_assert(variant_identify(&rules, variant, &err) && model_save(m, &rules, path.text, &err),
              "%s", err.message);
    dama_network *n = dama_network_load(path.text, variant, &err);
    cr_assert_not_null(n, "%s", err.message);
    return n;
}

/* Each function that the processor can run goes on from its last position. The portable one, which
 * they must match to the last bit, starts afresh each time. */
static void compare_functions(const dama_network *n, const dama_variant *variant, const model *m)
{
    size_t count = 1;
    while (n->forward[count])
        count++;
    for (size_t i = 0; i < count; i++) {
        accumulator kept[2], fresh;
        accumulator_reset(n, &kept[DAMA_WHITE]);
        accumulator_reset(n, &kept[DAMA_BLACK]);
        dama_game *game = game_of(variant, DAMA_STANDARD, NULL);
        for (uint64_t random = 1; play_at_random(game, &random);) {
            const dama_position *p = &dama_game_turn(game)->position;
            accumulator_reset(n, &fresh);
            cr_assert_eq(n->forward[i](n, &kept[p->turn], p), n->forward[count - 1](n, &fresh, p),
                         "function %zu: %s", i, fen_of(game).text);
            if (m)
                cr_assert_float_eq(network_score(n, &fresh, p), 100 * model_log_odds(m, p), 4, "%s",
                                   fen_of(game).text);
        }
    }
}

static void compare_forms(const dama_variant *variant, const dama_network *from, size_t width)
{
    model m;
    model_init(&m, variant, &(dama_weights){ .network = from }, width, 1);
    dama_network *n = saved_and_loaded(&m, variant);
    compare_functions(n, variant, &m);
    dama_network_free(n);
    free(m.parameters);
}

static const dama_network *shipped_for(const dama_variant *variant)
{
    const dama_network *n = level_named(variant, "master")->weights.network;
    cr_assert_not_null(n, "%s", variant->name);
    return n;
}

static int score_of(const dama_network *n, const dama_variant *variant, const char *fen)
{
    dama_position position = position_of(variant, fen);
    accumulator fresh;
    accumulator_reset(n, &fresh);
    return network_score(n, &fresh, &position);
}

Test(network, the_shipped_files_score_alike_on_any_processor)
{
    const dama_variant *variant;
    for (size_t i = 0; (variant = dama_setup_variant_at(shipped_setup(), i)); i++)
        compare_functions(shipped_for(variant), variant, NULL);
}

Test(network, sees_what_is_buried_and_what_a_word_counts)
{
    const dama_variant *lasca = variant_named("lasca"), *frisian = variant_named("frisian");
    int over_own = score_of(shipped_for(lasca), lasca, "W:W1-6,9:B17,19-25:S9=ww");
    int over_prisoners = score_of(shipped_for(lasca), lasca, "W:W1-6,9:B17,19-25:S9=bb");
    cr_expect_gt(over_own, over_prisoners + 20);
    cr_expect_neq(score_of(shipped_for(frisian), frisian, "W:WK46,40:BK3,11:W46+3"),
                  score_of(shipped_for(frisian), frisian, "W:WK46,40:BK3,11"));
}

Test(network, a_mirrored_variant_scores_as_its_base_does_and_so_trains_on)
{
    const dama_variant *pool = variant_named("pool"), *jamaican = variant_named("jamaican");
    int score = score_of(shipped_for(pool), pool, "B:WK3,21,22,27,32:B1,5,10,16");
    const char *image = "B:WKc1,h6,f6,c7,b8:Bg1,h2,e3,b4";
    cr_expect_eq(score_of(shipped_for(jamaican), jamaican, image), score);

    model m;
    model_init(&m, jamaican, &level_named(jamaican, "master")->weights, CHUNK, 1);
    dama_network *own = saved_and_loaded(&m, jamaican);
    own->fields[FIELD_SCALE] = shipped_for(pool)->fields[FIELD_SCALE];
    cr_expect_eq(score_of(own, jamaican, image), score);
    dama_network_free(own);
    free(m.parameters);
}

Test(network, scores_alike_on_any_processor_and_as_it_did_in_training)
{
    const dama_variant *variant;
    for (size_t i = 0; (variant = dama_setup_variant_at(shipped_setup(), i)); i++)
        compare_forms(variant, NULL, CHUNK * (1 + i % 3));
}

/* A new network starts with nothing in the rows of the word. */
Test(network, sees_a_word_as_it_did_in_training)
{
    compare_forms(variant_named("lasca"), shipped_for(variant_named("lasca")), CHUNK);
}

Test(network, serves_a_board_that_is_not_the_same_for_both_colours)
{
    dama_error err = { "" };
    const dama_setup *setup =
        setup_with("dama.variant('odd', { base = 'turkish', holes = 'a4' })", &err);
    cr_assert_not_null(setup, "%s", err.message);
    const dama_variant *odd = dama_setup_variant(setup, "odd", NULL);
    cr_assert_eq(odd->topology->square[0].swapped, DAMA_NO_CELL);
    compare_forms(odd, NULL, CHUNK);
}

Test(network, is_one_more_weight_beside_the_named_terms)
{
    const dama_variant *variant = variant_named("turkish");
    dama_position position = position_of(variant, "W:WKa1,b2,c2,d3,e3:Bc6,d6,e6,f7");
    dama_weights weights = level_named(variant, "master")->weights;
    int named = dama_evaluate(variant, &level_named(variant, "medium")->weights, &position).total;
    dama_breakdown whole = dama_evaluate(variant, &weights, &position);
    cr_assert_gt(abs(whole.total - named), 10);
    cr_expect_eq(whole.terms[DAMA_OWN][DAMA_TERM_LEARNED], whole.total - named);

    int *own = &weights.terms[DAMA_OWN][DAMA_TERM_KING];
    int *opposing = &weights.terms[DAMA_OPPOSING][DAMA_TERM_KING];
    *own = *opposing += 150;
    cr_expect_eq(dama_evaluate(variant, &weights, &position).total, whole.total + 150);
    *own = *opposing -= 150;
    weights.terms[DAMA_OWN][DAMA_TERM_LEARNED] = 50;
    cr_expect_float_eq(dama_evaluate(variant, &weights, &position).total,
                       (whole.total + named) / 2.0, 6);
    weights.terms[DAMA_OWN][DAMA_TERM_LEARNED] = 0;
    cr_expect_eq(dama_evaluate(variant, &weights, &position).total, named);
}

/* Otherwise every evaluation would pay for the named terms as well. */
Test(network, the_shipped_files_stand_in_for_the_shipped_terms)
{
    const dama_variant *variant;
    for (size_t i = 0; (variant = dama_setup_variant_at(shipped_setup(), i)); i++)
        for (int term = 0; term < DAMA_TERM_CONTEMPT; term++)
            cr_expect_eq(shipped_for(variant)->fields[FIELD_REPLACED + term],
                         level_named(variant, "master")->weights.terms[DAMA_OWN][term], "%s in %s",
                         dama_term_setting(term)->name, variant->name);
}

static void expect_refusal(const uint8_t *bytes, size_t size, const char *variant, const char *why)
{
    dama_text path = text_of("%s/bad.weights", scratch_folder());
    dama_error err = { "" };
    cr_assert(file_replace(path.text, bytes, size, NULL));
    cr_expect_null(dama_network_load(path.text, variant_named(variant), &err), "%s", why);
    expect_contains(err.message, text_of("bad.weights: %s", why).text);
}

Test(network, a_bad_file_is_refused_by_name)
{
    const dama_variant *variant = variant_named("turkish");
    size_t size = 0;
    uint8_t *bytes = file_read(dama_network_path(level_named(variant, "master")->weights.network),
                               4 << 20, &size, NULL);
    cr_assert_not_null(bytes, "a shipped file is under 4 MB");

    expect_refusal(bytes, size, "armenian", "it was made for turkish, not armenian");
    expect_refusal(bytes, 0, "turkish", "it is not a weights file");
    const size_t places[] = { 8, 13, 30, HEADER_SIZE, HEADER_SIZE + 3, size / 2, size - 1 };
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        expect_refusal(bytes, places[i], "turkish", "it is damaged");
        bytes[places[i]] ^= 0x10;
        expect_refusal(bytes, size, "turkish", "it is damaged");
        bytes[places[i]] ^= 0x10;
    }

    variant_id rules;
    cr_assert(variant_identify(&rules, variant, NULL));
    header_write(bytes, &(file_format){ "DAMAWGHT", 3 }, &rules);
    expect_refusal(bytes, size, "turkish", "it has format 3");
    rules.fingerprint++;
    header_write(bytes, WEIGHTS_FILE, &rules);
    expect_refusal(bytes, size, "turkish", "the rules of turkish have changed");
    free(bytes);
}
