/* dama script: gives a Lua file the games of PDN files, and games of its own. */
#include "input.h"

#include "native/interrupt.h"
#include "shared/pdn/write.h"
#include "shared/tree/glyphs.h"

#include "support/memory.h"

#include <dama/private/notation.h>
#include <dama/private/script.h>
#include <dama/private/turn.h>

#include <glib.h>

/* A game's tree, and where the script stands in it. */
typedef struct record {
    dama_script_table table;
    game_tree *tree;
    node *at;
    dama_game *game; /* the line to there */
    /* A game from a file keeps its main line, and gains variations. Any other is just the moves
     * that stand played. */
    bool is_from_file;
    char *text; /* what was last read */
} record;

static void stand_at(record *r, node *n)
{
    const node *end = r->tree->end;
    bool is_plain = r->game && n != end && r->at != end && !n->is_setup && !r->at->is_setup;
    if (!is_plain || !(n->parent == r->at ? dama_game_play(r->game, &n->move, NULL)
                                          : dama_game_seek(r->game, dama_game_ply(r->game) - 1))) {
        dama_game_free(r->game);
        r->game = tree_game(r->tree, n);
    }
    r->at = n;
}

static const dama_game *record_game(void *context)
{
    return ((const record *)context)->game;
}

static bool record_play(void *context, const char *text, dama_error *err)
{
    record *r = context;
    dama_move move;
    if (!dama_move_read(dama_game_turn(r->game), text, &move, err))
        return false;
    if (r->is_from_file) { /* which may run on past a draw that nobody claimed */
        stand_at(r, tree_play(r->tree, r->at, &move));
        return true;
    }
    if (dama_game_outcome(r->game).result != DAMA_ONGOING)
        return dama_fail(err, "the game is over");
    if (!dama_game_play(r->game, &move, err))
        return false;
    r->tree->end = r->at = tree_add(r->tree, r->at, &move);
    tree_conclude(r->tree, dama_game_outcome(r->game));
    return true;
}

static bool record_undo(void *context)
{
    record *r = context;
    node *last = r->at;
    if (last->is_setup)
        return false;
    if (r->is_from_file) {
        stand_at(r, last->parent);
        return true;
    }
    r->at = last->parent;
    tree_cut(r->tree, last);
    return dama_game_seek(r->game, dama_game_ply(r->game) - 1);
}

static bool record_advance(void *context)
{
    record *r = context;
    do {
        if (r->at == r->tree->end || !r->at->child)
            return false;
        stand_at(r, r->at->child);
    } while (r->at->is_setup);
    return true;
}

/* The result comes last, since the tree keeps it apart. */
static const char *tag_at(const game_tree *tree, size_t index)
{
    const tags *list = &tree->tags;
    if (index / 2 < list->count)
        return index % 2 ? list->items[index / 2].value : list->items[index / 2].name;
    if (index / 2 > list->count || tags_get(list, "Result"))
        return NULL;
    return index % 2 ? pdn_result(tree->variant, tree->outcome.result) : "Result";
}

static char *variation_at(const record *r, size_t index)
{
    for (const node *n = r->at->child; n; n = n->sibling)
        if (!n->is_setup && index-- == 0)
            return strf("%s", dama_move_write(dama_game_turn(r->game), &n->move).text);
    return NULL;
}

static const char *comment_at(const node *n, size_t index)
{
    for (const notes *list = &n->before; list; list = list == &n->before ? &n->after : NULL)
        for (size_t i = 0; i < list->count; i++)
            if (list->items[i].kind == NOTE_COMMENT && index-- == 0)
                return list->items[i].text;
    return NULL;
}

static const char *record_read(void *context, dama_record_part part, size_t index)
{
    record *r = context;
    g_clear_pointer(&r->text, free);
    switch (part) {
    case DAMA_RECORD_TAGS:
        return tag_at(r->tree, index);
    case DAMA_RECORD_VARIATIONS:
        return r->text = variation_at(r, index);
    case DAMA_RECORD_COMMENTS:
        return comment_at(r->at, index);
    case DAMA_RECORD_MARK:
        return *node_mark(r->at) ? node_mark(r->at) : NULL;
    default:
        return r->text = pdn_write_text(r->tree);
    }
}

