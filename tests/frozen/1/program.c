/* Calls every function that is meant for a program, and prints what it gets.
 * Its arguments are the frozen config and the frozen module. */
#include <dama/fen.h>
#include <dama/setup.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool done, const dama_error *err)
{
    if (!done) {
        fprintf(stderr, "%s\n", err->message);
        exit(1);
    }
}

static void show_setup(const dama_setup *setup, const dama_variant *variant)
{
    const dama_variant *other = NULL;
    const char *name = NULL;
    for (size_t i = 0; (other = dama_setup_variant_at(setup, i)); i++)
        if (other == variant)
            printf("listed: %s\n", other->name);
    for (size_t i = 0; (name = dama_setup_level_name(setup, variant, i)); i++)
        if (strncmp(name, "old-", 4) == 0)
            printf("level: %s\n", name);
    printf("note: %s\n", dama_setup_note(setup, 0));
}

static void show_module(const char *path, dama_error *err)
{
    dama_variant *variant = dama_variant_load(path, err);
    require(variant != NULL, err);
    const dama_topology *topology = variant->topology;
    const char *text = "b2";
    int cell = dama_square_read(topology, &text, err);
    printf("module: %s, %d squares, b2 to %s is direction %d\n",
           dama_variant_help(variant, "tr_TR")->title, topology->count,
           topology->square[topology->cell_at[6][6]].name,
           dama_direction_to(topology, cell, topology->cell_at[6][6]));
    dama_variant_free(variant);
}

static void count_report(void *context, const dama_line *line)
{
    *(int *)context += line->rank == 2;
}

static bool never(void *context)
{
    (void)context;
    return false;
}

static dama_move search(const dama_game *game, const dama_level *level, dama_error *err)
{
    int second_lines = 0;
    dama_request request = { .seed = 1,
                             .analyse = true,
                             .lines = 2,
                             .limits =
                                 &(dama_limits){ .depth = 6, .nodes = 1000000, .seconds = 60 },
                             .interrupted = never,
                             .report = count_report,
                             .context = &second_lines };
    dama_engine *engine = dama_engine_new(dama_game_variant(game), level);
    dama_line best;
    require(engine && dama_engine_search(engine, game, &request, &best, err), err);
    printf("search: %s wins in %d, with %s lines\n",
           dama_move_write(dama_game_turn(game), best.moves).text, DAMA_WIN - best.score,
           second_lines ? "two" : "too few");
    dama_engine_free(engine);
    return best.moves[0];
}

static void capture(dama_game *game, const char *text, dama_error *err)
{
    const dama_turn *turn = dama_game_turn(game);
    dama_route route = { 0 };
    dama_move move;
    require(dama_move_read(turn, text, &move, err) && dama_route_complete(turn, &move, &route),
            err);
    dama_position after = dama_play(turn->variant, &turn->position, &move);
    printf("capture: one of %zu, in %d legs, to %s\n", turn->legal.count, route.length,
           dama_fen_write(turn->variant, &after).text);
    require(dama_game_play(game, &move, err), err);
}

static void look_back(const dama_game *game, dama_error *err)
{
    dama_game *copy = dama_game_copy(game);
    require(copy && dama_game_seek(copy, 1), err);
    printf("copy: ply %zu of %zu, rule set %d, from %s\n", dama_game_ply(copy),
           dama_game_length(copy), dama_game_rule_set(copy),
           dama_fen_write(dama_game_variant(copy), &dama_game_at(copy, 0)->position).text);
    dama_game_conclude(copy, dama_win_for(DAMA_BLACK, DAMA_RESIGNATION));
    printf("outcomes: %d for reason %d, and %d for reason %d\n", dama_game_outcome(game).result,
           dama_game_outcome(game).reason, dama_game_outcome(copy).result,
           dama_game_outcome(copy).reason);
    dama_game_free(copy);
}

int main(int argc, char **argv)
{
    dama_error err = { "" };
    require(argc == 3 || dama_fail(&err, "usage: %s CONFIG MODULE", argv[0]), &err);
    dama_setup_options options = { .skip_user_config = true,
                                   .configs = (const char *const[]){ argv[1], NULL } };
    dama_setup *setup = dama_setup_load(&options, &err);
    require(setup != NULL, &err);
    const dama_variant *variant = dama_setup_variant(setup, "international", &err);
    const dama_level *level = variant ? dama_setup_level(setup, variant, "old-club", &err) : NULL;
    dama_position start;
    require(level && dama_fen_read(variant, "W:W32,38,42:B22,24", &start, &err), &err);
    show_setup(setup, variant);
    show_module(argv[2], &err);

    dama_game *game = dama_game_new(variant, DAMA_TOURNAMENT, &start);
    require(game != NULL, &err);
    dama_move move = search(game, level, &err);
    require(dama_game_play(game, &move, &err), &err);
    capture(game, "22x33", &err);
    capture(game, "38x20", &err);
    look_back(game, &err);
    dama_game_free(game);
    dama_setup_free(setup);
    return 0;
}
