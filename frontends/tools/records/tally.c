#include "tally.h"

#include "support/array.h"
#include "support/names.h"
#include "support/strbuf.h"

#include <dama/fen.h>

void tally_add(tally *sum, const pdn_entry *entry)
{
    variant_count wanted = { entry->tree->variant, entry->choice == PDN_GUESSED };
    sum->games++;
    sum->bad += !entry->legal;
    sum->plies += entry->legal ? entry->plies : 0;
    sum->has_guesses |= wanted.guessed;

    size_t i = 0;
    while (i < sum->count && (sum->variants[i].variant != wanted.variant ||
                              sum->variants[i].guessed != wanted.guessed))
        i++;
    if (i == sum->count)
        ARRAY_PUSH(sum->variants, sum->count, sum->capacity) = wanted;
    sum->variants[i].games++;
}

void tally_print(FILE *out, const tally *sum, const input *in)
{
    fprintf(out, "%s: %zu %s, %zu legal, %zu plies\n", in->file.name, sum->games,
            sum->games == 1 ? "game" : "games", sum->games - sum->bad, sum->plies);
    for (size_t i = 0; i < sum->count; i++)
        fprintf(out, "  %zu %s%s\n", sum->variants[i].games, sum->variants[i].variant->name,
                sum->variants[i].guessed
                    ? ", guessed from the board and the moves (--variant overrides)"
                    : "");
    input_print_encoding(in, out, "  ");
}

static json_t *json_player(const game_tree *tree, dama_side side)
{
    const char *name = tree_player(tree, side);
    autofree char *shown = name ? printable(name, ' ') : NULL;
    return json_text(shown);
}

void print_entry_as_json(const char *file, const pdn_entry *entry)
{
    const game_tree *tree = entry->tree;
    json_t *object = json_pack(
        "{so sI sI ss sb sb sI ss ss so so}", "path", json_text(file), "game",
        (json_int_t)entry->number, "line", (json_int_t)entry->line, "variant", tree->variant->name,
        "guessed", entry->choice == PDN_GUESSED, "legal", entry->legal, "plies",
        (json_int_t)entry->plies, "fen", dama_fen_write(tree->variant, &tree->end->position).text,
        "result", result_names[tree->outcome.result], "white", json_player(tree, DAMA_WHITE),
        "black", json_player(tree, DAMA_BLACK));
    if (!entry->legal)
        json_object_set_new(object, "error", json_text(entry->error.message));
    print_json(object);
}
