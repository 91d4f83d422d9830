#include "collection.h"

#include "shared/pdn/describe.h"
#include "shared/pdn/write.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/array.h"
#include "support/strbuf.h"

#include <string.h>

static uint64_t variant_key(const dama_variant *variant)
{
    return span_digest((pdn_span){ variant->name, strlen(variant->name) });
}

position_key position_key_of(const dama_variant *variant, const dama_position *position)
{
    return variant_key(variant) ^ dama_position_hash(position);
}

void collection_free(collection *c)
{
    for (size_t i = 0; i < c->count; i++) {
        listed_game *game = &c->games[i];
        free(game->autosave);
        free(game->title);
        free(game->details);
        free(game->folded);
        free(game->positions);
    }
    free(c->games);
    *c = (collection){ 0 };
}

static const char *player(const game_tree *tree, dama_side side)
{
    const char *name = tree ? tree_player(tree, side) : NULL;
    return name && *name ? name : "?";
}

static listed_game *add_row(collection *c, const game_tree *tree, const char *details)
{
    autofree char *title = strf("%s – %s", player(tree, DAMA_WHITE), player(tree, DAMA_BLACK));
    ARRAY_PUSH(c->games, c->count, c->capacity) =
        (listed_game){ .title = printable(title, ' '), .details = printable(details, ' ') };
    return &c->games[c->count - 1];
}

static void add_detail(strbuf *details, const char *detail)
{
    if (detail && detail[strspn(detail, "?.-")])
        strbuf_addf(details, ", %s", detail);
}

static void index_positions(listed_game *game, const pdn_entry *entry)
{
    const replay *line = entry->main_line;
    uint64_t variant = variant_key(entry->tree->variant);
    game->position_count = 1 + line->steps.count;
    game->positions = allocated(malloc(game->position_count * sizeof *game->positions));
    game->positions[0] = variant ^ dama_position_hash(&line->start);
    for (size_t i = 0; i < line->steps.count; i++)
        game->positions[1 + i] = variant ^ dama_position_hash(&line->steps.items[i].position);
}

static listed_game *add_game(collection *c, const pdn_entry *entry, const char *when,
                             const char *what)
{
    const game_tree *tree = entry->tree;
    dama_result result = tree->outcome.result;
    autofree char *length = pdn_words_for_length(entry);
    strbuf details = { 0 };
    strbuf_addf(&details, "%s, %s",
                result == DAMA_ONGOING ? _("Unfinished") : pdn_result(tree->variant, result),
                length);
    add_detail(&details, when);
    add_detail(&details, what);

    listed_game *game = add_row(c, tree, entry->legal ? details.text : entry->error.message);
    game->place = pdn_place(entry);
    game->result = result;
    if (entry->legal)
        index_positions(game, entry);
    strbuf_free(&details);
    return game;
}

static void make_searchable(listed_game *game, size_t number, case_folder *fold)
{
    autofree char *line = strf("%zu. %s %s", number, game->title, game->details);
    game->folded = fold(line);
}

void collection_add(collection *c, const pdn_entry *entry, case_folder *fold)
{
    const tags *all = &entry->tree->tags;
    make_searchable(add_game(c, entry, tags_get(all, "Date"), tags_get(all, "Event")),
                    entry->number, fold);
}

void collection_add_autosave(collection *c, const char *name, const char *moment,
                             const pdn_entry *entry, const char *fault, case_folder *fold)
{
    listed_game *game =
        entry ? add_game(c, entry, moment, pdn_variant_title(entry)) : add_row(c, NULL, fault);
    game->autosave = strf("%s", name);
    make_searchable(game, c->count, fold);
}

void collection_append(collection *c, collection *later)
{
    for (size_t i = 0; i < later->count; i++)
        ARRAY_PUSH(c->games, c->count, c->capacity) = later->games[i];
    free(later->games);
    *later = (collection){ 0 };
}

const position_key *listed_game_find(const listed_game *game, position_key position)
{
    for (size_t i = 0; i < game->position_count; i++)
        if (game->positions[i] == position)
            return &game->positions[i];
    return NULL;
}

json_t *listed_game_view(const listed_game *game, size_t number)
{
    return json_pack("{sI so* so* so*}", "number", (json_int_t)number, "title",
                     text_value(game->title), "details", text_value(game->details), "faulty",
                     true_or_none(!game->positions));
}

/* `words` has a NUL after each, and ends at `end`. */
static bool has_words(const listed_game *game, const char *words, const char *end)
{
    while (words < end && strstr(game->folded, words))
        words += strlen(words) + 1;
    return words >= end;
}

json_t *collection_list(const collection *c, const game_filter *filter)
{
    autofree char *words = strf("%s", filter->words);
    const char *end = words + strlen(words);
    for (char *space = words; (space = strchr(space, ' '));)
        *space++ = '\0';

    json_t *games = json_array();
    bool more = false;
    for (size_t i = 0, matches = 0; i < c->count && !more; i++) {
        const listed_game *game = &c->games[i];
        if (!has_words(game, words, end) ||
            (filter->position && !listed_game_find(game, *filter->position)) ||
            matches++ < filter->from)
            continue;
        more = json_array_size(games) == filter->count;
        if (!more)
            json_array_append_new(games, listed_game_view(game, i + 1));
    }
    return json_pack("{so sb}", "games", games, "more", more);
}
