/* The commands that only show something. The rest go to the controller. */
#include "session.h"

#include "common/i18n.h"
#include "controller/record.h"

#include "support/text.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

#include <stdlib.h>

static void list_moves(const session *s)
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

static void list_history(const session *s)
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

static void list_levels(const session *s)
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
    return a == b || (a->action && b->action && strcmp(a->frontend, b->frontend) == 0 &&
                      strcmp(a->action, b->action) == 0 && strcmp(a->help, b->help) == 0);
}

/* The commands that mean the same as `binding`, or nothing unless it is the first of them. */
static dama_text synonyms(const dama_setup *setup, const dama_binding *binding)
{
    dama_text keys = { "" };
    const dama_binding *other = NULL;
    for (size_t i = 0; (other = dama_setup_binding_at(setup, i)); i++) {
        if (!same_meaning(binding, other))
            continue;
        if (!keys.text[0] && other != binding)
            break;
        text_add(&keys, "%s%s", keys.text[0] ? ", " : "", other->key);
    }
    return keys;
}

static void list_commands(const session *s)
{
    const dama_setup *setup = controller_setup(s->controller);
    const dama_binding *binding = NULL;

    show_wrapped("",
                 _("To move, type the square you start from and the square you land on. You may "
                   "add the stops between them. A square alone shows where that piece can go."));
    for (size_t i = 0; (binding = dama_setup_binding_at(setup, i)); i++) {
        dama_text keys = synonyms(setup, binding);
        if (strcmp(binding->frontend, FRONTEND_NAME) == 0 && keys.text[0])
            printf("  %-11s %s\n", keys.text, binding_help(binding));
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

static void show_rules(const session *s, const char *name)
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

/* Returns false if the action is not the frontend's to carry out. */
static bool show(session *s, action which, const char *arguments)
{
    const dama_turn *turn = dama_game_turn(controller_game(s->controller));
    if (which == ACTION_FEN && !*arguments)
        puts(dama_fen_write(turn->variant, &turn->position).text);
    else if (which == ACTION_LEVEL && !*arguments)
        list_levels(s);
    else if (which == ACTION_MOVES && *arguments)
        take_move(s, text_of("%.*s", (int)strspn(arguments + 1, "0123456789") + 1, arguments).text);
    else if (which == ACTION_MOVES)
        list_moves(s);
    else if (which == ACTION_HISTORY)
        list_history(s);
    else if (which == ACTION_RULES)
        show_rules(s, arguments);
    else if (which == ACTION_HELP)
        list_commands(s);
    else if (which == ACTION_QUIT)
        s->quit = true;
    else if (which == ACTION_BOARD || which == ACTION_FLIP)
        s->board_is_stale = true;
    else
        return false;
    if (which == ACTION_FLIP)
        s->style.bottom = dama_opponent(s->style.bottom);
    return true;
}

bool read_number(const char *text, size_t *number)
{
    *number = strtoul(text, NULL, 10);
    return *text && !text[strspn(text, "0123456789")];
}

static const struct {
    bool takes_arguments;
    bool travels; /* to a position that the player has to be told the place of */
    command *run;
} commands[ACTIONS] = {
    [ACTION_BACK] = { .travels = true },
    [ACTION_FORWARD] = { .travels = true },
    [ACTION_FIRST] = { .travels = true },
    [ACTION_LAST] = { .travels = true },
    [ACTION_NEW] = { true },
    [ACTION_TRY] = { true, true, command_try },
    [ACTION_FOLLOW] = { true, true, command_follow },
    [ACTION_RETURN] = { .travels = true },
    [ACTION_MISTAKE] = { .travels = true },
    [ACTION_RETRY] = { true, true, command_retry },
    [ACTION_BETTER] = { true, true, command_better },
    [ACTION_SHOT] = { true, true, command_shot },
    [ACTION_LEVEL] = { true },
    [ACTION_FEN] = { true },
    [ACTION_ANALYSE] = { true, .run = command_analyse },
    [ACTION_REVIEW] = { .run = command_review },
    [ACTION_SAVE] = { true, .run = command_save },
    [ACTION_SAVE_AS] = { true, .run = command_save_as },
    [ACTION_OPEN] = { true, .run = command_open },
    [ACTION_GAMES] = { .run = command_games },
    [ACTION_RESUME] = { .run = command_resume },
    [ACTION_MOVES] = { true },
    [ACTION_RULES] = { true },
    [ACTION_HELP] = { true },
};

static bool carry_out(session *s, action which, const char *arguments, dama_error *err)
{
    if (commands[which].run)
        return commands[which].run(s, arguments, err);
    if (which == ACTION_NEW || (which == ACTION_FEN && *arguments))
        warn_of_any_loss(s);
    return show(s, which, arguments) || controller_act(s->controller, which, arguments, err);
}

void run_command(session *s, const dama_binding *binding, const char *arguments)
{
    action which = binding_action(binding);
    dama_error err;
    if (which == ACTIONS)
        controller_call(s->controller, binding, arguments);
    else if (*arguments && !commands[which].takes_arguments)
        show_refusal(s, text_of(_("'%s' takes nothing after it"), binding->key).text);
    else if (carry_out(s, which, arguments, &err))
        s->place_is_news |= commands[which].travels;
    else
        show_refusal(s, err.message);
}
