/* A FEN. Settings: the variant, and "search" to have the computer play from it too. */
#include "../checks.h"

enum {
    PLIES = 2
};

void fuzz_fen(input *in)
{
    const dama_variant *variant = input_variant(in);
    if (!variant)
        return;

    dama_error err = { "" };
    dama_position position = variant->start;
    bool read = dama_fen_read(variant, in->text, &position, &err);
    if (!read) {
        REQUIRE(dama_position_equal(&position, &variant->start), "%s", err.message);
        REQUIRE(strlen(err.message) > strlen("bad FEN: "), "%s", err.message);
        REQUIRE(!dama_fen_read(variant, in->text, &position, NULL), "%s", err.message);
        return;
    }

    check_position(variant, &position);
    dama_game *game = dama_game_new(variant, DAMA_TOURNAMENT, &position);
    REQUIRE(game, "out of memory");
    if (input_says(in, "search"))
        check_search(game, NULL, NULL);
    check_play(game, PLIES, &in->random);
    dama_game_free(game);
}
