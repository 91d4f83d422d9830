#include "explorer.h"

#include "shared/collection/statistics.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/memory.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <math.h>

enum {
    GAMES_SHOWN = 4
};

static const char *const names[] = { "collection", "own", NULL };
static const char *const titles[] = { N_("Collection"), N_("My Games") };

bool explorer_open(explorer *e, const char *name, dama_error *err)
{
    int source = *name ? index_of(name, names) : (int)e->source;
    if (source < 0)
        return dama_fail(err, "choose 'collection', 'own', 'book' or 'off'");
    explorer_close(e);
    e->on = true;
    e->source = (explorer_source)source;
    return true;
}

void explorer_close(explorer *e)
{
    json_decref(e->view);
    e->view = NULL;
    e->on = false;
}

static char *words_for_count(size_t games)
{
    return strf(PLURAL("%zu game", "%zu games", games), games);
}

/* Adds what is shown and spoken. White's share of the points is of the games that were finished. */
static void describe_move(json_t *move)
{
    int white = field_int(move, "white"), draw = field_int(move, "draw");
    int black = field_int(move, "black"), finished = white + draw + black;
    autofree char *games = words_for_count((size_t)field_int(move, "count"));
    field_set(move, "figure", json_sprintf("%d", field_int(move, "count")));
    if (finished)
        field_set(move, "share",
                  text_taken(strf(_("%d%%"), (int)lround(50.0 * (2 * white + draw) / finished))));
    field_set(move, "text",
              text_taken(strf(_("%s, %s: won by White %d, drawn %d, won by Black %d"),
                              field_text(move, "move"), games, white, draw, black)));
}

static char *summary(const game_list *list, int games)
{
    if (list->loading)
        return strf("%s", _("Reading the games…"));
    return games ? words_for_count((size_t)games) : strf("%s", _("No game reaches this position"));
}

static json_t *games_view(game_list *list, const dama_turn *turn, position_key position)
{
    json_t *view = collection_statistics(&list->games, turn);
    int games = field_int(view, "count");
    size_t shown = games < GAMES_SHOWN ? (size_t)games : GAMES_SHOWN;
    autojson *first = games ? collection_list(&list->games, &(game_filter){ 0, shown, &position })
                            : json_pack("{s[]}", "games");
    json_object_update(view, first);
    FOR_EACH(move, i, view, "moves")
        describe_move(move);
    field_set(view, "text", text_taken(summary(list, games)));
    field_set(view, "percent", list->loading ? json_integer(list->percent) : NULL);
    return view;
}

static json_t *sources_view(void)
{
    json_t *sources = json_array();
    for (size_t i = 0; i < EXPLORER_SOURCES; i++)
        json_array_append_new(sources,
                              json_pack("{ss ss}", "name", names[i], "title", _(titles[i])));
    return sources;
}

void explorer_follow(explorer *e, library *l, const dama_turn *turn)
{
    game_list *list = &l->lists[e->source];
    position_key position = position_key_of(turn->variant, &turn->position);
    if (e->view && e->position == position && e->changes == list->changes)
        return;
    json_decref(e->view);
    e->position = position;
    e->changes = list->changes;
    e->view = games_view(list, turn, position);
    if (e->source == EXPLORE_COLLECTION && !l->path)
        field_set(e->view, "text", text_value(_("Open a file of games to explore it")));
    field_set(e->view, "source", json_string(names[e->source]));
    field_set(e->view, "sources", sources_view());
}
