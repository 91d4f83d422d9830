/* The parts of training that its commands cannot show. tests/e2e/learning.sh drives those. */
#include "support/testing.h"

#include "formats/binary.h"
#include "training/model.h"

#include <unistd.h>

TestSuite(training, .timeout = 300);

static variant_id rules_of(const char *variant)
{
    variant_id rules;
    cr_assert(variant_identify(&rules, variant_named(variant), NULL));
    return rules;
}

static double loss_with(model *m, const sample *samples, size_t count, size_t index, float nudge)
{
    size_t first = m->shape.start[BLOCK_FIRST];
    bool is_rounded = index >= first && index < m->shape.start[BLOCK_FIRST + 1];
    float *parameter = is_rounded ? &m->rounded_first[index - first] : &m->parameters[index];
    float was = *parameter;
    double loss = 0;
    *parameter += nudge;
    for (const sample *s = samples; s < samples + count; s++)
        loss += loss_of(model_log_odds(m, &s->position), s->target);
    *parameter = was;
    return loss;
}

Test(training, the_gradient_is_the_slope_of_the_loss)
{
    const dama_variant *variant = variant_named("international");
    sample s[] = { { position_of(variant, "B:WK3,27,28,32,38,44:B8,12,13,19,24,K46"), 0.9F },
                   { position_of(variant, "B:W27,28,33,38,45:B7,12,13,20,24"), 0.8F } };
    model m;
    model_init(&m, variant, &level_named(variant, "hard")->weights, 256, 5);
    gradient_scratch *scratch = gradient_scratch_new(&m);
    float *gradient = aligned_alloc(MODEL_ALIGNMENT, 2 * m.room * sizeof(float));
    memset(gradient, 0xff, 2 * m.room * sizeof(float));

    double loss = model_gradient(&m, s, 2, scratch, gradient);
    m.vectors = false;
    cr_expect_eq(model_gradient(&m, s, 2, scratch, gradient + m.room), loss);
    cr_expect_arr_eq(gradient, gradient + m.room, m.shape.start[BLOCKS] * sizeof(float));

    for (block b = 0; b < BLOCKS; b++) {
        double size = 0, error = 0;
        for (size_t i = m.shape.start[b]; i < m.shape.start[b + 1]; i += b == BLOCK_ROWS ? 7 : 1) {
            double slope = (loss_with(&m, s, 2, i, 1e-3F) - loss_with(&m, s, 2, i, -1e-3F)) / 2e-3;
            size += fabs(slope);
            error += fabs(slope - gradient[i]);
        }
        cr_expect_lt(error, size / 20, "block %d: %g of %g", b, error, size);
    }
    free(gradient);
    free(scratch);
    free(m.parameters);
}

Test(training, has_room_for_the_rows_of_a_large_lopsided_board)
{
    const dama_setup *setup =
        setup_with("dama.variant('odd', { base = 'dumm', holes = 'a7' })", NULL);
    const dama_variant *odd = dama_setup_variant(setup, "odd", NULL);
    sample s = { odd->start, 1 };
    s.position.turn = DAMA_BLACK;
    model m;
    model_init(&m, odd, &(dama_weights){ 0 }, CHUNK, 5);
    gradient_scratch *scratch = gradient_scratch_new(&m);
    float *gradient = aligned_alloc(MODEL_ALIGNMENT, m.room * sizeof(float));
    model_gradient(&m, &s, 1, scratch, gradient);

    /* The bias row and that of any piece have the same gradient. */
    size_t last = m.shape.row[DAMA_BLACK][odd->topology->order[0]][HOLDS_BLACK] - 1U;
    cr_expect_arr_eq(gradient + last * CHUNK, gradient, CHUNK * sizeof(float));
    free(gradient);
    free(scratch);
    free(m.parameters);
}

static void expect_targets(const variant_id *rules, const char *path, float lambda,
                           const float *targets)
{
    corpus c;
    cr_assert(corpus_open(&c, &(corpus_plan){ rules, &path, 1, lambda }, NULL));
    for (size_t i = 0; i < 3; i++)
        cr_expect_float_eq(c.held_out.samples[2 - i].target, targets[i], 1e-3, "%g, ply %zu",
                           lambda, i);
    corpus_close(&c);
}

