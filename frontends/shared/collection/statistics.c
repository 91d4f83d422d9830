#include "statistics.h"

#include "shared/text/json.h"

#include "support/memory.h"

#include <dama/bitboard.h>

typedef struct tally {
    const dama_move *move;
    position_key after;
    json_int_t count, white, draw, black;
} tally;

static void count_game(tally *t, dama_result result)
{
    t->count++;
    t->white += result == DAMA_WHITE_WINS;
    t->draw += result == DAMA_DRAW;
    t->black += result == DAMA_BLACK_WINS;
}

static int commonest_first(const void *first, const void *second)
{
    const tally *a = first, *b = second;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->move > b->move) - (a->move < b->move);
}

static json_t *tally_view(const tally *t)
{
    return json_pack("{sI sI sI sI}", "count", t->count, "white", t->white, "draw", t->draw,
                     "black", t->black);
}

/* One for each legal move, for the caller to free. */
static tally *new_tallies(const dama_turn *turn)
{
    tally *moves = allocated(calloc(turn->legal.count + 1, sizeof *moves));
    for (size_t i = 0; i < turn->legal.count; i++) {
        dama_position after;
        dama_play_into(true, turn->variant, &turn->position, &turn->legal.moves[i], &after);
        moves[i] = (tally){ &turn->legal.moves[i], position_key_of(turn->variant, &after) };
    }
    return moves;
}

json_t *collection_statistics(const collection *c, const dama_turn *turn, size_t shown)
{
    position_key position = position_key_of(turn->variant, &turn->position);
    size_t legal = turn->legal.count;
    autofree tally *moves = new_tallies(turn);
    tally all = { 0 };
    json_t *games = json_array();
    for (size_t i = 0; i < c->count; i++) {
        const listed_game *game = &c->games[i];
        const position_key *found = listed_game_find(game, position);
        if (!found)
            continue;
        count_game(&all, game->result);
        if (json_array_size(games) < shown)
            json_array_append_new(games, listed_game_view(game, i + 1));
        size_t played = found + 1 < game->positions + game->position_count ? 0 : legal;
        while (played < legal && moves[played].after != found[1])
            played++;
        if (played < legal)
            count_game(&moves[played], game->result);
    }

    qsort(moves, legal, sizeof *moves, commonest_first);
    json_t *view = tally_view(&all), *rows = json_array();
    for (size_t i = 0; i < legal && moves[i].count; i++) {
        json_t *row = tally_view(&moves[i]);
        field_set(row, "move", json_string(dama_move_write(turn, moves[i].move).text));
        json_array_append_new(rows, row);
    }
    field_set(view, "moves", rows);
    field_set(view, "games", games);
    field_set(view, "more", json_boolean((size_t)all.count > shown));
    return view;
}
