/* Saying which game this is, and where in it the player has come to. */
#include "session.h"

#include "controller/verdicts.h"
#include "shared/text/i18n.h"
#include "shared/text/movetext.h"
#include "shared/text/words.h"

#include "support/text.h"

#include <inttypes.h>
#include <stdlib.h>

static void show_game(session *s)
{
    const choices *chosen = controller_choices(s->controller);
    s->style.bottom = choices_bottom(chosen);
    printf(_("%s, %s rules, seed %s.\n"),
           dama_variant_help(chosen->variant, i18n_language())->title,
           chosen->rule_set == DAMA_STANDARD ? _("standard") : _("tournament"),
           text_of("%" PRIu64, chosen->seed).text);
    s->board_is_stale = true;
}

void show_start(session *s)
{
    const dama_turn *turn = dama_game_turn(controller_game(s->controller));
    show_game(s);
    if (!input_has_prompt(s->input) || !controller_may_move(s->controller, NULL))
        return;
    show_board(s, DAMA_EMPTY_SET);
    printf(_("Type a move such as %s, or '%s' for the commands.\n"),
           dama_move_write(turn, &turn->legal.moves[turn->legal.count / 2]).text,
           command_for(s, ACTION_HELP));
}

void show_opened(session *s)
{
    show_game(s);
    s->place_is_news = s->outcome_is_news = true;
    if (input_has_prompt(s->input))
        show_paragraph(text_of(
            _("Type '%s', '%s' and '%s' to go through the game, or '%s' for its mistakes.\n"),
            command_for(s, ACTION_FIRST), command_for(s, ACTION_FORWARD),
            command_for(s, ACTION_BACK), command_for(s, ACTION_REVIEW)));
}

static void show_alternatives(const session *s)
{
    size_t count = 0;
    for (dama_text line; (line = controller_alternative(s->controller, count)).text[0];)
        show_wrapped("  ",
                     text_of("%s %zu: %s", command_for(s, ACTION_FOLLOW), ++count, line.text).text);
}

bool command_follow(session *s, const char *arguments, dama_error *err)
{
    size_t number = 1;
    if (*arguments && !read_number(arguments, &number))
        number = 0;
    return controller_follow(s->controller, number - 1, err);
}

void show_place(const session *s)
{
    const controller *c = s->controller;
    const dama_game *game = controller_game(c);
    size_t ply = dama_game_ply(game);
    char *comment = controller_comment(c);

    if (ply == 0)
        puts(_("At the start."));
    else
        printf(_("After %s%s\n"),
               record_write_line(game, ply - 1, &dama_game_at(game, ply)->move, 1, 0).text,
               controller_mark(c, ply));
    if (!comment)
        show_error("there is not enough memory to show the comments");
    else if (*comment)
        show_wrapped("  ", comment);
    free(comment);
    show_alternatives(s);
    show_reviewed_move(s);
    if (controller_is_retrying(c) && ply + 1 == controller_reviewed_ply(c))
        printf(_("Find a better move than %s\n"),
               verdict_heading(controller_review(c), controller_reviewed_game(c), ply + 1).text);
}
