/* Each variant against the plain generator, on seeded random positions that are rich in kings. */
#include "reference.h"

#include "support/random.h"
#include "support/testing.h"

#include <dama/private/kit.h>
#include <dama/private/turn.h>

TestSuite(reference, .timeout = 300);

enum {
    POSITIONS = 3000
};

static long count_of(const char *victims, char kind)
{
    long count = 0;
    for (; *victims; victims++)
        count += *victims == kind;
    return count;
}

static long italian(bool by_king, const char *victims)
{
    long order = 0;
    for (const char *victim = victims; *victim; victim++)
        order = 2 * order + (*victim == 'k');
    return (((long)strlen(victims) * 2 + by_king) * 32 + count_of(victims, 'k')) * 65536 + order;
}

static long spanish(bool by_king, const char *victims)
{
    (void)by_king;
    return (long)strlen(victims) * 32 + count_of(victims, 'k');
}

static long czech(bool by_king, const char *victims)
{
    (void)victims;
    return 1 + by_king;
}

static long frisian(bool by_king, const char *victims)
{
    return (1000 * count_of(victims, 'm') + 1999 * count_of(victims, 'k')) * 2 + by_king;
}

static long argentinian(bool by_king, const char *victims)
{
    return ((long)strlen(victims) * 2 + by_king) * 32 + count_of(victims, 'k');
}

#define SIX "124689"
#define EIGHT "12346789"

/* Breakthrough is missing only because it has no play with kings. */
static const reference_rules all_rules[] = {
    { "international", "79", "1379", "1379", "1379", .kings_fly = true },
    { "brazilian", "79", "1379", "1379", "1379", .kings_fly = true },
    { "canadian", "79", "1379", "1379", "1379", .kings_fly = true },
    { "antidraughts", "79", "1379", "1379", "1379", .kings_fly = true },
    { "killer", "79", "1379", "1379", "1379", .kings_fly = true, .stop_behind_a_king = true },
    { "frisian", "79", EIGHT, "1379", EIGHT, .kings_fly = true, .value = frisian },
    { "frysk", "79", EIGHT, "1379", EIGHT, .kings_fly = true, .value = frisian },
    { "russian", "79", "1379", "1379", "1379", .kings_fly = true, .free_choice = true,
      .crown_on_the_way = true },
    { "pool", "79", "1379", "1379", "1379", .kings_fly = true, .free_choice = true },
    { "english", "79", "79", "1379", "1379", .free_choice = true },
    { "italian", "79", "79", "1379", "1379", .men_spare_kings = true, .value = italian },
    { "spanish", "79", "79", "1379", "1379", .kings_fly = true, .value = spanish },
    { "czech", "79", "79", "1379", "1379", .kings_fly = true, .value = czech },
    { "thai", "79", "79", "1379", "1379", .kings_fly = true, .lift_at_once = true,
      .free_choice = true, .land_right_behind = true },
    { "turkish", "468", "468", "2468", "2468", .kings_fly = true, .lift_at_once = true },
    { "armenian", "46789", "468", EIGHT, "2468", .kings_fly = true, .lift_at_once = true },
    { "dameo", "789", "2468", EIGHT, "2468", .kings_fly = true, .lines_advance = true },
    { "portuguese", "79", "79", "1379", "1379", .kings_fly = true, .value = spanish },
    { "spantsiretti", "79", "1379", "1379", "1379", .kings_fly = true, .free_choice = true,
      .crown_on_the_way = true },
    { "poddavki", "79", "1379", "1379", "1379", .kings_fly = true, .free_choice = true,
      .crown_on_the_way = true },
    { "simple", "79", "1379", "1379", "1379", .kings_fly = true, .free_choice = true,
      .never_crowns = true },
    { "diagonal", "79", "1379", "1379", "1379", .kings_fly = true, .free_choice = true,
      .crown_on_the_way = true },
    { "giveaway-english", "79", "79", "1379", "1379", .free_choice = true },
    { "jamaican", "79", "1379", "1379", "1379", .kings_fly = true, .free_choice = true },
    { "tanzanian", "79", "79", "1379", "1379", .kings_fly = true, .free_choice = true },
    { "slovak", "79", "79", "1379", "1379", .kings_fly = true, .value = czech },
    { "moroccan", "79", "79", "1379", "1379", .kings_fly = true },
    { "argentinian", "79", "79", "1379", "1379", .kings_fly = true, .land_right_behind = true,
      .value = argentinian },
    { "nigerian", "79", "1379", "1379", "1379", .kings_fly = true, .free_choice = true },
    { "sri-lankan", "79", "1379", "1379", "1379", .kings_fly = true },
    { "malaysian", "79", "79", "1379", "1379", .kings_fly = true },
    { "dumm", "79", "1379", "1379", "1379", .kings_fly = true },
    { "kids", "79", "1379", "1379", "1379", .kings_fly = true },
    { "croda", "789", "2468", "2468", "2468", .kings_fly = true },
    { "gothic", "79", "46789", EIGHT, EIGHT },
    { "hexdame", "689", SIX, SIX, SIX, .kings_fly = true, .skewed = true },
    { "zamma", "789", EIGHT, EIGHT, EIGHT, .kings_fly = true, .alquerque = true },
    { "srand", "789", EIGHT, EIGHT, EIGHT, .kings_fly = true, .alquerque = true,
      .lift_at_once = true },
    /* From fixtures/restated.lua. */
    { "italian-data", "79", "79", "1379", "1379", .men_spare_kings = true, .value = italian },
    { "italian-hooks", "79", "79", "1379", "1379", .men_spare_kings = true, .value = italian },
    { "killer-hook", "79", "1379", "1379", "1379", .kings_fly = true, .stop_behind_a_king = true },
    { "dameo-hook", "789", "2468", EIGHT, "2468", .kings_fly = true, .lines_advance = true },
    { "optional", "79", "1379", "1379", "1379", .kings_fly = true, .may_decline = true },
};

