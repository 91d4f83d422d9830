#include "tool.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/fen.h>
#include <dama/private/evaluate.h>

#include <glib.h>

enum {
    NARROWEST = 11 /* the column of names */
};

/* Each pair is for the side to move, then its opponent. `weights` is NULL where a row has none. */
static void print_row(const task *t, int width, const char *term, const int *weights,
                      const int earned[2], const char *const sources[2])
{
    const char *own = sources[0] ? sources[0] : "", *other = sources[1];
    bool two_sources = other && strcmp(own, other) != 0;
    autofree char *weight =
        !weights ? strf("%s", "")
                 : strf(other && weights[0] != weights[1] ? "%d/%d" : "%d", weights[0], weights[1]);
    json_t *row = json_pack("{ss so so si si si so so}", "term", term, "weight",
                            weights ? json_integer(weights[0]) : json_null(), "opponent_weight",
                            weights ? json_integer(weights[1]) : json_null(), "own", earned[0],
                            "opponent", earned[1], "contribution", earned[0] - earned[1], "source",
                            json_text(sources[0]), "opponent_source", json_text(other));
    print_either(t->json, row, "%-*s %9s %7d %9d %+7d  %s%s%s\n", width, term, weight, earned[0],
                 earned[1], earned[0] - earned[1], own, two_sources ? " / " : "",
                 two_sources ? other : "");
}

static bool explain(const task *t, const dama_turn *turn, const void *context)
{
    const dama_level *level = context;
    const dama_weights *weights = &level->weights;
    dama_breakdown parts = dama_evaluate(turn->variant, weights, &turn->position);
    dama_text fen = dama_fen_write(turn->variant, &turn->position);
    int width = NARROWEST;
    for (int term = 0; dama_weight_setting(weights, term); term++)
        width = MAX(width, (int)strlen(dama_weight_setting(weights, term)->name));

    if (!t->json)
        printf("Level %s in %s, playing the side to move in\n%s\n\n%-*s %9s %7s %9s %7s  set in\n",
               level->name, turn->variant->name, fen.text, width, "term", "weight", "own",
               "opponent", "net");
    for (int term = 0; dama_weight_setting(weights, term); term++) {
        const char *sources[] = { dama_weight_source(level, DAMA_OWN, term),
                                  dama_weight_source(level, DAMA_OPPOSING, term) };
        print_row(t, width, dama_weight_setting(weights, term)->name,
                  (int[]){ weights->terms[0][term], weights->terms[1][term] },
                  (int[]){ parts.terms[0][term], parts.terms[1][term] }, sources);
    }
    print_row(t, width, "squares", NULL, parts.squares,
              (const char *[]){ dama_weight_source(level, DAMA_OWN, DAMA_WEIGHTS),
                                dama_weight_source(level, DAMA_OPPOSING, DAMA_WEIGHTS) });
    if (parts.style)
        print_row(t, width, "style", NULL, (int[2]){ parts.style }, (const char *[2]){ 0 });
    if (parts.adjustment)
        print_row(t, width, "drawish", NULL, (int[2]){ parts.adjustment }, (const char *[2]){ 0 });

    const char *file = weights->network ? dama_network_path(weights->network) : NULL;
    print_either(t->json,
                 json_pack("{ss si ss so}", "term", "total", "contribution", parts.total, "fen",
                           fen.text, "path", json_text(file)),
                 "%-*s %+35d\n", width, "total", parts.total);
    if (!t->json && weights->terms[DAMA_OWN][DAMA_TERM_LEARNED])
        printf("\nWeights file: %s\n", file ? file : "none yet; `dama learn` makes one");
    return true;
}

static bool run(const task *t)
{
    const char *name = option_text(t->options, "level");
    const dama_level *level = dama_setup_level(t->setup, t->variant, name, t->err);
    return level && task_each_position(t, explain, level);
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