/* Copies of one short game, in which only the turn changes. */
static dama_text made_up_games(const variant_id *rules, const char *fen)
{
    static scored_game game;
    dama_text path = text_of("%s/made.games", scratch_folder());
    dama_position white = position_of(rules->variant, fen), black = white;
    black.turn = DAMA_BLACK;

    games_file f = games_open_to_add(path.text, rules, &(size_t){ 0 }, NULL);
    for (int i = 0; i < 400; i++) {
        game = (scored_game){ 5,
                              {
                                  { white, ODDS_ONE, PLY_QUIET | PLY_SCORED | PLY_EXPLORED },
                                  { black, 0, PLY_QUIET | PLY_SCORED },
                                  { white, 0, PLY_QUIET },
                                  { black, i, 0 }, /* unscored: it only varies the checksum */
                                  { white, CERTAIN, PLY_SCORED },
                              } };
        cr_assert(games_add(&f, &game));
    }
    games_close(&f);
    return path;
}

Test(training, the_terms_are_not_fitted_to_drawn_endings_alone)
{
    variant_id rules = rules_of("international");
    dama_text path = made_up_games(&rules, "W:WK47,K48:BK4");
    fitted_terms fit;
    dama_error err = { "" };
    cr_expect_not(train_terms(&(corpus_plan){ &rules, &(const char *){ path.text }, 1 },
                              &level_named(rules.variant, "hard")->weights, &fit, &err));
    expect_contains(err.message, "drawn endings");
}

Test(training, a_target_blends_the_later_scores_but_never_across_a_random_move)
{
    variant_id rules = rules_of("english");
    dama_text path = made_up_games(&rules, "W:W21,22:B1,K2");
    expect_targets(&rules, path.text, 0, (float[]){ 0.731F, 0.5F, 1 });
    expect_targets(&rules, path.text, 0.5F, (float[]){ 0.731F, 0.25F, 1 });
    expect_targets(&rules, path.text, 1, (float[]){ 0.731F, 0, 1 });
}

static dama_text quick_games(const variant_id *rules, size_t games)
{
    dama_text path = text_of("%s/quick.games", scratch_folder());
    dama_level level = *level_named(rules->variant, "selfplay");
    selfplay_tally tally;
    level.limits = (dama_limits){ .depth = 1 };
    cr_assert(selfplay(&(selfplay_plan){ rules, DAMA_TOURNAMENT, &level, .path = path.text,
                                         .seed = 1, .games = games, .jobs = 2 },
                       &tally, NULL));
    return path;
}

Test(training, a_proven_win_is_played_out_and_counts_for_more_as_it_nears)
{
    static scored_game game;
    const dama_setup *setup =
        setup_with("dama.variant('chase', { base = 'english', start = 'W:WK29,K30:BK1' })", NULL);
    variant_id rules;
    cr_assert(variant_identify(&rules, dama_setup_variant(setup, "chase", NULL), NULL));
    dama_level level = *dama_setup_level(setup, rules.variant, "hard", NULL);
    level.limits.depth = 1; /* it solves the ending in memory */
    dama_text path = text_of("%s/won.games", scratch_folder());
    selfplay_plan plan = { &rules,    DAMA_TOURNAMENT, &level,   .path = path.text,
                           .seed = 1, .games = 10,     .jobs = 1 };
    cr_assert(selfplay(&plan, &(selfplay_tally){ 0 }, NULL));

    size_t longest_win = 0;
    games_file f = games_open(path.text, &rules, NULL);
    while (games_read(&f, &game)) {
        if (abs(game.plies[game.length - 1].score) != CERTAIN)
            continue;
        longest_win = game.length > longest_win ? game.length : longest_win;
        int before = 0; /* a draw, which a random move may throw away */
        for (const scored_ply *ply = game.plies; ply < game.plies + game.length; ply++) {
            if (!(ply->marks & PLY_SCORED) || (!before && !ply->score))
                continue;
            cr_expect_gt(abs(ply->score), before);
            before = abs(ply->score);
        }
    }
    cr_expect(games_close(&f) && longest_win > 15, "%zu plies", longest_win);
}

static void expect_whole_columns(const char *path)
{
    static scored_game game;
    variant_id rules = rules_of("lasca");
    games_file f = games_open(path, &rules, NULL);
    cr_assert(games_read(&f, &game) && games_close(&f));
    for (const scored_ply *ply = game.plies; ply < game.plies + game.length; ply++) {
        size_t pieces = 0;
        for (dama_set cells = dama_occupied(&ply->position); dama_set_any(cells);)
            pieces += 1 + rules.variant->buried(rules.variant, &ply->position, dama_set_pop(&cells),
                                                (dama_piece[DAMA_MAX_BURIED]){ 0 });
        cr_assert_eq(pieces, 22, "none ever leaves the board");
    }
}

