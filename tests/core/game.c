#include "support/testing.h"

TestSuite(game, .timeout = 60);

Test(game, steps_back_and_forth_until_a_new_move_is_played)
{
    dama_game *game = game_of(variant_named("international"), DAMA_STANDARD, "W:W32:B19");
    play_moves(game, "32-28 19-24");
    cr_assert(dama_game_seek(game, 0));
    cr_expect_str_eq(fen_of(game).text, "W:W32:B19");
    cr_assert(dama_game_seek(game, 2));
    cr_expect_str_eq(fen_of(game).text, "W:W28:B24");
    cr_expect_not(dama_game_seek(game, 3));

    cr_assert(dama_game_seek(game, 0));
    play_moves(game, "32-27");
    cr_expect_eq(dama_game_length(game), 1);
}

Test(game, refuses_an_illegal_move_and_any_after_a_win)
{
    dama_game *game = game_of(variant_named("international"), DAMA_STANDARD, "W:W32:B19");
    dama_move move = move_of(dama_game_turn(game), "32-28"), crowned = move;
    crowned.crowns = true;
    cr_expect_not(dama_game_play(game, &crowned, NULL));
    dama_game_conclude(game, dama_win_for(DAMA_BLACK, DAMA_RESIGNATION));
    cr_expect_not(dama_game_play(game, &move, NULL));
    cr_expect_eq(dama_game_length(game), 0);
}

Test(game, can_be_replayed_past_a_draw)
{
    dama_game *game = game_of(variant_named("turkish"), DAMA_TOURNAMENT, "W:Wa2:Bh7");
    cr_assert_eq(dama_game_outcome(game).result, DAMA_DRAW);
    play_moves(game, "a2-a3");
    cr_expect_str_eq(fen_of(game).text, "B:Wa3:Bh7");
}

Test(game, a_copy_made_at_any_ply_has_the_same_ending)
{
    static const struct {
        const char *rule, *fen, *moves;
        bool resigned;
        dama_result result;
    } rows[] = {
        { "unfinished", "W:W32:B19", "32-28", false, DAMA_ONGOING },
        { "resigned", "W:W32:B19", "32-28", true, DAMA_WHITE_WINS },
        { "stuck", "W:W46,47:B36", "46-41", false, DAMA_WHITE_WINS },
        { "stuck from the start", "B:W41,47:B36", "", false, DAMA_WHITE_WINS },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_game *game = game_of(variant_named("international"), DAMA_STANDARD, rows[i].fen);
        play_moves(game, rows[i].moves);
        if (rows[i].resigned)
            dama_game_conclude(game, dama_win_for(DAMA_WHITE, DAMA_RESIGNATION));
        cr_assert(dama_game_seek(game, 0));
        dama_game *copy = dama_game_copy(game);
        cr_assert(dama_game_seek(copy, dama_game_length(copy)));
        cr_expect_eq(dama_game_outcome(copy).result, rows[i].result, "%s", rows[i].rule);
        dama_game_free(copy);
    }
}

Test(game, a_copy_goes_its_own_way)
{
    dama_game *game = game_of(variant_named("international"), DAMA_STANDARD, "W:W32:B19");
    play_moves(game, "32-28");
    dama_game *copy = dama_game_copy(game);
    play_moves(copy, "19-23");
    cr_expect_eq(dama_game_length(copy), 2);
    cr_expect_str_eq(fen_of(game).text, "B:W28:B19");
    dama_game_free(copy);
}

Test(game, the_hash_depends_on_every_part_of_a_position)
{
    dama_position position = variant_named("turkish")->start;
    uint64_t hash = dama_position_hash(&position);
    uint64_t *words[] = { &position.pieces[0].low, &position.pieces[0].high,
                          &position.pieces[1].low, &position.pieces[1].high,
                          &position.kings.low,     &position.kings.high,
                          &position.word };
    for (size_t i = 0; i < 64 * COUNT_OF(words); i++) {
        *words[i / 64] ^= UINT64_C(1) << i % 64;
        cr_expect_neq(dama_position_hash(&position), hash, "bit %zu", i);
        *words[i / 64] ^= UINT64_C(1) << i % 64;
    }
    position.turn = DAMA_BLACK;
    cr_expect_neq(dama_position_hash(&position), hash);
}
