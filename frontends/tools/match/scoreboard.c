#include "scoreboard.h"

#include "support/memory.h"

scoreboard scoreboard_open(const match_terms *terms, size_t planned, const double *bounds)
{
    scoreboard board = { terms, planned, .has_test = bounds };
    /* One more, so that the last of an odd number has a partner to look at. */
    board.half_points = memset(allocated(malloc(planned + 1)), -1, planned + 1);
    if (bounds)
        board.test = (sprt){ .elo = { bounds[0], bounds[1] } };
    return board;
}

void scoreboard_close(scoreboard *board)
{
    free(board->half_points);
}

static void add_style(style *sum, const style *game)
{
    sum->moves += game->moves;
    sum->captures += game->captures;
    sum->trades += game->trades;
    sum->seconds += game->seconds;
    sum->slowest = fmax(sum->slowest, game->slowest);
}

static void add_score(scoreboard *board, size_t number, int half_points)
{
    signed char *partner = &board->half_points[number ^ 1];
    if (*partner < 0) {
        board->half_points[number] = (signed char)half_points;
        board->reached = number < board->reached ? board->reached : number + 1;
        return;
    }
    sample_add(&board->whole_pairs, 2, (*partner + half_points) / 2.0);
    if (board->has_test)
        sprt_add(&board->test, *partner + half_points);
    *partner = -1;
}

void scoreboard_add(scoreboard *board, const game_report *report)
{
    tally *loser = &board->tallies[loser_of(report)], *winner = &board->tallies[!loser_of(report)];
    size_t plies = dama_game_ply(report->game);
    if (report->outcome.reason == DAMA_FORFEIT) {
        loser->forfeits++;
        return;
    }

    board->plies += plies;
    board->adjudicated += report->outcome.reason == DAMA_ADJUDICATION;
    for (int i = 0; i < 2; i++)
        add_style(&board->tallies[i].style, &report->styles[i]);
    if (report->outcome.result == DAMA_DRAW) {
        board->draws++;
        add_score(board, report->number, 1);
    } else {
        winner->wins++;
        winner->winning_plies += plies;
        loser->time_losses += report->outcome.reason == DAMA_OUT_OF_TIME;
        add_score(board, report->number, 2 * loser_of(report));
    }
}

estimate scoreboard_estimate(const scoreboard *board)
{
    sample all = board->whole_pairs;
    for (size_t i = 0; i < board->reached; i++)
        if (board->half_points[i] >= 0)
            sample_add(&all, 1, board->half_points[i] / 2.0);
    return sample_estimate(&all);
}
