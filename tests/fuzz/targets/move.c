/* Move text: a FEN or an empty line, and then a line for each move. Settings: the variant. */
#include "../checks.h"

#include "native/protocols/hub_message.h"
#include "shared/text/movetext.h"

#include <dama/private/notation.h>

static char *next_line(char **text)
{
    char *line = *text, *end = line + strcspn(line, "\n");
    *text = end + (*end != '\0');
    *end = '\0';
    return line;
}

static void check_matches(const dama_turn *turn, const dama_path *path, const char *text)
{
    dama_move_list matches = { 0 };
    for (dama_fit fit = DAMA_FIT_WHOLE; fit < DAMA_FIT_NONE && !matches.count; fit++)
        REQUIRE(dama_turn_fits(turn, &(dama_placed_move){ *path, -1 }, fit, &matches),
                "out of memory");
    for (size_t i = 0; i < matches.count; i++) {
        const dama_move *move = &matches.moves[i];
        REQUIRE(move->from == path->cells[0], "%s", text);
        REQUIRE(path->count == 1 || move->to == path->cells[path->count - 1] ||
                    dama_set_has(move->captured, path->cells[path->count - 1]),
                "%s", text);
    }
    if (!matches.count) {
        dama_refusal refusal = dama_turn_explain(turn, path);
        REQUIRE(refusal.cell >= 0 && refusal.cell < DAMA_MAX_CELLS &&
                    dama_set_has(turn->variant->topology->cells, refusal.cell),
                "%s is refused at cell %d", text, refusal.cell);
    }
    dama_move_list_free(&matches);
}

static void check_path(const dama_turn *turn, const char *text)
{
    const dama_topology *topology = turn->variant->topology;
    dama_path path;
    if (!dama_path_read(topology, text, &path, NULL))
        return;
    REQUIRE(path.count >= 1, "%s", text);
    for (int i = 0; i < path.count; i++)
        REQUIRE(path.cells[i] < DAMA_MAX_CELLS && dama_set_has(topology->cells, path.cells[i]),
                "%s", text);
    check_matches(turn, &path, text);
}

/* Plays the text if it is a move, as a player types one or as Hub sends it. */
static void try_move(dama_turn *turn, const char *text)
{
    dama_error typed = { "" }, sent = { "" };
    dama_move move;
    if (movetext_read_move(turn, text, &move, &typed) || hub_move_read(turn, text, &move, &sent)) {
        REQUIRE(dama_turn_allows(turn, &move), "%s", text);
        check_move(turn, &move);
        REQUIRE(dama_turn_play(turn, &move), "out of memory");
    } else {
        REQUIRE(typed.message[0] && sent.message[0], "%s", text);
    }
}

void fuzz_move(input *in)
{
    const dama_variant *variant = input_variant(in);
    if (!variant)
        return;

    char *rest = in->text;
    dama_position start = variant->start;
    dama_turn turn = { 0 };
    dama_move_list line = { 0 };
    dama_fen_read(variant, next_line(&rest), &start, NULL);
    REQUIRE(dama_turn_set(&turn, variant, &start), "out of memory");
    while (*rest) {
        const char *text = next_line(&rest);
        check_path(&turn, text);
        movetext_read_line(&turn, text, &line, NULL);
        try_move(&turn, text);
    }
    dama_move_list_free(&line);
    dama_turn_free(&turn);
}
