#include "tally.h"

#include "input.h"

#include "shared/pdn/text.h"

#include "support/names.h"

#include <dama/fen.h>

void tally_add(tally *sum, const pdn_entry *entry)
{
    variant_count wanted = { entry->tree->variant, entry->choice == PDN_GUESSED };
    sum->games++;
    sum->bad += !entry->legal;
    sum->plies += entry->legal ? node_ply(entry->tree->end) : 0;
    for (variant_count *v = sum->variants; v < sum->variants + MOST_VARIANTS_NAMED; v++) {
        if (!v->games)
            *v = wanted;
        if (v->variant == wanted.variant && v->guessed == wanted.guessed) {
            v->games++;
            return;
        }
    }
}

void tally_print(FILE *out, const char *path, const tally *sum, const char *page)
{
    fprintf(out, "%s: %zu %s, %zu legal, %zu plies\n", input_name(path).text, sum->games,
            sum->games == 1 ? "game" : "games", sum->games - sum->bad, sum->plies);
    for (size_t i = 0; i < MOST_VARIANTS_NAMED && sum->variants[i].games; i++)
        fprintf(out, "  %zu %s%s\n", sum->variants[i].games, sum->variants[i].variant->name,
                sum->variants[i].guessed
                    ? ", guessed from the board and the moves (--variant overrides)"
                    : "");
    if (page)
        fprintf(out, "  text read as %s, a guess (--encoding overrides)\n", page);
}

bool tally_has_guesses(const tally *sum)
{
    for (size_t i = 0; i < MOST_VARIANTS_NAMED; i++)
        if (sum->variants[i].guessed)
            return true;
    return false;
}

static json_t *json_player(const game_tree *record, dama_side side)
{
    const char *name = tree_player(record, side);
    return name ? json_text(pdn_printable(name).text) : json_null();
}

void print_entry_as_json(const char *file, const pdn_entry *entry)
{
    const game_tree *record = entry->tree;
    json_t *object =
        json_pack("{so sI sI ss sb sb sI ss ss so so}", "path", json_text(file), "game",
                  (json_int_t)entry->number, "line", (json_int_t)entry->line, "variant",
                  record->variant->name, "guessed", entry->choice == PDN_GUESSED, "legal",
                  entry->legal, "plies", (json_int_t)node_ply(record->end), "fen",
                  dama_fen_write(record->variant, &entry->tree->end->position).text, "result",
                  result_names[record->outcome.result], "white", json_player(record, DAMA_WHITE),
                  "black", json_player(record, DAMA_BLACK));
    if (!entry->legal)
        json_object_set_new(object, "error", json_text(entry->error.message));
    print_json(object);
}
