#include "library.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/strbuf.h"

#include <string.h>

void library_free(library *l)
{
    for (game_source source = 0; source < GAME_SOURCES; source++)
        collection_free(&l->lists[source].games);
    free(l->path);
}

void library_load(library *l, const host *h, const dama_setup *setup, const list_request *asked)
{
    game_list *list = &l->lists[asked->source];
    collection_free(&list->games);
    *list = (game_list){ .loading = true, .changes = list->changes + 1 };
    if (l->shown.list == list)
        l->shown.list = NULL; /* its numbers may come to mean other games */
    if (asked->path) {
        free(l->path);
        l->path = strf("%s", asked->path);
        l->told = 0;
    }
    h->list(h->context, setup, asked);
}

void library_hear(library *l, game_source source, list_report *report)
{
    game_list *list = &l->lists[source];
    collection_append(&list->games, &report->games);
    list->loading = !report->done;
    list->percent = report->percent < 100 ? report->percent : 99;
    list->changes++;
}

bool library_is_loading(const library *l)
{
    return l->lists[GAMES_OF_FILE].loading || l->lists[GAMES_OF_PLAYER].loading;
}

bool library_is_news(library *l, const char *remark)
{
    uint64_t earlier = l->told;
    l->told = span_digest((pdn_span){ remark, strlen(remark) });
    return l->told != earlier;
}

static char *words_for_place(size_t number, const game_list *list)
{
    size_t count = list->games.count;
    if (!number)
        return strf(PLURAL("%zu game", "%zu games", count), count);
    return list->loading ? strf(_("Game %zu"), number) : strf(_("Game %zu of %zu"), number, count);
}

json_t *library_view(const library *l)
{
    const game_list *list = &l->lists[GAMES_OF_FILE];
    if (!list->loading && list->games.count < 2)
        return NULL;
    const char *slash = strrchr(l->path, '/');
    return json_pack("{so so* sI so* so*}", "text", text_taken(words_for_place(l->current, list)),
                     "title", text_value(slash ? slash + 1 : l->path), "count",
                     (json_int_t)list->games.count, "number",
                     l->current ? json_integer((json_int_t)l->current) : NULL, "percent",
                     list->loading ? json_integer(list->percent) : NULL);
}
