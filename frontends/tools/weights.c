#include "tool.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/fen.h>
#include <dama/private/evaluate.h>

#include <string.h>

/* A line of the table. Each pair is for the side to move, then its opponent. */
typedef struct row {
    const char *term;
    const int *weights; /* NULL where a row has none */
    int earned[2];
    const char *sources[2];
} row;

static void print_row(const task *t, const row *r)
{
    int contribution = r->earned[DAMA_OWN] - r->earned[DAMA_OPPOSING];
    if (t->json) {
        print_json(
            json_pack("{ss so so si si si so so}", "term", r->term, "weight",
                      r->weights ? json_integer(r->weights[0]) : json_null(), "opponent_weight",
                      r->weights ? json_integer(r->weights[1]) : json_null(), "own", r->earned[0],
                      "opponent", r->earned[1], "contribution", contribution, "source",
                      json_text(r->sources[0]), "opponent_source", json_text(r->sources[1])));
        return;
    }

    const char *own = r->sources[0] ? r->sources[0] : "", *other = r->sources[1];
    bool differ = r->weights && other && r->weights[0] != r->weights[1];
    autofree char *weight =
        r->weights ? strf(differ ? "%d/%d" : "%d", r->weights[0], r->weights[1]) : NULL;
    printf("%-11s %9s %7d %9d %+7d  %s", r->term, weight ? weight : "", r->earned[0], r->earned[1],
           contribution, own);
    if (other && strcmp(own, other) != 0)
        printf(" / %s", other);
    putchar('\n');
}

static bool explain(const task *t, const dama_turn *turn, const void *context)
{
    const dama_level *level = context;
    const dama_weights *weights = &level->weights;
    dama_breakdown parts = dama_evaluate(turn->variant, weights, &turn->position);
    dama_text fen = dama_fen_write(turn->variant, &turn->position);

    if (!t->json)
        printf("Level %s in %s, playing the side to move in\n%s\n\n%-11s %9s %7s %9s %7s  set in\n",
               level->name, turn->variant->name, fen.text, "term", "weight", "own", "opponent",
               "net");
    for (int term = 0; term <= DAMA_TERMS; term++) {
        row r = { "squares",
                  NULL,
                  { parts.squares[0], parts.squares[1] },
                  { dama_weight_source(level, DAMA_OWN, term),
                    dama_weight_source(level, DAMA_OPPOSING, term) } };
        int pair[2] = { weights->terms[0][term], weights->terms[1][term] };
        if (term < DAMA_TERMS)
            r = (row){ dama_term_setting(term)->name,
                       pair,
                       { parts.terms[0][term], parts.terms[1][term] },
                       { r.sources[0], r.sources[1] } };
        print_row(t, &r);
    }
    if (parts.style)
        print_row(t, &(row){ "style", .earned = { parts.style } });
    if (parts.adjustment)
        print_row(t, &(row){ "drawish", .earned = { parts.adjustment } });

    const char *file = weights->network ? dama_network_path(weights->network) : NULL;
    if (t->json)
        print_json(json_pack("{ss si ss so}", "term", "total", "contribution", parts.total, "fen",
                             fen.text, "path", json_text(file)));
    else
        printf("%-39s %+7d\n", "total", parts.total);
    if (!t->json && weights->terms[DAMA_OWN][DAMA_TERM_LEARNED])
        printf("\nWeights file: %s\n", file ? file : "none yet; `dama learn` makes one");
    return true;
}

static bool run(const task *t)
{
    const dama_variant *variant = task_variant(t);
    const char *name = option_text(t->options, "level");
    const dama_level *level = variant ? dama_setup_level(t->setup, variant, name, t->err) : NULL;
    return level && task_each_position(t, variant, explain, level);
}

static const flag flags[] = {
    VARIANT_FLAG,
    RULES_FLAG("standard"),
    { "level", "NAME", "whose weights to show" },
    POSITIONS_FLAG,
    JSON_FLAG,
    { 0 },
};

const tool weights_tool = {
    "weights", "", "Show a level's weights, and what each adds to a position's score", flags, run,
};
