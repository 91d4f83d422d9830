/* Which weights file a level gets. */
#include "support/testing.h"

#include <pthread.h>
#include <unistd.h>

TestSuite(learned, .timeout = 120);

static const dama_setup *current;

static const char *file_of(const char *variant, const char *name)
{
    const dama_level *level =
        dama_setup_level(current, dama_setup_variant(current, variant, NULL), name, NULL);
    cr_assert_not_null(level, "%s in %s", name, variant);
    return level->weights.network ? dama_network_path(level->weights.network) : "none";
}

static void link_turkish_weights(const char *name)
{
    dama_text path = scratch_file(name, "");
    cr_assert(unlink(path.text) == 0 &&
              symlink(SOURCE_DIR "/variants/turkish/turkish.weights", path.text) == 0);
}

static void load(const char *script)
{
    dama_error err = { "" };
    current = setup_with(script, &err);
    cr_assert_not_null(current, "%s", err.message);
}

Test(learned, is_for_master_and_hints_and_not_the_easier_levels)
{
    load("");
    expect_contains(file_of("turkish", "master"), "variants/turkish.weights");
    expect_contains(file_of("international", "hint"), "variants/international.weights");
    cr_expect_str_eq(file_of("turkish", "hard"), "none");
    cr_expect_str_eq(file_of("turkish", "medium"), "none");
    cr_expect_str_eq(file_of("turkish", "easy"), "none");
}

Test(learned, the_users_own_file_comes_first_unless_it_is_no_good)
{
    link_turkish_weights(".local/share/dama/weights/turkish.weights");
    link_turkish_weights(".local/share/dama/weights/international.weights");
    load("");
    expect_contains(file_of("turkish", "master"), "dama/weights/turkish.weights");
    expect_contains(file_of("international", "master"), "variants/international.weights");
    expect_contains(dama_setup_note(current, 0),
                    "international.weights: it was made for turkish, not international");
    cr_expect_null(dama_setup_note(current, 1));
}

Test(learned, a_level_picks_a_file_beside_its_script_and_plays_only_what_that_fits)
{
    link_turkish_weights("mine.weights");
    load("dama.level('mine', { base = 'hard', weights = { file = 'mine.weights' } })"
         "dama.level('usual', { base = 'mine', weights = { file = false } })");
    expect_contains(file_of("turkish", "mine"), "/mine.weights");
    expect_contains(file_of("turkish", "usual"), "variants/turkish.weights");

    dama_error err = { "" };
    cr_expect_null(
        dama_setup_level(current, dama_setup_variant(current, "english", NULL), "mine", &err));
    expect_contains(err.message, "mine.weights: it was made for turkish, not english");
}

Test(learned, a_variants_file_reaches_neither_the_easier_levels_nor_variants_based_on_it)
{
    link_turkish_weights("mine.weights");
    load("dama.weights('turkish', { file = 'mine.weights' })"
         "dama.variant('giveaway', { base = 'turkish', goal = 'lose-all' })");
    expect_contains(file_of("turkish", "master"), "/mine.weights");
    cr_expect_str_eq(file_of("turkish", "hard"), "none");
    cr_expect_str_eq(file_of("giveaway", "master"), "none");
}

Test(learned, a_variant_with_the_moves_and_goal_of_its_base_has_its_network)
{
    load("dama.variant('same', { base = 'international' })"
         "dama.variant('short', { base = 'same', rows = 2, notation = 'algebraic', draws = {} })"
         "dama.variant('image', { base = 'international', mirrored = true })"
         "dama.variant('halting', { base = 'international', king = { range = 'halting' } })");
    expect_contains(file_of("same", "master"), "variants/international.weights");
    expect_contains(file_of("short", "master"), "variants/international.weights");
    cr_expect_str_eq(file_of("halting", "master"), "none");
    expect_contains(file_of("image", "master"), "variants/international.weights");
    expect_contains(file_of("antidraughts", "master"), "variants/antidraughts.weights");
    cr_expect_null(dama_setup_note(current, 0));
}

