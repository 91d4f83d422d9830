#include "puzzle.h"

#include "support/array.h"
#include "support/ascii.h"
#include "support/strbuf.h"

#define FORMAT_VERSION "1"

bool tree_is_puzzle(const game_tree *tree)
{
    return tags_get(&tree->tags, "Puzzle") != NULL;
}

/* 0 if it is not a number in range. */
static int difficulty_in(const char *text)
{
    int value = 0;
    for (; text && *text; text++)
        if (!ascii_is_digit(*text) || (value = 10 * value + *text - '0') > PUZZLE_HARDEST)
            return 0;
    return value;
}

static unsigned themes_in(const char *text)
{
    unsigned themes = 0;
    while (text && *(text += strspn(text, " ,"))) {
        size_t length = strcspn(text, " ,");
        for (int theme = 0; theme < PUZZLE_THEMES; theme++)
            if (strlen(puzzle_theme_names[theme]) == length &&
                ascii_starts_with(text, puzzle_theme_names[theme]))
                themes |= 1U << theme;
        text += length;
    }
    return themes;
}

bool puzzle_of_tree(const game_tree *tree, puzzle *p, dama_error *err)
{
    if (!tree_is_puzzle(tree))
        return dama_fail(err, "it has no Puzzle tag, and so is not a puzzle");
    if (strcmp(tags_get(&tree->tags, "Puzzle"), FORMAT_VERSION) != 0)
        return dama_fail(err, "its Puzzle tag is not " FORMAT_VERSION
                              ", the version that this release reads");

    *p = (puzzle){ tree->root->position, .themes = themes_in(tags_get(&tree->tags, "Themes")),
                   .difficulty = difficulty_in(tags_get(&tree->tags, "Difficulty")) };
    if (!p->difficulty)
        return dama_fail(err, "it needs a Difficulty tag from 1 to %d", PUZZLE_HARDEST);
    for (const node *n = tree->root->child; n; n = n->child) {
        if (n->is_setup || p->solution.length == DAMA_MAX_PV)
            return dama_fail(err, "a solution is one line of under %d plies", DAMA_MAX_PV);
        p->solution.moves[p->solution.length++] = n->move;
    }
    return p->solution.length % 2 || dama_fail(err, "its solution must end with the solver's move");
}

game_tree *puzzle_tree(const dama_variant *variant, dama_rule_set rule_set, const puzzle *p)
{
    game_tree *tree = tree_new(variant, rule_set, &p->start);
    for (int i = 0; i < p->solution.length; i++)
        tree->end = tree_add(tree, tree->end, &p->solution.moves[i]);

    autofree char *difficulty = strf("%d", p->difficulty);
    strbuf themes = { 0 };
    for (int theme = 0; theme < PUZZLE_THEMES; theme++)
        if (p->themes >> theme & 1)
            strbuf_addf(&themes, "%s%s", themes.length ? " " : "", puzzle_theme_names[theme]);
    tags_add(&tree->tags, "Puzzle", FORMAT_VERSION);
    tags_add(&tree->tags, "Difficulty", difficulty);
    tags_add(&tree->tags, "Themes", strbuf_text(&themes));
    strbuf_free(&themes);
    return tree;
}

bool puzzles_add(puzzle_list *list, const pdn_entry *entry, const char *name,
                 const dama_variant *variant, dama_error *err)
{
    puzzle p;
    dama_error cause;
    if (!entry->legal)
        return dama_fail(err, "%s", entry->error.message);
    bool read = entry->tree->variant == variant
                    ? puzzle_of_tree(entry->tree, &p, &cause)
                    : dama_fail(&cause, "it is of %s, and not of %s", entry->tree->variant->name,
                                variant->name);
    if (!read)
        return dama_fail(err, "%s:%zu: game %zu: %s", name, entry->line, entry->number,
                         cause.message);
    ARRAY_PUSH(list->items, list->count, list->capacity) = p;
    return true;
}

bool puzzles_read(const char *utf8, size_t size, const char *name, const dama_setup *setup,
                  const dama_variant *variant, puzzle_list *list, dama_error *err)
{
    pdn_reader *reader = pdn_reader_of(utf8, size, name, &(pdn_options){ setup }, err);
    bool read = reader != NULL;
    for (const pdn_entry *entry; read && (entry = pdn_read(reader));)
        read = puzzles_add(list, entry, name, variant, err);
    read = read && pdn_reader_finish(reader, err);
    pdn_reader_free(reader);
    return read;
}

char *puzzles_path(const dama_setup *setup, const dama_variant *variant)
{
    const char *path = dama_setup_variant_path(setup, variant), *slash = strrchr(path, '/');
    return strf("%.*s%s.puzzles.pdn", slash ? (int)(slash + 1 - path) : 0, path, variant->name);
}
