#include "view.h"

#include "document.h"
#include "rating.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/strbuf.h"

#include <math.h>

typedef struct tally {
    int won, drawn, lost, solved, puzzles;
} tally;

static void count_result(tally *t, const json_t *result)
{
    long halves = lround(2 * field_real(result, "score"));
    if (field_is(result, "kind", "puzzle")) {
        t->puzzles++;
        t->solved += halves == 2;
    } else {
        ++*(halves == 2 ? &t->won : halves == 1 ? &t->drawn : &t->lost);
    }
}

static json_t *totals_view(const tally *t)
{
    json_t *totals = json_array();
    if (t->won + t->drawn + t->lost)
        json_array_append_new(totals, text_taken(strf(_("Games: %d won, %d drawn, %d lost."),
                                                      t->won, t->drawn, t->lost)));
    if (t->puzzles)
        json_array_append_new(
            totals, text_taken(strf(_("Puzzles: %d of %d solved."), t->solved, t->puzzles)));
    json_array_append_new(totals, text_value(_("Puzzles count, and so do games against the "
                                               "computer with no hint, undo or odds.")));
    return totals;
}

static void describe_estimate(json_t *view, estimate e)
{
    field_set(view, "rating", json_real(round(e.level * 100) / 100));
    field_set(view, "deviation", json_real(round(e.deviation * 100) / 100));
}

static json_t *players_view(const json_t *document)
{
    json_t *names = json_array(), *players = json_object_get(document, "players");
    for (void *at = json_object_iter(players); at; at = json_object_iter_next(players, at))
        json_array_append_new(names, text_value(json_object_iter_key(at)));
    return names;
}

json_t *progress_view(const json_t *document, const char *player, const dama_variant *variant)
{
    json_t *results = json_array();
    rating r = rating_of_newcomer();
    tally t = { 0 };
    FOR_EACH(result, i, progress_record(document, player, variant->name), "results") {
        json_t *point = json_deep_copy(result);
        rating_update(&r, result);
        count_result(&t, result);
        describe_estimate(point, rating_estimate(&r));
        json_array_append_new(results, point);
    }

    estimate now = rating_estimate(&r);
    char *summary = json_array_size(results)
                        ? strf(_("Level %.1f, give or take %.1f"), now.level, now.deviation)
                        : strf("%s", _("No rating yet"));
    json_t *view = json_pack("{ss ss so* so si so so so}", "player", player, "variant",
                             variant->name, "title", text_value(i18n_title(variant)), "players",
                             players_view(document), "top", LADDER_LEVELS, "summary",
                             text_taken(summary), "totals", totals_view(&t), "results", results);
    describe_estimate(view, now);
    return view;
}
