/* Printing what happens in the game. */
#include "session.h"

#include "shared/text/i18n.h"
#include "shared/text/words.h"

#include "support/text.h"

#include <dama/private/turn.h>

/* The line above or below the board: who plays the side, what it has taken, and whose turn. */
static void show_strip(const session *s, dama_side side)
{
    const choices *chosen = controller_choices(s->controller);
    const dama_game *game = controller_game(s->controller);
    bool to_move = dama_game_outcome(game).result == DAMA_ONGOING &&
                   dama_game_turn(game)->position.turn == side;
    dama_text strip = text_of("%s", words_for_side(side));
    dama_text name = controller_player_name(s->controller, side);
    dama_text count = words_for_draw_count(game);

    if (controller_is_computer(s->controller, side))
        text_add(&strip, _(" (computer, %s)"), _(chosen->level->name));
    else if (!chosen->against_friend && side == chosen->side)
        text_add(&strip, "%s", _(" (you)"));
    else if (name.text[0])
        text_add(&strip, " (%.200s)", name.text);
    if (chosen->time.seconds)
        text_add(&strip, " [%s]", words_for_clock(s->controller, side).text);
    if (to_move)
        text_add(&strip, "%s", _(" to move"));
    if (controller_taken(s->controller, side))
        text_add(&strip, _(", has taken %d"), controller_taken(s->controller, side));
    if (to_move && count.text[0])
        text_add(&strip, "; %s", count.text);
    printf(to_move && s->style.colour ? " %c \033[1;7m %s \033[0m\n" : " %c %s\n",
           to_move ? '>' : ' ', strip.text);
}

void show_board(session *s, dama_set targets)
{
    const dama_game *game = controller_game(s->controller);
    size_t ply = dama_game_ply(game);
    const dama_ply *now = dama_game_at(game, ply);

    show_strip(s, dama_opponent(s->style.bottom));
    board_print(dama_game_variant(game)->topology, &now->position,
                ply && !dama_set_any(targets) ? &now->move : NULL, targets, s->style);
    show_strip(s, s->style.bottom);
    s->board_is_stale = false;
}

static dama_text describe_move(const session *s, const event *e)
{
    dama_text text = text_of("%s", e->text);
    dama_text route = dama_route_write(controller_choices(s->controller)->variant, e->route);
    int taken = dama_set_count(e->move->captured);

    if (strcmp(route.text, e->text) != 0)
        text_add(&text, " (%s)", route.text);
    if (taken)
        text_add(&text, PLURAL(", taking %d piece", ", taking %d pieces", taken), taken);
    if (e->move->crowns)
        text_add(&text, "%s", _(", and is crowned"));
    return text;
}

/* The board goes before what is said of it, which would otherwise scroll out of sight. */
static void show_move(session *s, const event *e)
{
    if (controller_may_move(s->controller, NULL) ||
        dama_game_outcome(controller_game(s->controller)).result != DAMA_ONGOING)
        show_board(s, DAMA_EMPTY_SET);
    else
        s->board_is_stale = true;
    printf(_("%s plays %s.\n"), words_for_side(e->before->turn), describe_move(s, e).text);
}

static void show_ending(session *s, const char *outcome)
{
    bool trying = controller_in_variation(s->controller);
    if (s->board_is_stale)
        show_board(s, DAMA_EMPTY_SET);
    printf("%s%s\n", trying ? _("In this variation: ") : "", outcome);
    s->outcome_is_news = false;
    if (input_has_prompt(s->input) && !trying)
        show_paragraph(text_of(
            _("Type '%s' to learn from this game, '%s' for another, '%s' to go back, or '%s'.\n"),
            command_for(s, ACTION_REVIEW), command_for(s, ACTION_NEW), command_for(s, ACTION_UNDO),
            command_for(s, ACTION_QUIT)));
}

void show_news(session *s)
{
    const dama_game *game = controller_game(s->controller);
    if (s->board_is_stale)
        show_board(s, DAMA_EMPTY_SET);
    if (s->place_is_news)
        show_place(s);
    if (s->outcome_is_news && dama_game_outcome(game).result != DAMA_ONGOING)
        puts(words_for_outcome(game).text);
    if (s->resumable.text[0])
        show_paragraph(
            text_of(_("Your last game is unfinished (%s). Type '%s' to go on with it.\n"),
                    s->resumable.text, command_for(s, ACTION_RESUME)));
    s->place_is_news = s->outcome_is_news = false;
    s->resumable = (dama_text){ "" };
}

void show_event(void *context, const event *e)
{
    session *s = context;
    rub_out(s);
    if (e->kind != EVENT_HINT && !event_is_remark(e->kind))
        close_question(s);
    switch (e->kind) {
    case EVENT_STARTED:
        show_start(s);
        break;
    case EVENT_OPENED:
        show_opened(s);
        break;
    case EVENT_MOVED:
        show_move(s, e);
        break;
    case EVENT_BRANCHED:
        printf(_("This is a variation, in which you move for both sides. Type '%s' to end it.\n"),
               command_for(s, ACTION_RETURN));
        break;
    case EVENT_RETURNED:
    case EVENT_REWOUND:
        s->board_is_stale = s->outcome_is_news = true;
        break;
    case EVENT_ENDED:
        show_ending(s, e->text);
        break;
    case EVENT_REVIEWED:
        show_review(s);
        break;
    case EVENT_HINT:
        printf(_("Hint: %s.\n"), describe_move(s, e).text);
        break;
    case EVENT_DRAW_OFFER:
        printf(_("%s Type '%s' or '%s', or just play on.\n"), e->text,
               command_for(s, ACTION_ACCEPT), command_for(s, ACTION_DECLINE));
        break;
    case EVENT_WARNING:
    case EVENT_ERROR:
        show_error(e->text);
        break;
    default:
        puts(e->text);
    }
}
