/* The evaluation bar, the best lines, and trying them. */
#include "session.h"

#include "controller/verdicts.h"
#include "shared/text/i18n.h"
#include "shared/text/movetext.h"

#include "support/ascii.h"
#include "support/text.h"

#include <dama/private/turn.h>

#include <math.h>
#include <stdlib.h>

enum {
    BAR_WIDTH = 24,
    BEFORE_THE_MOVES = 18, /* columns */
    MOST_SECONDS = 3600
};

static void print_bar(const session *s, double white)
{
    long filled = lround(white * BAR_WIDTH);
    fputs(s->style.colour ? "   " : "  [", stdout);
    for (long i = 0; i < BAR_WIDTH; i++)
        if (s->style.colour)
            printf("\033[48;5;%dm \033[0m", i < filled ? 253 : 238);
        else
            putchar(i < filled ? 'w' : 'b');
    fputs(s->style.colour ? " " : "] ", stdout);
}

static void print_analysis(const session *s, const analysis *found)
{
    const dama_game *game = controller_game(s->controller);
    dama_side mover = dama_game_turn(game)->position.turn;

    print_bar(s, white_share(found->lines[0].score, mover));
    printf(_("%s (depth %d)\n"), verdict_on_position(found->lines, mover).text,
           found->lines[0].depth);
    for (size_t i = 0; i < found->count; i++) {
        const dama_line *line = &found->lines[i];
        dama_text moves = record_write_line(game, dama_game_ply(game), line->moves,
                                            (size_t)line->length, text_width() - BEFORE_THE_MOVES);
        printf("   %zu) %-11s %s\n", i + 1, verdict_on_line(line, mover).text, moves.text);
    }
}

void show_analysis(session *s)
{
    const analysis *found = controller_analysis(s->controller);
    if (!found || !found->count || (found->running && !s->style.colour))
        return;

    /* Wrapping is off while it runs, so that the lines to rub out can be counted. */
    rub_out(s);
    if (found->running)
        fputs("\033[?7l", stdout);
    print_analysis(s, found);
    if (found->running)
        fputs("\033[?7h", stdout);
    s->passing_lines = found->running ? found->count + 1 : 0;
    fflush(stdout);
}

bool command_analyse(session *s, const char *arguments, dama_error *err)
{
    if (ascii_equal(arguments, "off") || (!*arguments && controller_analysis(s->controller))) {
        controller_stop_analysing(s->controller);
        puts(_("Analysis is off."));
        return true;
    }

    char *end = NULL;
    double seconds = strtod(arguments, &end);
    bool is_time = !*end && seconds > 0 && seconds <= MOST_SECONDS;
    if (*arguments && !is_time && !ascii_equal(arguments, "on"))
        return dama_fail(err, _("give the seconds to think, up to %d, or 'off'"), MOST_SECONDS);
    printf(_("Analysis is on until you type '%s' again. Scores are in men, for White.\n"),
           command_for(s, ACTION_ANALYSE));
    controller_analyse(s->controller, is_time ? seconds : 0);
    return true;
}

static bool try_best_line(session *s, size_t number, dama_error *err)
{
    const analysis *found = controller_analysis(s->controller);
    if (!found || number == 0 || number > found->count)
        return dama_fail(err, _("there is no such line; '%s' lists them"),
                         command_for(s, ACTION_ANALYSE));
    const dama_line *line = &found->lines[number - 1];
    return controller_try(s->controller, line->moves, (size_t)line->length, err);
}

bool command_try(session *s, const char *arguments, dama_error *err)
{
    controller *c = s->controller;
    size_t number = 0;
    if (read_number(arguments, &number))
        return try_best_line(s, number, err);

    dama_move_list moves = { 0 };
    bool tried = record_read_line(dama_game_turn(controller_game(c)), arguments, &moves, err) &&
                 controller_try(c, moves.moves, moves.count, err) &&
                 (moves.count < 2 || controller_act(c, ACTION_LAST, "", err));
    dama_move_list_free(&moves);
    return tried;
}
