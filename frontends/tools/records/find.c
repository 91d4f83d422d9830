#include "find.h"

#include "shared/pdn/write.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

static bool read_position(finder *f, const dama_variant *variant)
{
    if (variant != f->variant)
        f->fits =
            dama_fen_read(variant, option_text(f->task->options, "fen"), &f->position, &f->fault);
    f->variant = variant;
    return f->fits;
}

bool finder_start(finder *f)
{
    const task *t = f->task;
    if (!option_given(t->options, "fen"))
        return dama_fail(t->err, "give the position to look for with --fen");
    const dama_variant *variant = NULL;
    for (size_t i = 0; !t->variant && (variant = dama_setup_variant_at(t->setup, i)); i++)
        if (read_position(f, variant))
            return true;
    variant = t->variant ? t->variant : dama_setup_variant(t->setup, NULL, t->err);
    return variant && (read_position(f, variant) || dama_fail(t->err, "%s", f->fault.message));
}

static json_t *json_shown(const char *text)
{
    autofree char *shown = text ? printable(text, ' ') : NULL;
    return json_text(shown);
}

static const char *or_unknown(const json_t *game, const char *key)
{
    return *field_text(game, key) ? field_text(game, key) : "?";
}

/* `move` is the one that was played next, or NULL. */
static void print_game(const finder *f, const char *file, const pdn_entry *entry, size_t ply,
                       const dama_move *move)
{
    const game_tree *tree = entry->tree;
    dama_text next = move ? dama_move_write_at(f->variant, &f->position, move) : (dama_text){ "" };
    json_t *game = json_pack("{so sI sI ss sI ss? ss so so so so}", "path", json_text(file), "game",
                             (json_int_t)entry->number, "line", (json_int_t)entry->line, "variant",
                             f->variant->name, "ply", (json_int_t)ply, "move",
                             move ? next.text : NULL, "result", result_names[tree->outcome.result],
                             "white", json_shown(tree_player(tree, DAMA_WHITE)), "black",
                             json_shown(tree_player(tree, DAMA_BLACK)), "event",
                             json_shown(tags_get(&tree->tags, "Event")), "date",
                             json_shown(tags_get(&tree->tags, "Date")));
    print_either(f->task->json, game, "%s:%zu: game %zu, %s – %s, %s, at ply %zu%s%s\n", file,
                 entry->line, entry->number, or_unknown(game, "white"), or_unknown(game, "black"),
                 pdn_result(f->variant, tree->outcome.result), ply, move ? ", then " : "",
                 next.text);
}

void finder_take(finder *f, const char *file, const pdn_entry *entry)
{
    if (!entry->legal || !read_position(f, entry->tree->variant))
        return;
    f->has_fitted = true;
    const replay *line = entry->main_line;
    const dama_position *position = &line->start;
    for (size_t i = 0, ply = 0; position; i++) {
        const replay_step *next = i < line->steps.count ? &line->steps.items[i] : NULL;
        bool moves = next && line->game->tokens[next->token].kind == TOKEN_MOVE;
        if (dama_position_equal(position, &f->position)) {
            print_game(f, file, entry, ply, moves ? &next->move : NULL);
            f->found++;
            return;
        }
        ply += moves;
        position = next ? &next->position : NULL;
    }
}

bool finder_finish(const finder *f)
{
    if (!f->has_fitted && !f->fits)
        return dama_fail(f->task->err, "the games are %s: %s", f->variant->name, f->fault.message);
    if (!f->found && !f->task->json)
        complain("no game reaches that position");
    return true;
}
