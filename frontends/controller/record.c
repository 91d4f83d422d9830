#include "record.h"

#include <dama/fen.h>

#include <stdio.h>
#include <stdlib.h>

recorded_move record_move(const dama_game *game, size_t ply)
{
    const dama_variant *variant = dama_game_variant(game);
    const dama_move *move = &dama_game_at(game, ply)->move;
    size_t slot = ply - 1 + (dama_game_at(game, 0)->position.turn != variant->start.turn);
    recorded_move recorded = { .number = slot / 2 + 1, .opens = slot % 2 == 0 };

    dama_turn turn = { 0 };
    dama_turn_set(&turn, variant, &dama_game_at(game, ply - 1)->position);
    recorded.text = dama_move_write(&turn, move);
    dama_route_complete(&turn, move, &recorded.route);
    dama_turn_free(&turn);
    return recorded;
}

char *record_write(const dama_game *game)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;

    for (size_t ply = 1; ply <= dama_game_length(game); ply++) {
        recorded_move move = record_move(game, ply);
        if (ply == 1)
            fprintf(out, move.opens ? "%zu." : "%zu...", move.number);
        else if (move.opens)
            fprintf(out, " %zu.", move.number);
        fprintf(out, " %s", move.text.text);
    }
    if (fclose(out) == 0)
        return text;
    free(text);
    return NULL;
}

bool record_diagram(const dama_variant *variant, const dama_passage *passage,
                    dama_position *position, dama_route *route)
{
    if (!passage->fen || !dama_fen_read(variant, passage->fen, position, NULL))
        return false;

    dama_path path;
    dama_turn turn = { 0 };
    dama_move_list matches = { 0 };
    *route = (dama_route){ 0 };
    if (passage->move && dama_path_read(variant->topology, passage->move, &path, NULL) &&
        dama_turn_set(&turn, variant, position) && dama_turn_match(&turn, &path, &matches) &&
        matches.count)
        dama_route_complete(&turn, matches.moves, route);
    dama_move_list_free(&matches);
    dama_turn_free(&turn);
    return true;
}
