#include "explorer.h"

#include "shared/collection/statistics.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/memory.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <dama/private/book.h>
#include <dama/private/books.h>

#include <math.h>

enum {
    GAMES_SHOWN = 4
};

static const char *const names[] = { "collection", "own", "book", NULL };
static const char *const titles[] = { N_("Collection"), N_("My Games"), N_("Book") };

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

/* Takes over `score`, which may be NULL. */
static void describe_move(json_t *move, char *score)
{
    autofree char *games = words_for_count((size_t)field_int(move, "count"));
    field_set(move, "text",
              text_taken(strf(_("%s, %s: won by White %d, drawn %d, won by Black %d"),
                              field_text(move, "move"), games, field_int(move, "white"),
                              field_int(move, "draw"), field_int(move, "black"))));
    field_set(move, "score", text_taken(score));
}

/* Of the points in the games that were finished, or NULL if none was. */
static char *white_share(const json_t *move)
{
    int white = field_int(move, "white"), draw = field_int(move, "draw");
    int finished = white + draw + field_int(move, "black");
    return finished ? strf(_("%d%%"), (int)lround(50.0 * (2 * white + draw) / finished)) : NULL;
}

static char *summary(const game_list *list, int games)
{
    if (list->loading)
        return strf("%s", _("Reading the games…"));
    return games ? words_for_count((size_t)games) : strf("%s", _("No game reaches this position"));
}

static json_t *games_view(const game_list *list, const dama_turn *turn)
{
    json_t *view = collection_statistics(&list->games, turn, GAMES_SHOWN);
    FOR_EACH(move, i, view, "moves")
        describe_move(move, white_share(move));
    field_set(view, "text", text_taken(summary(list, field_int(view, "count"))));
    field_set(view, "percent", list->loading ? json_integer(list->percent) : NULL);
    return view;
}

static json_t *book_move_view(const dama_turn *turn, const dama_book_move *known)
{
    bool white = turn->position.turn == DAMA_WHITE;
    json_int_t wins = known->wins, draws = known->draws, losses = known->losses;
    json_t *move = json_pack("{ss sI sI sI sI}", "move", dama_move_write(turn, &known->move).text,
                             "count", wins + draws + losses, "white", white ? wins : losses, "draw",
                             draws, "black", white ? losses : wins);
    describe_move(move, strf(known->score ? "%+.2f" : "%.2f",
                             (white ? known->score : -known->score) / 100.0));
    return move;
}

static json_t *book_view(const dama_book *book, const dama_turn *turn)
{
    size_t count = 0;
    const dama_book_move *known = dama_book_probe(book, &turn->position, &count);
    json_t *moves = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(moves, book_move_view(turn, &known[i]));
    return json_pack("{so ss}", "moves", moves, "text",
                     count  ? _("The engine's own games, and its score for White")
                     : book ? _("This position is not in the book")
                            : _("This variant has no opening book"));
}

static json_t *sources_view(void)
{
    json_t *sources = json_array();
    for (size_t i = 0; i < EXPLORER_SOURCES; i++)
        json_array_append_new(sources,
                              json_pack("{ss ss}", "name", names[i], "title", _(titles[i])));
    return sources;
}

void explorer_follow(explorer *e, const library *l, const dama_setup *setup, const dama_turn *turn)
{
    const game_list *list = e->source == EXPLORE_BOOK ? NULL : &l->lists[e->source];
    position_key position = position_key_of(turn->variant, &turn->position);
    size_t changes = list ? list->changes : 0;
    if (e->view && e->position == position && e->changes == changes && e->setup == setup)
        return;
    json_decref(e->view);
    e->position = position;
    e->changes = changes;
    e->setup = setup;
    e->view =
        list ? games_view(list, turn) : book_view(dama_setup_book(setup, turn->variant), turn);
    if (e->source == EXPLORE_COLLECTION && !l->path)
        field_set(e->view, "text", text_value(_("Open a file of games to explore it")));
    field_set(e->view, "source", json_string(names[e->source]));
    field_set(e->view, "sources", sources_view());
}