static bool record_write(void *context, dama_record_part part, const char *name, const char *text,
                         dama_error *err)
{
    record *r = context;
    if (part == DAMA_RECORD_MARK)
        return (!r->at->is_setup && node_set_mark(r->at, text)) ||
               dama_fail(err, "a move that is played is marked with !, ?, !!, ??, !? or ?!");
    if (part == DAMA_RECORD_COMMENTS)
        notes_add(&r->at->after, NOTE_COMMENT, text);
    else if (tag_is_free(name))
        tags_set(&r->tree->tags, name, text);
    else
        return dama_fail(err, "the tag '%s' cannot be set", name);
    return true;
}

static void record_close(void *context)
{
    record *r = context;
    dama_game_free(r->game);
    tree_free(r->tree);
    free(r->text);
    g_free(r);
}

/* Takes over `tree`, and stands at its start. */
static const dama_script_table *record_open(game_tree *tree, bool is_from_file)
{
    static const dama_script_record methods = { record_read, record_write, record_advance,
                                                record_close };
    record *r = g_new(record, 1);
    *r = (record){ { r, record_game, record_play, record_undo, .record = &methods },
                   tree,
                   .is_from_file = is_from_file };
    stand_at(r, tree->root);
    return &r->table;
}

typedef struct library {
    const task *task;
    const char *const *paths; /* those that are still to be opened */
    pdn_file file;
    bool is_open;
    const dama_variant *guess; /* the last one that was stated for this file */
    size_t bad_games, bad_files;
} library;

static const dama_script_table *make_game(void *context, const char *name, int rule_set,
                                          const char *fen, dama_error *err)
{
    const task *t = ((const library *)context)->task;
    const dama_variant *variant =
        dama_setup_variant(t->setup, name ? name : option_text(t->options, "variant"), err);
    if (!variant)
        return NULL;
    dama_position start = variant->start;
    fen = fen || name ? fen : option_text(t->options, "fen");
    if (fen && !dama_fen_read_typed(variant, fen, &start, err))
        return NULL;
    return record_open(
        tree_new(variant, rule_set < 0 ? task_rule_set(t) : (dama_rule_set)rule_set, &start),
        false);
}

static void close_file(library *l, bool is_whole)
{
    if (is_whole)
        input_print_encoding(&l->file, stderr, "");
    else
        complain("%s", l->task->err->message);
    l->bad_files += !is_whole;
    l->is_open = false;
    l->guess = NULL;
    pdn_file_close(&l->file);
}

static const dama_script_table *take_game(library *l, const pdn_entry *entry)
{
    if (entry->choice == PDN_GUESSED && entry->tree->variant != l->guess) {
        l->guess = entry->tree->variant;
        input_print_guess(entry);
    }
    return record_open(pdn_take(l->file.reader), true);
}

/* What cannot be read is reported and passed over. */
static const dama_script_table *next_game(void *context)
{
    library *l = context;
    while ((l->is_open || *l->paths) && !interrupt_pending(NULL)) {
        if (!l->is_open &&
            !(l->is_open = input_open(&l->file, l->task, *l->paths++, (pdn_options){ 0 }))) {
            close_file(l, false);
            continue;
        }
        const pdn_entry *entry = pdn_file_next(&l->file);
        if (entry && entry->legal)
            return take_game(l, entry);
        if (entry)
            complain("%s", entry->error.message);
        else
            close_file(l, pdn_file_finish(&l->file, l->task->err));
        l->bad_games += entry != NULL;
    }
    return NULL;
}

static void print_line(G_GNUC_UNUSED void *context, const char *text)
{
    puts(text);
}

static bool run(const task *t)
{
    library l = { t, t->options->words + 2 };
    dama_script_library callbacks = {
        &l,         make_game,         next_game,
        print_line, interrupt_pending, option_number(t->options, "seed", 0)
    };
    /* Ctrl-C must still end a wait for input. */
    interrupt_hold(!g_strv_contains(l.paths, "-"));
    bool done = dama_script_run(t->setup, t->options->words[1], &callbacks, t->err);
    if (l.is_open)
        pdn_file_close(&l.file);
    if (done && l.bad_files)
        return dama_fail(t->err, "%zu of the files could not be read", l.bad_files);
    return done &&
           (!l.bad_games || dama_fail(t->err, "%zu of the games could not be read", l.bad_games));
}

static const flag flags[] = {
    INPUT_FLAGS,
    RULES_FLAG("standard"),
    { "fen", "FEN", "the position that dama.game() starts from" },
    SEED_FLAG,
    { 0 },
};

const tool script_tool = {
    "script",
    "FILE.lua [PDN...]",
    "Run a Lua file with no game on screen, on the games of any PDN files",
    flags,
    run,
    .has_no_default_variant = true,
};
