#include "report.h"

#include "native/printing.h"
#include "shared/pdn/write.h"
#include "shared/review/view.h"
#include "shared/text/words.h"
#include "tools/json.h"

#include "support/memory.h"
#include "support/names.h"
#include "support/strbuf.h"

static const char *const verdict_names[] = { "good", "inaccuracy", "mistake", "blunder" };

static json_t *json_line(const dama_game *game, size_t ply, const review_line *line)
{
    return json_moves(dama_game_variant(game), &dama_game_at(game, ply)->position, line->moves,
                      line->length);
}

static json_t *json_shot(const dama_game *game, size_t ply, const review_shot *shot)
{
    if (!shot->line.length)
        return json_null();
    return json_pack("{so si si sb}", "pv", json_line(game, ply, &shot->line), "given", shot->given,
                     "taken", shot->taken, "crowns", shot->crowns);
}

static void print_move(size_t number, const dama_game *game, const review *r, size_t ply)
{
    const review_move *move = &r->moves[ply];
    json_t *played =
        json_line(game, ply, &(review_line){ 1, { dama_game_at(game, ply + 1)->move } });
    print_json(json_pack(
        "{sI sI ss sO si sf sf ss so so so}", "game", (json_int_t)number, "ply",
        (json_int_t)ply + 1, "side", side_names[move->side], "move", json_array_get(played, 0),
        "white_score", review_point_at(r, ply + 1).score, "white_chances",
        review_point_at(r, ply + 1).chances, "chances_lost", move->loss, "verdict",
        verdict_names[move->verdict], "better", json_line(game, ply, &move->better), "missed",
        json_shot(game, ply, &move->missed), "allowed", json_shot(game, ply + 1, &move->allowed)));
    json_decref(played);
}

static json_t *json_counts(const size_t counts[REVIEW_VERDICTS])
{
    json_t *object = json_object();
    for (review_verdict verdict = REVIEW_GOOD; verdict < REVIEW_VERDICTS; verdict++)
        json_object_set_new(object, verdict_names[verdict],
                            json_integer((json_int_t)counts[verdict]));
    return object;
}

void report_as_json(const pdn_entry *entry, const dama_game *game, const review *r)
{
    for (size_t ply = 0; ply < r->plies; ply++)
        print_move(entry->number, game, r, ply);
    print_json(json_pack("{sI ss sI s{so so}}", "game", (json_int_t)entry->number, "variant",
                         entry->tree->variant->name, "plies", (json_int_t)r->plies, "verdicts",
                         "white", json_counts(r->counts[DAMA_WHITE]), "black",
                         json_counts(r->counts[DAMA_BLACK])));
}

/* The caller frees it. */
static char *player(const game_tree *tree, dama_side side)
{
    const char *name = tree_player(tree, side);
    return printable(name && *name ? name : words_for_side(side), ' ');
}

void report_as_text(const pdn_entry *entry, const review *r)
{
    const game_tree *tree = entry->tree;
    autofree char *first = player(tree, tree->variant->start.turn);
    autofree char *second = player(tree, dama_opponent(tree->variant->start.turn));
    printf("Game %zu: %s - %s, %s, %s\n\n", entry->number, first, second,
           pdn_result(tree->variant, tree->outcome.result), tree->variant->name);
    if (!r->plies) {
        autofree char *score = review_score_text(r->start.score);
        printf("It has no moves, and stands at %s.\n", score);
        return;
    }

    autojson *view = review_view(r, tree->variant, tree->end);
    print_review(view);
}
