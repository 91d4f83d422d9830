/* Frisian's limit on king moves, which lives in the position's word. */
#include "support/testing.h"

TestSuite(frisian, .timeout = 60);

Test(frisian, counts_quiet_moves_of_one_king)
{
    static const struct {
        const char *rule, *fen, *moves, *after;
    } rows[] = {
        { "each side has its count", "W:WK47,45:BK3,6", "47-41 3-8 41-47",
          "B:W45,K47:B6,K8:W47+2,B8+1" },
        { "another king starts afresh", "W:WK47,K50,45:B6:W47+3", "50-44",
          "B:WK44,45,K47:B6:W44+1" },
        { "a man's move clears it", "W:WK47,45:B6:W47+3", "45-40", "B:W40,K47:B6" },
        { "so does a capture", "W:WK46,45:B6,10:W46+2", "46x5", "B:WK5,45:B6" },
        { "crowning is not counted", "W:W7,45:B30", "7-1", "B:WK1,45:B30" },
        { "with no man there is no count", "W:WK47:B6", "47-41", "B:WK41:B6" },
        { "losing the last man ends it", "B:WK47,11:B6:W47+3", "6x17", "W:WK47:B17" },
        { "so does losing the king", "B:WK11,45:B6:W11+3", "6x17", "W:W45:B17" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_game *game = game_of(variant_named("frisian"), DAMA_STANDARD, rows[i].fen);
        play_moves(game, rows[i].moves);
        dama_text got = fen_of(game);
        cr_expect_str_eq(got.text, rows[i].after, "%s: got %s", rows[i].rule, got.text);
    }
}

Test(frisian, the_fourth_move_is_refused_in_frysk_too)
{
    dama_game *game = game_of(variant_named("frysk"), DAMA_STANDARD, "W:WK47,45:B1,2");
    play_moves(game, "47-42 1-6 42-47 2-7 47-42 6-11");
    cr_expect_eq(dama_game_turn(game)->legal.count, 1, "%s", fen_of(game).text);
}

Test(frisian, the_count_is_part_of_the_hash)
{
    const dama_variant *variant = variant_named("frisian");
    dama_position twice = position_of(variant, "W:WK47,45:B6:W47+2");
    dama_position thrice = position_of(variant, "w:wk47,45:b6:w47+3.");
    cr_expect_neq(dama_position_hash(&twice), dama_position_hash(&thrice));
}

Test(frisian, a_count_that_cannot_be_is_refused)
{
    static const char *const rows[] = { "W:WK47,45:B6:W47+4",       "W:WK47,45:B6:W45+1",
                                        "W:WK47:B6:W47+1",          "W:WK47,45:B6:W47",
                                        "W:WK47,45:B6:W47+1,W47+2", "W:WK47,45:B6:x" };
    dama_position position;
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        cr_expect_not(dama_fen_read(variant_named("frisian"), rows[i], &position, NULL), "%s",
                      rows[i]);
}
