#include "odds.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <limits.h>

enum {
    MOST_OFFERED = 4
};

static int most_odds(const dama_variant *variant)
{
    int white = dama_set_count(dama_men_of(&variant->start, DAMA_WHITE));
    int black = dama_set_count(dama_men_of(&variant->start, DAMA_BLACK));
    int fewer = white < black ? white : black;
    return fewer ? fewer - 1 : 0;
}

bool odds_read(int *odds, const dama_variant *variant, const json_t *given, dama_error *err)
{
    int most = most_odds(variant);
    if (!given || json_is_null(given)) {
        *odds = abs(*odds) <= most ? *odds : 0; /* they may come from a larger board */
        return true;
    }
    autofree char *number = json_dumps(given, JSON_ENCODE_ANY);
    const char *text = json_is_string(given) ? json_string_value(given) : number;
    char *end = NULL;
    long men = strtol(text, &end, 10);
    if (end == text || *end || men < -most || men > most)
        return dama_fail(err, _("the odds are a number of men from %d to %d, not '%s'"), -most,
                         most, text);
    *odds = (int)men;
    return true;
}

/* The foremost, and of those the outermost, so that the back row still guards against kings. */
static int spare_man(const dama_topology *topology, const dama_position *position, dama_side side)
{
    int spare = DAMA_NO_CELL, best = INT_MIN;
    for (dama_set men = dama_men_of(position, side); dama_set_any(men);) {
        int cell = dama_set_pop(&men);
        int from_centre = abs(2 * topology->square[cell].x - (topology->width - 1));
        int order = dama_rank_for(topology, side, cell) * topology->width + from_centre;
        spare = order > best ? cell : spare;
        best = order > best ? order : best;
    }
    return spare;
}

dama_position odds_start(const dama_variant *variant, dama_side player, int odds)
{
    dama_position start = variant->start;
    dama_side side = odds < 0 ? player : dama_opponent(player);
    for (int men = 0; men < abs(odds) && men < most_odds(variant); men++)
        start.pieces[side] =
            dama_set_without(start.pieces[side], spare_man(variant->topology, &start, side));
    return start;
}

static char *title_of(int odds)
{
    if (odds > 0)
        return strf(PLURAL("The computer gives %d man", "The computer gives %d men", odds), odds);
    return odds ? strf(PLURAL("You give %d man", "You give %d men", -odds), -odds)
                : strf("%s", _("None"));
}

json_t *odds_view(const dama_variant *variant, int chosen)
{
    json_t *offered = json_array();
    for (int odds = most_odds(variant); odds >= -most_odds(variant); odds--)
        if (abs(odds) <= MOST_OFFERED || odds == chosen)
            json_array_append_new(offered, json_pack("{so so}", "name", json_sprintf("%d", odds),
                                                     "title", text_taken(title_of(odds))));
    return offered;
}