static dama_position scatter(const dama_topology *topology, uint64_t *random)
{
    dama_position position = { .turn = (dama_side)random_below(random, 2) };
    bool men_to_move = random_below(random, 4) == 0; /* which have paths of their own in the kit */
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        size_t pieces = 1 + random_below(random, side == position.turn ? 8 : 16);
        while (pieces--) {
            int cell = topology->order[random_below(random, (size_t)topology->count)];
            if (dama_set_has(dama_occupied(&position), cell))
                continue;
            position.pieces[side] = dama_set_with(position.pieces[side], cell);
            if ((random_below(random, 5) < 2 && !(men_to_move && side == position.turn)) ||
                dama_set_has(topology->far_row[side], cell))
                position.kings = dama_set_with(position.kings, cell);
        }
    }
    return position;
}

static bool same_moves(const dama_move_list *a, const dama_move_list *b)
{
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++)
        same = dama_turn_allows(&(dama_turn){ .legal = *b }, &a->moves[i]);
    return same;
}

static bool agrees(const dama_variant *variant, dama_generator *generate,
                   const dama_position *position, const dama_move_list *expected)
{
    dama_move_list got = { 0 };
    bool same =
        dama_move_list_fill(&got, generate, variant, position) && same_moves(expected, &got);
    dama_move_list_free(&got);
    return same;
}

/* `twin` has the same rules, given to the kit at run time. Returns how many pieces are taken. */
static int compare(const reference_rules *rules, const dama_variant *variant,
                   const dama_variant *twin, const dama_position *position)
{
    dama_move_list expected = { 0 };
    reference_moves(rules, variant->topology, position, &expected);
    dama_move_list captures = expected; /* which come last */
    while (captures.count && !dama_set_any(captures.moves->captured))
        captures = (dama_move_list){ captures.moves + 1, captures.count - 1 };
    int taken = captures.count ? dama_set_count(captures.moves->captured) : 0;

    dama_variant copy = *variant, *portable = &copy;
    portable->modern = false;
    const char *culprit = NULL;
    if (!agrees(variant, variant->legal_moves, position, &expected))
        culprit = "legal_moves";
    else if (variant->must_capture(variant, position, position->turn) !=
             (taken > 0 && captures.count == expected.count))
        culprit = "must_capture";
    else if (!agrees(portable, portable->legal_moves, position, &expected) ||
             portable->count_moves(portable, position) != expected.count)
        culprit = "the portable generator";
    else if (variant->count_moves(variant, position) != expected.count)
        culprit = "count_moves";
    else if (!agrees(variant, dama_kit_long_captures, position, &captures))
        culprit = "dama_kit_long_captures";
    else if (!agrees(twin, twin->legal_moves, position, &expected) ||
             twin->count_moves(twin, position) != expected.count)
        culprit = "the run-time generator";
    if (culprit)
        cr_assert_fail("%s: %s differs in %s", rules->variant, culprit,
                       dama_fen_write(variant, position).text);
    dama_move_list_free(&expected);
    return taken;
}

Test(reference, agrees_on_random_positions)
{
    scratch_folder();
    dama_error err = { "" };
    dama_setup *setup = dama_setup_load(
        &(dama_setup_options){
            .configs = (const char *[]){ SOURCE_DIR "/tests/fixtures/restated.lua", NULL } },
        &err);
    cr_assert_not_null(setup, "%s", err.message);
    for (const reference_rules *rules = all_rules; rules < all_rules + COUNT_OF(all_rules);
         rules++) {
        const dama_variant *variant = dama_setup_variant(setup, rules->variant, NULL);
        dama_variant twin = *variant;
        dama_kit_bind(&twin, variant->rules);

        uint64_t random = 2026;
        size_t quiet = 0, long_captures = 0;
        for (int i = 0; i < POSITIONS; i++) {
            dama_position position = scatter(variant->topology, &random);
            int taken = compare(rules, variant, &twin, &position);
            quiet += taken == 0;
            long_captures += taken >= 3;
        }
        cr_expect(quiet > 100 && long_captures > 10, "%s: only %zu quiet and %zu long",
                  rules->variant, quiet, long_captures);
    }
    dama_setup_free(setup);
}
