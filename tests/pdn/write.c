#include "support/testing.h"

#include "shared/pdn/write.h"

static dama_text pdn_of(const dama_game *game, const char *white)
{
    game_tree *record = tree_of_game(game);
    tags_set(&record->tags, "White", white);
    char *written = pdn_write_text(record);
    dama_text text = text_of("%s", written);
    free(written);
    tree_free(record);
    return text;
}

Test(pdn_writing, a_game_has_its_tags_and_numbered_moves)
{
    dama_game *game = game_of(variant_named("international"), DAMA_STANDARD, NULL);
    play_moves(game, "32-28 19-23 28x19");
    dama_text text = pdn_of(game, "say \"a\\b\"\n");
    cr_expect_str_eq(text.text, "[White \"say \\\"a\\\\b\\\"&#10;\"]\n"
                                "[Result \"*\"]\n"
                                "[GameType \"20,W,10,10,N2,0\"]\n"
                                "[Variant \"international\"]\n"
                                "[PlyCount \"3\"]\n\n"
                                "1. 32-28 19-23 2. 28x19 *\n\n");
}

Test(pdn_writing, follows_the_position_and_the_variant)
{
    static const struct {
        const char *variant, *fen, *moves, *expected;
    } rows[] = {
        { "international", "B:W32:B19", "19-23 32-28", "[FEN \"B:W32:B19\"]" },
        { "international", "B:W32:B19", "19-23 32-28", "\n1... 19-23 2. 32-28 *" },
        { "international", "W:WK25:B14,21,27,42", "25x3x48", "1. 25x3x26x48 *" },
        { "international", "W:W32:B28,19", "32x14", "1. 32x14 *" },
        { "international", "W:W32:B28", "32x23", "[Result \"2-0\"]" },
        { "turkish", "B:Wd4:Bd5", "d5xd3", "[Result \"0-1\"]" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_game *game = game_of(variant_named(rows[i].variant), DAMA_STANDARD, rows[i].fen);
        play_moves(game, rows[i].moves);
        dama_text text = pdn_of(game, NULL);
        expect_contains(text.text, rows[i].expected);
    }
}

Test(pdn, the_first_movers_score_comes_first)
{
    cr_expect_str_eq(pdn_result(variant_named("english"), DAMA_BLACK_WINS), "1-0");
    cr_expect_str_eq(pdn_result(variant_named("russian"), DAMA_BLACK_WINS), "0-1");
}
