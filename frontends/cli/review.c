/* The review: a graph, the moves that it marks, and trying them again. */
#include "session.h"

#include "controller/verdicts.h"
#include "shared/text/i18n.h"
#include "shared/text/movetext.h"
#include "shared/text/words.h"

#include "support/text.h"

#include <math.h>

enum {
    GRAPH_ROWS = 7,
    GRAPH_MARGIN = 9, /* columns, for the names of the sides */
    LINE_MARGIN = 18
};

/* A column stands for `step` plies: the last position among them, and the worst move. */
static char column_at(const review *r, size_t first, size_t step, int row)
{
    size_t last = first + step - 1 < r->plies ? first + step - 1 : r->plies;
    int middle = GRAPH_ROWS / 2,
        reach = (int)lround((1 - r->points[last].chances) * (GRAPH_ROWS - 1));
    review_verdict worst = REVIEW_GOOD;
    for (size_t ply = first ? first : 1; ply <= last; ply++)
        if (r->moves[ply - 1].verdict > worst)
            worst = r->moves[ply - 1].verdict;

    if (row == reach)
        return worst >= REVIEW_MISTAKE ? '?' : '*';
    if (row == middle)
        return '-';
    return (row < middle) == (row > reach) ? ':' : ' ';
}

static void print_graph(const review *r)
{
    size_t step = r->plies / (text_width() - GRAPH_MARGIN) + 1;
    for (int row = 0; row < GRAPH_ROWS; row++) {
        const char *label = row == 0                ? words_for_side(DAMA_WHITE)
                            : row == GRAPH_ROWS - 1 ? words_for_side(DAMA_BLACK)
                                                    : "";
        printf("%6s |", label);
        for (size_t first = 0; first <= r->plies; first += step)
            putchar(column_at(r, first, step, row));
        putchar('\n');
    }
}

static void print_line(const char *label, const dama_game *game, size_t ply,
                       const review_line *line)
{
    if (line->length)
        printf("       %s %s\n", label,
               record_write_line(game, ply, line->moves, (size_t)line->length,
                                 text_width() - LINE_MARGIN)
                   .text);
}

static void print_move(const controller *c, size_t ply, const char *number)
{
    const dama_game *game = controller_reviewed_game(c);
    const review_move *move = &controller_review(c)->moves[ply - 1];
    printf("%4s %s  %s\n", number, verdict_heading(controller_review(c), game, ply).text,
           review_translated(move).text);
    print_line(_("Missed:"), game, ply - 1, &move->missed.line);
    if (!review_better_is_shot(move))
        print_line(_("Better:"), game, ply - 1, &move->better);
    print_line(_("Allows:"), game, ply, &move->allowed.line);
}

void show_review(const session *s)
{
    const review *r = controller_review(s->controller);
    size_t listed = 0;
    print_graph(r);
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        printf("%s: %s.\n", words_for_side(side), verdict_on_player(r, side).text);
    for (size_t ply = 1; ply <= r->plies; ply++)
        if (review_is_notable(&r->moves[ply - 1]))
            print_move(s->controller, ply, text_of("%zu)", ++listed).text);
    if (listed)
        show_paragraph(text_of(_("Type '%s 1' to try the first of these again, '%s 1' to see what "
                                 "was better, or '%s' to keep the review with the game."),
                               command_for(s, ACTION_RETRY), command_for(s, ACTION_BETTER),
                               command_for(s, ACTION_SAVE)));
}

void show_reviewed_move(const session *s)
{
    const controller *c = s->controller;
    const review *r = controller_review(c);
    size_t ply = controller_reviewed_ply(c);
    if (r && ply > 0 && !controller_in_variation(c) && review_is_notable(&r->moves[ply - 1]))
        print_move(c, ply, "");
}

void show_review_progress(session *s)
{
    int percent = controller_review_progress(s->controller);
    if (percent < 0 || !s->style.colour)
        return;
    rub_out(s);
    printf("%s\n", text_of(_("Reviewing the game: %d%%"), percent).text);
    s->passing_lines = 1;
}

bool command_review(session *s, const char *arguments, dama_error *err)
{
    (void)arguments;
    if (!controller_review(s->controller))
        return controller_start_review(s->controller, err);
    show_review(s);
    return true;
}

/* The ply of the move with that number in the list; or with no number, of the move in view. */
static bool find_ply(const session *s, const char *arguments, size_t *ply, dama_error *err)
{
    const review *r = controller_review(s->controller);
    size_t number = 0;
    *ply = controller_reviewed_ply(s->controller);
    if (!r)
        return dama_fail(err, _("type '%s' first"), command_for(s, ACTION_REVIEW));
    if (!*arguments)
        return true;

    bool is_number = read_number(arguments, &number) && number > 0;
    for (*ply = 1; is_number && *ply <= r->plies; ++*ply)
        if (review_is_notable(&r->moves[*ply - 1]) && --number == 0)
            return true;
    return dama_fail(err, _("there is no such number in the list that '%s' gives"),
                     command_for(s, ACTION_REVIEW));
}

bool command_retry(session *s, const char *arguments, dama_error *err)
{
    size_t ply = 0;
    return find_ply(s, arguments, &ply, err) && controller_retry(s->controller, ply, err);
}

bool command_better(session *s, const char *arguments, dama_error *err)
{
    size_t ply = 0;
    return find_ply(s, arguments, &ply, err) && controller_show_better(s->controller, ply, err);
}

bool command_shot(session *s, const char *arguments, dama_error *err)
{
    size_t ply = 0;
    return find_ply(s, arguments, &ply, err) && controller_show_shot(s->controller, ply, err);
}
