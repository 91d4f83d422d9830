#include "tool.h"

#include <dama/fen.h>

static bool list_moves(const task *t, const dama_turn *turn, const void *context)
{
    (void)context;
    const dama_variant *variant = turn->variant;
    const char *given = option_text(t->options, "fen");
    dama_text fen = dama_fen_write(variant, &turn->position);
    json_t *moves = t->json ? json_array() : NULL;

    if (!t->json && given && given[0] == '-')
        printf("# %s\n", fen.text);
    for (size_t i = 0; i < turn->legal.count; i++) {
        dama_position after = dama_play(variant, &turn->position, &turn->legal.moves[i]);
        dama_text move = dama_move_write(turn, &turn->legal.moves[i]);
        if (t->json)
            json_array_append_new(moves, json_pack("{ss ss}", "move", move.text, "fen",
                                                   dama_fen_write(variant, &after).text));
        else
            puts(move.text);
    }
    if (t->json)
        print_json(json_pack("{ss so}", "fen", fen.text, "moves", moves));
    return true;
}

static bool run(const task *t)
{
    return task_each_position(t, list_moves, NULL);
}

static const flag flags[] = {
    VARIANT_FLAG, RULES_FLAG("standard"), POSITIONS_FLAG, JSON_FLAG, { 0 },
};

const tool moves_tool = {
    "moves", "", "List the legal moves of a position", flags, run,
};
