/* Dama as a library: load a variant, play a move, and let the computer answer.
 *
 *     cc -o embed embed.c $(pkg-config --cflags --libs dama)
 *     ./embed turkish e3-e4
 */
#include <dama/setup.h>

#include <stdio.h>

static bool play(dama_game *game, dama_engine *engine, const char *typed, dama_error *err)
{
    dama_move move;
    dama_line best;
    if (!dama_move_read(dama_game_turn(game), typed, &move, err) ||
        !dama_game_play(game, &move, err) || !dama_engine_search(engine, game, NULL, &best, err))
        return false;
    printf("%s scores %d\n", dama_move_write(dama_game_turn(game), best.moves).text, best.score);
    return true;
}

int main(int argc, char **argv)
{
    dama_error err = { "out of memory" }; /* why the calls that take no error fail */
    dama_setup *setup = dama_setup_load(NULL, &err);
    const char *name = argc > 1 ? argv[1] : NULL, *typed = argc > 2 ? argv[2] : "32-28";
    const dama_variant *variant = setup ? dama_setup_variant(setup, name, &err) : NULL;
    const dama_level *level = variant ? dama_setup_level(setup, variant, "hard", &err) : NULL;
    dama_game *game = level ? dama_game_new(variant, DAMA_STANDARD, NULL) : NULL;
    dama_engine *engine = game ? dama_engine_new(variant, level) : NULL;

    bool done = engine && play(game, engine, typed, &err);
    if (!done)
        fprintf(stderr, "%s\n", err.message);
    dama_engine_free(engine);
    dama_game_free(game);
    dama_setup_free(setup);
    return !done;
}
