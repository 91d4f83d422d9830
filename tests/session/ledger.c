#include "ledger.h"

#include "shared/pdn/read.h"
#include "shared/text/json.h"

#include <dama/private/turn.h>

static GHashTable *new_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void ledger_free(ledger *l)
{
    g_clear_pointer(&l->entries, g_hash_table_unref);
    l->needs_autosave = false;
}

/* A review's words give way to those of the next, so only those in lower case count. */
static bool add_words(GHashTable *entries, const char *line, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    bool added = false;
    for (char **word = words; *word && g_ascii_islower(**word); word++)
        added |= g_hash_table_add(entries, g_strdup_printf("%s {%s}", line, *word));
    return added;
}

static gboolean starts_with(void *entry, G_GNUC_UNUSED void *value, void *prefix)
{
    return g_str_has_prefix(entry, prefix);
}

/* Undoing an edit shows the move that it was about, and may take words from that move alone. */
static bool read_comment(ledger *l, const char *line, const json_t *message)
{
    g_autofree char *prefix = g_strconcat(line, " {", NULL);
    FOR_EACH(event, i, message, "events")
        if (field_is(event, "kind", "reverted"))
            g_hash_table_foreach_remove(l->entries, starts_with, prefix);
    return add_words(l->entries, line, field_text(json_object_get(message, "view"), "comment"));
}

void ledger_read_message(ledger *l, const json_t *message)
{
    const json_t *view = json_object_get(message, "view"), *item = NULL;
    g_autoptr(GString) line = g_string_new("");
    bool is_new_game = !l->entries, added = false;
    size_t i = 0;
    json_array_foreach(json_object_get(message, "events"), i, item)
        is_new_game |= field_is(item, "kind", "started") || field_is(item, "kind", "opened");
    if (is_new_game) {
        ledger_free(l);
        l->entries = new_set();
    }

    if (field_int(view, "node") == 0)
        added = read_comment(l, "", message);
    json_array_foreach(json_object_get(view, "line"), i, item) {
        g_string_append_printf(line, " %s", field_text(item, "move"));
        added |= g_hash_table_add(l->entries, g_strdup(line->str)) && i > 0;
        if (field_int(item, "node") == field_int(view, "node"))
            added |= read_comment(l, line->str, message);
    }
    l->needs_autosave |= added && !is_new_game;
}

static void add_node(GHashTable *entries, const game_tree *tree, const node *n, const char *line)
{
    g_hash_table_add(entries, g_strdup(line));
    for (size_t i = 0; i < n->after.count; i++)
        add_words(entries, line, note_words(&n->after.items[i]));
    for (const node *next = n->child; next; next = next->sibling) {
        g_autofree char *longer = g_strdup_printf(
            "%s %s", line, dama_move_write_at(tree->variant, &n->position, &next->move).text);
        add_node(entries, tree, next, longer);
    }
}

void ledger_read_game(ledger *l, const char *pdn, const dama_setup *setup)
{
    game_tree *tree = pdn ? pdn_parse(pdn, setup, NULL, NULL) : NULL;
    if (tree)
        add_node(l->entries, tree, tree->root, "");
    tree_free(tree);
}

char *ledger_find_missing(const ledger *l, const char *pdn, const dama_setup *setup)
{
    g_autoptr(GHashTable) held = new_set();
    GHashTableIter entries;
    void *entry = NULL;
    ledger_read_game(&(ledger){ held }, pdn, setup);
    for (g_hash_table_iter_init(&entries, l->entries);
         g_hash_table_iter_next(&entries, &entry, NULL);)
        if (!g_hash_table_contains(held, entry))
            return g_strdup(entry);
    return NULL;
}
