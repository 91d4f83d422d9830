#include "game_list.h"

#include "shared/pdn/write.h"
#include "shared/text/i18n.h"

#include "support/array.h"
#include "support/strbuf.h"

const char *variant_title(const dama_variant *variant)
{
    return dama_variant_help(variant, i18n_language())->title;
}

char *game_length_text(const game_tree *tree)
{
    size_t moves = (node_ply(tree->end) + 1) / 2;
    return strf(PLURAL("%zu move", "%zu moves", moves), moves);
}

game_list *game_list_new(const char *path)
{
    game_list *list = g_new0(game_list, 1);
    list->path = g_strdup(path);
    return list;
}

void game_list_free(game_list *list)
{
    if (!list)
        return;
    for (size_t i = 0; i < list->count; i++) {
        free(list->rows[i].title);
        free(list->rows[i].details);
        g_free(list->rows[i].autosave);
    }
    free(list->rows);
    g_free(list->path);
    g_free(list);
}

static const char *player(const game_tree *tree, dama_side side)
{
    const char *name = tree ? tree_player(tree, side) : NULL;
    return name && *name ? name : "?";
}

static game_row *add_row(game_list *list, const game_tree *tree, const char *details)
{
    autofree char *title = strf("%s – %s", player(tree, DAMA_WHITE), player(tree, DAMA_BLACK));
    game_row row = { list->count + 1, printable(title, ' '), printable(details, ' ') };
    ARRAY_PUSH(list->rows, list->count, list->capacity) = row;
    return &list->rows[list->count - 1];
}

static void add_detail(strbuf *details, const char *detail)
{
    if (detail && detail[strspn(detail, "?.-")])
        strbuf_addf(details, ", %s", detail);
}

static game_row *add_game(game_list *list, const pdn_entry *entry, const char *when,
                          const char *what)
{
    const game_tree *tree = entry->tree;
    dama_result result = tree->outcome.result;
    autofree char *length = game_length_text(tree);
    strbuf details = { 0 };
    strbuf_addf(&details, "%s, %s",
                result == DAMA_ONGOING ? _("Unfinished") : pdn_result(tree->variant, result),
                length);
    add_detail(&details, when);
    add_detail(&details, what);

    game_row *row = add_row(list, tree, entry->legal ? details.text : entry->error.message);
    row->legal = entry->legal;
    row->place = game_place_of(entry->number, entry->source);
    strbuf_free(&details);
    return row;
}

void game_list_add(game_list *list, const pdn_entry *entry)
{
    const tags *all = &entry->tree->tags;
    add_game(list, entry, tags_get(all, "Date"), tags_get(all, "Event"));
}

void game_list_add_autosave(game_list *list, const autosave_file *file, const file_options *options)
{
    pdn_file games;
    dama_error err = { "" };
    const pdn_entry *entry =
        pdn_file_open(&games, file->path, options, &err) ? pdn_read(games.reader) : NULL;
    if (!entry && games.reader)
        pdn_file_finish(&games, &err);

    g_autoptr(GDateTime) changed = g_date_time_new_from_unix_local(file->changed.tv_sec);
    g_autofree char *moment = changed ? g_date_time_format(changed, "%Y.%m.%d %H:%M") : NULL;
    game_row *row = entry ? add_game(list, entry, moment, variant_title(entry->tree->variant))
                          : add_row(list, NULL, err.message);
    row->autosave = g_strdup(file->path);
    pdn_file_close(&games);
}

/* Every kind of letter i is one, since languages differ on which is the capital of which. */
static char *folded(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    GString *small = g_string_new(NULL);
    for (const char *c = composed; *c; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        g_string_append_unichar(small,
                                letter == u'İ' || letter == u'ı' ? 'i' : g_unichar_tolower(letter));
    }
    return g_string_free(small, FALSE);
}

static bool has_words(const game_row *row, char *const *words)
{
    if (!*words)
        return true;
    autofree char *line = strf("%zu. %s %s", row->number, row->title, row->details);
    g_autofree char *text = folded(line);
    while (*words && strstr(text, *words))
        words++;
    return !*words;
}

size_t game_list_search(const game_list *list, const char *words, size_t from, size_t count,
                        const game_row **page)
{
    g_autofree char *sought = folded(words ? words : "");
    g_auto(GStrv) each = g_strsplit(sought, " ", -1);
    size_t matches = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (!has_words(&list->rows[i], each))
            continue;
        if (matches >= from && matches - from < count)
            page[matches - from] = &list->rows[i];
        matches++;
    }
    return matches;
}
