/* Finding the command that was typed, and passing it to whatever carries it out. */
#include "session.h"

#include "shared/text/i18n.h"

#include "support/text.h"

#include <dama/fen.h>

#include <stdlib.h>

#define FRONTEND_NAME "cli" /* as bindings know it */

const dama_binding *next_command(const session *s, size_t *index)
{
    const dama_binding *binding = NULL;
    while ((binding = dama_setup_binding_at(controller_setup(s->controller), (*index)++)))
        if (strcmp(binding->frontend, FRONTEND_NAME) == 0)
            break;
    return binding;
}

dama_text first_word(const char *line)
{
    return text_of("%.*s", (int)strcspn(line, " \t"), line);
}

const dama_binding *command_in(const session *s, const char *line)
{
    return dama_setup_binding(controller_setup(s->controller), FRONTEND_NAME,
                              first_word(line).text);
}

const char *command_for(const session *s, action which)
{
    const dama_binding *binding = NULL;
    for (size_t i = 0; (binding = next_command(s, &i));)
        if (binding_action(binding) == which)
            return binding->key;
    return action_names()[which];
}

/* Returns false if the action is not one that only shows something. */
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