Test(learned, mistakes_name_the_line_and_the_cause)
{
    static const struct {
        const char *script, *message;
    } rows[] = {
        { "dama.level('master', { weights = { file = 'absent' } })", "absent: No such file" },
        { "dama.weights({ file = 'config.lua' })", "config.lua: it is not a weights file" },
        { "dama.weights('english', { file = 'mine.weights' })", "made for turkish, not english" },
        { "dama.weights({ file = 3 })", "'file'" },
        { "dama.weights({ opponent = { learned = 1 } })", "'learned' is the computer's" },
        { "dama.level('master', { file = 'mine.weights' })", "weights = { file = ... }" },
    };
    link_turkish_weights("mine.weights");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_error err = { "" };
        cr_expect_null(setup_with(rows[i].script, &err), "%s", rows[i].script);
        expect_contains(err.message, "config.lua:1: ");
        expect_contains(err.message, rows[i].message);
    }
}

static int king_of(const char *variant, const char *level)
{
    return dama_setup_level(current, dama_setup_variant(current, variant, NULL), level, NULL)
        ->weights.terms[DAMA_OPPOSING][DAMA_TERM_KING];
}

#define RANGES                                                                \
    "dama.variant('steps', { base = 'russian', king = { range = 'short' } })" \
    "dama.variant('flies', { base = 'italian', king = { range = 'long' } })"  \
    "dama.variant('halts', { base = 'steps', king = { range = 'halting' } })" \
    "dama.variant('same', { base = 'italian' })\n"

Test(learned, a_king_is_worth_what_suits_its_range_unless_the_user_has_said)
{
    static const struct {
        const char *script;
        int steps, flies, halts, same;
    } rows[] = {
        { RANGES, 140, 300, 250, 180 },
        { RANGES "dama.weights({ king = 350 })", 350, 350, 350, 180 },
        { RANGES "dama.weights('steps', { king = 170 })", 170, 300, 170, 180 },
        { RANGES "dama.weights({ king = 350, king_by_range = { short = 120 } })", 120, 350, 350,
          180 },
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        load(rows[i].script);
        cr_expect_eq(king_of("steps", "easy"), rows[i].steps, "row %zu", i);
        cr_expect_eq(king_of("flies", "easy"), rows[i].flies, "row %zu", i);
        cr_expect_eq(king_of("halts", "easy"), rows[i].halts, "row %zu", i);
        cr_expect_eq(king_of("same", "easy"), rows[i].same, "row %zu", i);
    }
}

static void *find_master(void *network)
{
    const dama_variant *turkish = dama_setup_variant(current, "turkish", NULL);
    *(const dama_network **)network =
        dama_setup_level(current, turkish, "master", NULL)->weights.network;
    return NULL;
}

Test(learned, threads_that_are_the_first_to_ask_get_one_network)
{
    const dama_network *networks[4];
    pthread_t threads[4];
    load("");
    for (int i = 0; i < 4; i++)
        cr_assert_eq(pthread_create(&threads[i], NULL, find_master, &networks[i]), 0);
    for (int i = 0; i < 4; i++) {
        pthread_join(threads[i], NULL);
        cr_expect(networks[i] && networks[i] == networks[0]);
    }
}

Test(learned, a_file_is_read_only_once_its_level_is_asked_for)
{
    load("");
    link_turkish_weights(".local/share/dama/weights/turkish.weights");
    link_turkish_weights(".local/share/dama/weights/international.weights");
    expect_contains(file_of("turkish", "master"), "dama/weights/turkish.weights");

    dama_error err;
    cr_expect_null(dama_setup_level(current, dama_setup_variant(current, "international", NULL),
                                    "master", &err));
    expect_contains(err.message, "it was made for turkish, not international");
}
