#include "catalogue.h"

#include "shared/pdn/text.h"
#include "shared/pdn/utf8.h"
#include "shared/pdn/write.h"
#include "shared/text/i18n.h"

#include "support/array.h"
#include "support/text.h"

#include <wctype.h>

static const char *title_of(const dama_variant *variant)
{
    return dama_variant_help(variant, i18n_language())->title;
}

static dama_text moves_in(size_t plies)
{
    size_t moves = (plies + 1) / 2;
    return text_of(PLURAL("%zu move", "%zu moves", moves), moves);
}

static dama_text pairing(const char *white, const char *black)
{
    return text_of("%.200s – %.200s", white && *white ? white : "?", black && *black ? black : "?");
}

dama_text describe_resumable(const dama_setup *setup)
{
    shelf kept;
    game_tree *record = NULL;
    dama_text text = { "" };
    size_t latest = 0;

    shelf_list(&kept, NULL);
    while (latest < kept.count && slot_is_taken(kept.items[latest].path))
        latest++;
    if (latest < kept.count)
        record =
            pdn_file_load(kept.items[latest].path, &(pdn_options){ setup }, 1, NULL, NULL, NULL);
    if (record && record->outcome.result == DAMA_ONGOING)
        text = text_of("%s, %s", title_of(record->variant), moves_in(node_ply(record->end)).text);
    tree_free(record);
    shelf_list_free(&kept);
    return text;
}

bool catalogue_of_file(catalogue *games, const char *path, const pdn_options *reading,
                       dama_error *err)
{
    *games = (catalogue){ .reading = *reading, .path = text_of("%s", path) };
    return pdn_file_list(path, reading, &games->listing, err);
}

/* A file that cannot be read is listed too, with the reason. False if memory runs out. */
static bool add_first_game(catalogue *games, const char *path)
{
    pdn_listing *all = &games->listing, one = { 0 };
    dama_error err = { "" };
    if (!ARRAY_RESERVE(all->games, all->capacity, all->count + 1))
        return false;

    pdn_summary *summary = &all->games[all->count++];
    if (pdn_file_list(path, &games->reading, &one, &err)) {
        *summary = one.games[0];
        one.games[0] = one.games[--one.count];
    } else {
        *summary = (pdn_summary){ .error = strdup(pdn_printable(err.message).text) };
    }
    pdn_listing_free(&one);
    return summary->variant || summary->error;
}

bool catalogue_of_shelf(catalogue *games, const dama_setup *setup, dama_error *err)
{
    *games = (catalogue){ .reading = { setup } };
    if (!shelf_list(&games->shelf, err))
        return false;
    for (size_t i = 0; i < games->shelf.count; i++)
        if (!add_first_game(games, games->shelf.items[i].path))
            return dama_fail(err, "out of memory");
    return games->shelf.count || dama_fail(err, "%s", _("no game has been kept yet"));
}

void catalogue_free(catalogue *games)
{
    pdn_listing_free(&games->listing);
    shelf_list_free(&games->shelf);
    *games = (catalogue){ 0 };
}

bool catalogue_find(const catalogue *games, size_t index, found_game *found, dama_error *err)
{
    if (games->shelf.count)
        return find_in_file(found, games->shelf.items[index].path, 1, &games->reading, err);
    return find_in_file(found, games->path.text, index + 1, &games->reading, err);
}

dama_text catalogue_title(const catalogue *games, size_t index)
{
    const pdn_summary *game = &games->listing.games[index];
    return pdn_printable(pairing(game->players[DAMA_WHITE], game->players[DAMA_BLACK]).text);
}

static void add_detail(dama_text *details, const char *detail)
{
    if (detail[strspn(detail, "?.-")])
        text_add(details, ", %.200s", detail);
}

static dama_text moment_of(const shelf_item *item)
{
    dama_text moment = { "" };
    struct tm local = { 0 };
    localtime_r(&item->changed.tv_sec, &local);
    strftime(moment.text, sizeof moment.text, "%Y.%m.%d %H:%M", &local);
    return moment;
}

dama_text catalogue_details(const catalogue *games, size_t index)
{
    const pdn_summary *game = &games->listing.games[index];
    if (game->error)
        return pdn_printable(game->error);

    dama_text details =
        text_of("%s", game->result == DAMA_ONGOING ? _("Unfinished")
                                                   : pdn_result(game->variant, game->result));
    add_detail(&details, moves_in(game->plies).text);
    if (games->shelf.count) {
        add_detail(&details, moment_of(&games->shelf.items[index]).text);
        add_detail(&details, title_of(game->variant));
    } else {
        add_detail(&details, game->date);
        add_detail(&details, game->event);
    }
    return pdn_printable(details.text);
}

/* Every kind of letter i is one, since languages differ on which is the capital of which. */
static dama_text in_small_letters(const char *text)
{
    dama_text small = { "" };
    size_t left = strlen(text), used = 0;
    while (left > 0 && used + UTF8_LONGEST < sizeof small.text) {
        uint32_t code = 0;
        size_t length = utf8_read(text, left, &code);
        bool is_an_i = code == 'I' || code == u'İ' || code == u'ı';
        used += utf8_write(small.text + used, is_an_i ? 'i' : towlower(code));
        text += length;
        left -= length;
    }
    return small;
}

bool catalogue_matches(const catalogue *games, size_t index, const char *words)
{
    if (!*words)
        return true;
    dama_text sought = in_small_letters(words);
    dama_text row =
        in_small_letters(text_of("%zu. %s %s", index + 1, catalogue_title(games, index).text,
                                 catalogue_details(games, index).text)
                             .text);
    char *rest = NULL;
    for (const char *word = strtok_r(sought.text, " ", &rest); word;
         word = strtok_r(NULL, " ", &rest))
        if (!strstr(row.text, word))
            return false;
    return true;
}
