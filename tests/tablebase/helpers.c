#include "helpers.h"

#include "support/random.h"

#include <limits.h>

enum {
    LONGEST_GAME = 400
};

const dama_variant *variant_with(const char *fields)
{
    dama_error err = { "" };
    dama_setup *setup = setup_with(text_of("dama.variant('mine', { %s })", fields).text, &err);
    const dama_variant *variant = setup ? dama_setup_variant(setup, "mine", &err) : NULL;
    cr_assert_not_null(variant, "%s: %s", fields, err.message);
    return variant;
}

dama_tablebase *tables_of(const dama_variant *variant)
{
    dama_tablebase *tables = dama_tablebase_new(variant, 0, scratch_folder());
    cr_assert_not_null(tables);
    return tables;
}

dama_tablebase *tables_built(const dama_variant *variant, dama_build build)
{
    dama_tablebase *tables = tables_of(variant);
    dama_error err = { "" };
    cr_assert(dama_tablebase_build(tables, &build, &err), "%s", err.message);
    return tables;
}

dama_verdict verdict_on(dama_tablebase *tables, const dama_variant *variant, dama_rule_set rule_set,
                        const char *fen)
{
    return dama_tablebase_probe(tables, game_of(variant, rule_set, fen), NULL);
}

dama_position random_position(const dama_variant *variant, int pieces, uint64_t *random)
{
    const dama_topology *topology = variant->topology;
    dama_position position = { .turn = (dama_side)random_below(random, 2) };
    for (int placed = 0; placed < pieces;) {
        int cell = topology->order[random_below(random, (size_t)topology->count)];
        size_t side = placed < 2 ? (size_t)placed : random_below(random, 2);
        if (dama_set_has(dama_occupied(&position), cell))
            continue;
        position.pieces[side] = dama_set_with(position.pieces[side], cell);
        if (random_below(random, 2) || dama_set_has(topology->far_row[side], cell))
            position.kings = dama_set_with(position.kings, cell);
        placed++;
    }
    return position;
}

void play_at_random(dama_game *game, uint64_t *random)
{
    const dama_move_list *legal = &dama_game_turn(game)->legal;
    dama_move move = legal->moves[random_below(random, legal->count)];
    if (!dama_game_play(game, &move, NULL))
        cr_assert_fail("cannot play on from %s", fen_of(game).text);
}

dama_line line_by(dama_tablebase *tables, const dama_game *game, dama_request request)
{
    dama_level level = { .limits.nodes = 200, .hash_megabytes = 1, .tablebase = tables };
    for (dama_owner owner = DAMA_OWN; owner <= DAMA_OPPOSING; owner++) {
        level.weights.terms[owner][DAMA_TERM_MAN] = 100;
        level.weights.terms[owner][DAMA_TERM_KING] = 300;
    }
    dama_engine *engine = dama_engine_new(dama_game_variant(game), &level);
    dama_error err = { "" };
    dama_line line;
    if (!dama_engine_search(engine, game, &request, &line, &err))
        cr_assert_fail("%s: %s", fen_of(game).text, err.message);
    dama_engine_free(engine);
    return line;
}

dama_verdict probe(dama_tablebase *tables, const dama_game *game)
{
    return dama_tablebase_probe(tables, game, NULL);
}

bool goes_on(const dama_game *game)
{
    return dama_game_outcome(game).result == DAMA_ONGOING;
}

void keep_line(void *lines, const dama_line *line)
{
    ((dama_line *)lines)[line->rank - 1] = *line;
}

void play_by(dama_tablebase *tables, dama_game *game)
{
    dama_line line = line_by(tables, game, (dama_request){ 0 });
    dama_game_play(game, &line.moves[0], NULL);
}

void resist(dama_tablebase *tables, dama_game *game)
{
    size_t ply = dama_game_ply(game), best = 0;
    int longest = -1;
    for (size_t i = 0; i < dama_game_turn(game)->legal.count; i++) {
        dama_move move = dama_game_turn(game)->legal.moves[i];
        int plies = 0;
        dama_game_play(game, &move, NULL);
        if (dama_tablebase_probe(tables, game, &plies) != DAMA_WON)
            plies = INT_MAX;
        if (plies > longest)
            longest = plies, best = i;
        dama_game_seek(game, ply);
    }
    dama_move move = dama_game_turn(game)->legal.moves[best];
    dama_game_play(game, &move, NULL);
}

void expect_a_win(dama_tablebase *tables, dama_game *game, uint64_t *random)
{
    dama_text start = fen_of(game);
    dama_side winner = dama_game_turn(game)->position.turn;
    while (goes_on(game) && dama_game_ply(game) < LONGEST_GAME) {
        if (dama_game_turn(game)->position.turn == winner)
            play_by(tables, game);
        else if (random)
            play_at_random(game, random);
        else
            resist(tables, game);
    }
    cr_expect_eq(dama_game_outcome(game).result, dama_win_for(winner, DAMA_NO_REASON).result,
                 "%s came to %s", start.text, fen_of(game).text);
}