Test(training, games_keep_the_word_of_each_position)
{
    variant_id rules = rules_of("lasca");
    expect_whole_columns(quick_games(&rules, 1).text);
    expect_whole_columns(SOURCE_DIR "/tests/frozen/2/lasca.games");
}

static bool reads_to_the_end(const variant_id *rules, const uint8_t *bytes, size_t size)
{
    static scored_game game;
    dama_text path = text_of("%s/changed.games", scratch_folder());
    FILE *file = fopen(path.text, "wb");
    cr_assert(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);

    games_file f = games_open(path.text, rules, NULL);
    while (games_read(&f, &game))
        continue;
    return games_close(&f);
}

Test(training, games_may_be_cut_short_anywhere_but_no_byte_of_them_may_change)
{
    variant_id rules = rules_of("english");
    size_t size = 0;
    uint8_t *bytes = file_read(quick_games(&rules, 2).text, SIZE_MAX, &size, NULL);
    cr_assert_gt(size, HEADER_SIZE);
    for (size_t i = HEADER_SIZE; i < size; i++) {
        cr_assert(reads_to_the_end(&rules, bytes, i), "cut at %zu", i);
        bytes[i] ^= 0x10;
        cr_assert_not(reads_to_the_end(&rules, bytes, size), "byte %zu", i);
        bytes[i] ^= 0x10;
    }
    free(bytes);
}

static bool until_the_second_round(void *context, const training_progress *progress)
{
    (void)context;
    return progress->rounds_done < 2;
}

Test(training, a_run_that_was_stopped_goes_on_to_the_very_same_result)
{
    variant_id rules = rules_of("english");
    dama_text games = quick_games(&rules, 150), output = text_of("%s/out", scratch_folder());
    const char *paths[] = { games.text };
    training_plan plan = { { &rules, paths, 1, 0.8F },
                           &level_named(rules.variant, "hard")->weights,
                           output.text,
                           CHUNK,
                           .epochs = 3 };
    training_progress whole, resumed;
    dama_error err = { "" };

    cr_assert(train_network(&plan, &whole, &err), "%s", err.message);
    cr_assert_eq(unlink(output.text), 0);
    plan.proceed = until_the_second_round;
    cr_assert(train_network(&plan, &resumed, NULL));
    cr_expect(resumed.rounds_done == 2 && access(output.text, F_OK) != 0);

    plan.seed++;
    cr_expect_not(train_network(&plan, &resumed, &err));
    expect_contains(err.message, "out.checkpoint: it is from a run with other games or settings");
    plan.seed--;
    cr_assert(train_network(&plan, &resumed, NULL));
    cr_expect_eq(resumed.rounds_done, 3);
    cr_expect_eq(resumed.held_out_loss, whole.held_out_loss);
    cr_expect_neq(access(text_of("%s.checkpoint", output.text).text, F_OK), 0);
}

/* So many positions that there are two rounds, and a batch has several shards and part of one. */
Test(training, any_number_of_threads_gives_the_same_file)
{
    variant_id rules = rules_of("english");
    dama_text games = quick_games(&rules, 150), output = text_of("%s/out", scratch_folder());
    const char *paths[220];
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        paths[i] = games.text;

    uint64_t sums[2];
    for (int i = 0; i < 2; i++) {
        training_plan plan = { { &rules, paths, COUNT_OF(paths), 0.8F },
                               &level_named(rules.variant, "hard")->weights,
                               output.text,
                               CHUNK,
                               .epochs = 1,
                               .threads = i ? 5 : 1 };
        training_progress progress;
        size_t size = 0;
        cr_assert(train_network(&plan, &progress, NULL));
        cr_expect_gt(progress.rounds, 1);
        uint8_t *bytes = file_read(output.text, SIZE_MAX, &size, NULL);
        sums[i] = checksum_add_bytes(0, bytes, size);
        free(bytes);
    }
    cr_expect_eq(sums[0], sums[1]);
}

Test(training, many_games_come_in_rounds_of_a_fixed_size_that_leave_none_out)
{
    variant_id rules = rules_of("english");
    dama_text games = quick_games(&rules, 150);
    const char *paths[400];
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        paths[i] = games.text;

    corpus c;
    cr_assert(corpus_open(&c, &(corpus_plan){ &rules, paths, COUNT_OF(paths) }, NULL));
    size_t positions = 0;
    cr_assert_gt(c.rounds, 1);
    for (size_t round = 0; round < c.rounds; round++) {
        cr_assert(corpus_read_round(&c, round, 0, NULL));
        cr_expect_lt(c.round.count, 1200000);
        positions += c.round.count;
    }
    cr_expect_eq(positions, c.positions);
    corpus_close(&c);
}
