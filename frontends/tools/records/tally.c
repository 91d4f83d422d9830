#include "tally.h"

#include "support/array.h"
#include "support/names.h"
#include "support/strbuf.h"

#include <dama/fen.h>

#include <glib.h>

static bool counts_for(const variant_count *count, const pdn_entry *entry)
{
    return count->variant == entry->tree->variant &&
           count->guessed == (entry->choice == PDN_GUESSED) &&
           g_strcmp0(count->unknown, entry->unknown_variant) == 0;
}

void tally_add(tally *sum, const pdn_entry *entry)
{
    bool guessed = entry->choice == PDN_GUESSED;
    sum->games++;
    sum->bad += !entry->legal;
    sum->plies += entry->legal ? entry->plies : 0;
    sum->has_guesses |= guessed;
    if (entry->choice == PDN_REFUSED)
        return;

    size_t i = 0;
    while (i < sum->count && !counts_for(&sum->variants[i], entry))
        i++;
    if (i == sum->count)
        ARRAY_PUSH(sum->variants, sum->count, sum->capacity) =
            (variant_count){ entry->tree->variant, guessed, g_strdup(entry->unknown_variant) };
    sum->variants[i].games++;
}

void tally_free(tally *sum)
{
    for (size_t i = 0; i < sum->count; i++)
        g_free(sum->variants[i].unknown);
    free(sum->variants);
}

void tally_print(FILE *out, const tally *sum, const input *in)
{
    fprintf(out, "%s: %zu %s, %zu legal, %zu plies\n", in->file.name, sum->games,
            sum->games == 1 ? "game" : "games", sum->games - sum->bad, sum->plies);
    for (size_t i = 0; i < sum->count; i++) {
        const variant_count *count = &sum->variants[i];
        fprintf(out, "  %zu %s%s", count->games, count->variant->name,
                count->guessed ? ", guessed from the board and the moves" : "");
        if (count->unknown)
            fprintf(out, ", as the variant '%s' is unknown", count->unknown);
        fputs(count->guessed ? " (--variant overrides)\n" : "\n", out);
    }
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
    const char *variant = entry->choice == PDN_REFUSED ? NULL : tree->variant->name;
    json_t *object = json_pack(
        "{so sI sI ss? sb sb sI ss ss so so}", "path", json_text(file), "game",
        (json_int_t)entry->number, "line", (json_int_t)entry->line, "variant", variant, "guessed",
        entry->choice == PDN_GUESSED, "legal", entry->legal, "plies", (json_int_t)entry->plies,
        "fen", dama_fen_write(tree->variant, &tree->end->position).text, "result",
        result_names[tree->outcome.result], "white", json_player(tree, DAMA_WHITE), "black",
        json_player(tree, DAMA_BLACK));
    if (!entry->legal)
        json_object_set_new(object, "error", json_text(entry->error.message));
    print_json(object);
}
