/* The commands that list or explain something. */
#include "session.h"

#include "shared/text/i18n.h"
#include "shared/text/movetext.h"

#include "support/text.h"

#include <dama/private/turn.h>

enum {
    KEYS_WIDTH = 11
};

void list_moves(const session *s)
{
    const dama_turn *turn = dama_game_turn(controller_game(s->controller));
    dama_error err;
    if (!controller_may_move(s->controller, &err)) {
        show_refusal(s, err.message);
        return;
    }

    size_t column = 0;
    for (size_t i = 0; i < turn->legal.count; i++)
        show_words("", dama_move_write(turn, &turn->legal.moves[i]).text, &column);
    putchar('\n');
}

void list_history(const session *s)
{
    const dama_game *game = controller_game(s->controller);
    size_t last = dama_game_ply(game);

    if (last == 0)
        puts(_("No move has been played."));
    for (size_t ply = 1; ply <= last; ply++) {
        recorded_move move = record_move(game, ply);
        if (move.opens || ply == 1)
            printf("%3zu. %s", move.number, move.opens ? "" : "...       ");
        printf(move.opens && ply < last ? "%-9s " : "%s\n", move.text.text);
    }
}

void list_levels(const session *s)
{
    const choices *chosen = controller_choices(s->controller);
    const dama_setup *setup = controller_setup(s->controller);
    const dama_level *level = NULL;
    for (size_t i = 0; (level = choices_level_at(chosen, setup, i)); i++)
        printf("%c %-12s %s\n", level == chosen->level ? '>' : ' ', level->name,
               *level->description ? _(level->description) : "");
}

static bool same_meaning(const dama_binding *a, const dama_binding *b)
{
    return a == b || (a->action && b->action && strcmp(a->action, b->action) == 0 &&
                      strcmp(a->help, b->help) == 0);
}

/* The commands that mean the same as `binding`, or nothing unless it is the first of them. */
static dama_text synonyms(const session *s, const dama_binding *binding)
{
    dama_text keys = { "" };
    const dama_binding *other = NULL;
    for (size_t i = 0; (other = next_command(s, &i));) {
        if (!same_meaning(binding, other))
            continue;
        if (!keys.text[0] && other != binding)
            break;
        text_add(&keys, "%s%s", keys.text[0] ? ", " : "", other->key);
    }
    return keys;
}

void list_commands(const session *s)
{
    const dama_binding *binding = NULL;

    show_wrapped("",
                 _("To move, type the square you start from and the square you land on. You may "
                   "add the stops between them. A square alone shows where that piece can go."));
    for (size_t i = 0; (binding = next_command(s, &i));) {
        dama_text keys = synonyms(s, binding);
        if (strlen(keys.text) > KEYS_WIDTH)
            printf("  %s\n  %*s %s\n", keys.text, KEYS_WIDTH, "", binding_help(binding));
        else if (keys.text[0])
            printf("  %-*s %s\n", KEYS_WIDTH, keys.text, binding_help(binding));
    }
}

static void show_diagram(const dama_variant *variant, const dama_passage *passage)
{
    dama_position position;
    dama_route route;
    if (!record_diagram(variant, passage, &position, &route))
        return;

    dama_move move = { .from = route.from, .to = (uint8_t)dama_route_end(&route) };
    /* Plain, because the coloured board is twice as tall and there are several. Its victims are
     * still on the board, so only the move's ends are marked. */
    board_print(variant->topology, &position, route.length ? &move : NULL, DAMA_EMPTY_SET,
                (board_style){ .bottom = variant->facts->bottom });
    if (route.length)
        printf("   %s\n", dama_route_write(variant, &route).text);
}

void show_rules(const session *s, const char *name)
{
    dama_error err;
    const dama_variant *variant =
        *name ? dama_setup_variant(controller_setup(s->controller), name, &err)
              : controller_choices(s->controller)->variant;
    if (!variant) {
        show_refusal(s, err.message);
        return;
    }

    const dama_help *help = dama_variant_help(variant, i18n_language());
    puts(help->title);
    for (const dama_passage *passage = help->passages; passage->text || passage->fen; passage++) {
        putchar('\n');
        if (passage->heading)
            printf(s->style.colour ? "\033[1m%s\033[0m\n" : "%s\n", passage->heading);
        if (passage->text)
            show_wrapped("  ", passage->text);
        show_diagram(variant, passage);
    }
}
