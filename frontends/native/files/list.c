/* Listing a file's games, and loading one. */
#include "file.h"

#include "shared/pdn/text.h"

#include "support/array.h"

#include <string.h>

static char *printable_copy(const char *text)
{
    return strdup(pdn_printable(text).text);
}

static bool add_summary(pdn_listing *listing, const pdn_entry *entry)
{
    const game_tree *record = entry->tree;
    if (!ARRAY_RESERVE(listing->games, listing->capacity, listing->count + 1))
        return false;

    pdn_summary *game = &listing->games[listing->count++];
    *game = (pdn_summary){
        .place = pdn_place_of(entry),
        .variant = record->variant,
        .choice = entry->choice,
        .result = record->outcome.result,
        .plies = node_ply(record->end),
        .players = { printable_copy(tree_player(record, DAMA_WHITE)),
                     printable_copy(tree_player(record, DAMA_BLACK)) },
        .event = printable_copy(tags_get(&record->tags, "Event")),
        .date = printable_copy(tags_get(&record->tags, "Date")),
        .error = entry->legal ? NULL : strdup(entry->error.message),
    };
    return game->players[DAMA_WHITE] && game->players[DAMA_BLACK] && game->event && game->date &&
           (entry->legal || game->error);
}

bool pdn_file_list(const char *path, const pdn_options *options, pdn_listing *listing,
                   dama_error *err)
{
    *listing = (pdn_listing){ 0 };
    pdn_reader *reader = pdn_reader_open(path, options, err);
    bool listed = reader != NULL;
    for (const pdn_entry *entry; listed && (entry = pdn_read(reader));)
        listed = add_summary(listing, entry) || dama_fail(err, "out of memory");
    listed = listed && pdn_reader_finish(reader, err);
    pdn_reader_free(reader);
    return listed;
}

void pdn_listing_free(pdn_listing *listing)
{
    for (size_t i = 0; i < listing->count; i++) {
        pdn_summary *game = &listing->games[i];
        free(game->players[DAMA_WHITE]);
        free(game->players[DAMA_BLACK]);
        free(game->event);
        free(game->date);
        free(game->error);
    }
    free(listing->games);
    *listing = (pdn_listing){ 0 };
}

static const pdn_entry *find_legal(pdn_reader *reader, const char *path, size_t number,
                                   dama_error *err)
{
    const pdn_entry *entry;
    size_t count = 0;
    while ((entry = pdn_read(reader)) && entry->number != number)
        count++;
    if (entry && !entry->legal)
        dama_fail(err, "%s", entry->error.message);
    else if (!entry && pdn_reader_finish(reader, err))
        dama_fail(err, "%s: there is no game %zu; the last is %zu", pdn_printable(path).text,
                  number, count);
    return entry && entry->legal ? entry : NULL;
}

game_tree *pdn_file_load(const char *path, const pdn_options *options, size_t number,
                         pdn_place *place, pdn_choice *choice, dama_error *err)
{
    pdn_reader *reader = pdn_reader_open(path, options, err);
    const pdn_entry *entry = reader ? find_legal(reader, path, number, err) : NULL;
    game_tree *record = entry ? pdn_take(reader) : NULL;
    if (record && place)
        *place = pdn_place_of(entry);
    if (record && choice)
        *choice = entry->choice;
    pdn_reader_free(reader);
    return record;
}
