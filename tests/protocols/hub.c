#include "support/testing.h"

#include "native/protocols/hub_message.h"

#include "support/random.h"

#include <dama/private/turn.h>

Test(hub_text, a_line_has_values_quoted_values_and_flags)
{
    char text[] = "  go\tthink a=1 b=\"x = y\"  c=\"\" d = 4 e= \"5\" f =6 last g=\r";
    hub_line line;
    cr_assert(hub_line_read(text, &line, NULL));
    cr_expect_str_eq(line.command, "go");
    cr_expect_eq(line.count, 9);
    cr_expect_str_eq(hub_argument(&line, "think"), "");
    cr_expect_str_eq(hub_argument(&line, "a"), "1");
    cr_expect_str_eq(hub_argument(&line, "b"), "x = y");
    cr_expect_str_eq(hub_argument(&line, "c"), "");
    cr_expect_str_eq(hub_argument(&line, "d"), "4");
    cr_expect_str_eq(hub_argument(&line, "e"), "5");
    cr_expect_str_eq(hub_argument(&line, "f"), "6");
    cr_expect_str_eq(hub_argument(&line, "g"), "");
    cr_expect_str_eq(hub_argument(&line, "last"), "");
    cr_expect_null(hub_argument(&line, "absent"));
}

Test(hub_text, a_bad_line_still_names_its_command)
{
    char unclosed[] = "pos moves=\"32-28";
    dama_text crowded = { "level" };
    dama_error err;
    hub_line line;

    cr_expect_not(hub_line_read(unclosed, &line, &err));
    cr_expect_str_eq(line.command, "pos");
    expect_contains(err.message, "moves has no closing quote");
    for (int i = 0; i <= HUB_MOST_ARGUMENTS; i++)
        g_strlcat(crowded.text, " x", sizeof crowded.text);
    cr_expect_not(hub_line_read(crowded.text, &line, &err));
    expect_contains(err.message, "more than 64 arguments");
}

Test(hub_text, a_position_runs_from_the_top_left)
{
    static const struct {
        const char *variant, *fen, *letters;
    } rows[] = {
        { "international", "B:W6,K50:BK1,45",
          "BBeeeeweeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeebeeeeW" },
        { "turkish", "W:Wa2,Kh1:BKa8,h7",
          "WBeeeeeeeeeeeeeebeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeweeeeeeeeeeeeeeW" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_variant *variant = variant_named(rows[i].variant);
        dama_position position = position_of(variant, rows[i].fen);
        dama_text written = letters_write(variant, &position, HUB_BLACK);
        cr_expect_str_eq(written.text, rows[i].letters);
    }
}

Test(hub_text, a_move_is_its_ends_and_then_its_victims)
{
    static const struct {
        const char *rule, *fen, *text, *read_as;
    } rows[] = {
        { "a step", NULL, "32-28", "32-28" },
        { "a capture", "W:W32:B28", "32x23x28", "32x23x28" },
        { "the ends alone", "W:W32:B28", "32x23", "32x23x28" },
        { "victims in any order", "W:W32:B28,19", "32x14x28x19", "32x14x19x28" },
        { "a wrong victim", "W:W32:B28", "32x23x27", "not a legal move" },
        { "too few victims", "W:W32:B28,19", "32x14x28", "not a legal move" },
        { "a step that is not legal", NULL, "32-23", "not a legal move" },
        { "a square alone", NULL, "32", "not a move" },
        { "a square off the board", NULL, "1-51", "not a move" },
        { "ends that fit two captures", "W:WK25:B14,21,27,42", "25x48", "several captures" },
        { "which their victims settle", "W:WK25:B14,21,27,42", "25x48x42x27x14", "25x48x14x27x42" },
    };
    const dama_variant *variant = variant_named("international");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_turn *turn = dama_game_turn(game_of(variant, DAMA_STANDARD, rows[i].fen));
        dama_move move;
        dama_error err;
        bool read = hub_move_read(turn, rows[i].text, &move, &err);
        g_autofree char *got = g_strdup(read ? hub_move_write(variant, &move).text : err.message);
        cr_expect(strstr(got, rows[i].read_as), "%s: got %s", rows[i].rule, got);
    }
}

static void expect_round_trip(const dama_turn *turn)
{
    const dama_variant *variant = turn->variant;
    dama_position read;
    cr_assert(letters_read(variant, letters_write(variant, &turn->position, HUB_BLACK).text,
                           HUB_BLACK, &read, NULL));
    read.word = turn->position.word;
    cr_assert(dama_position_equal(&read, &turn->position), "%s", variant->name);

    for (size_t i = 0; i < turn->legal.count; i++) {
        dama_move move, meant = turn->legal.moves[i];
        dama_text text = hub_move_write(variant, &meant);
        cr_assert(hub_move_read(turn, text.text, &move, NULL), "%s %s", variant->name, text.text);
        meant.crowns |= move.crowns;
        cr_assert(dama_move_equal(&move, &meant), "%s %s", variant->name, text.text);
    }
}

Test(hub_text, every_variant_survives_a_round_trip)
{
    const dama_setup *setup = shipped_setup();
    const dama_variant *variant;
    uint64_t random = 1;
    for (size_t i = 0; (variant = dama_setup_variant_at(setup, i)); i++) {
        dama_turn turn = { 0 };
        cr_assert(dama_turn_set(&turn, variant, &variant->start));
        for (int ply = 0; ply < 150 && turn.legal.count; ply++) {
            expect_round_trip(&turn);
            cr_assert(
                dama_turn_play(&turn, &turn.legal.moves[random_below(&random, turn.legal.count)]));
        }
        dama_turn_free(&turn);
    }
}
