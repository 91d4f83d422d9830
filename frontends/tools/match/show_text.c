/* A match for people: its forfeits as they come, and then a summary. */
#include "scoreboard.h"

#include "support/names.h"
#include "support/text.h"

#include <inttypes.h>

static dama_text record_of(const scoreboard *board)
{
    return text_of("+%zu =%zu -%zu", board->tallies[0].wins, board->draws, board->tallies[1].wins);
}

static dama_text elo_of(estimate e)
{
    return text_of("Elo %+.0f (%+.0f to %+.0f)", e.elo, e.elo_low, e.elo_high);
}

dama_text standing_of(const scoreboard *board)
{
    dama_text text = text_of("%zu of %zu games: %s", games_scored(board) + games_forfeited(board),
                             board->planned, record_of(board).text);
    if (games_scored(board))
        text_add(&text, ", %s", elo_of(scoreboard_estimate(board)).text);
    if (board->has_test)
        text_add(&text, ", LLR %+.2f", board->test.llr);
    return text;
}

static void show_game(const scoreboard *board, const game_report *report)
{
    if (report->outcome.reason != DAMA_FORFEIT)
        return;
    printf("Game %zu is forfeited: %s %s\n", report->number + 1,
           board->terms->entrants[loser_of(report)].name, report->offence.message);
    fflush(stdout);
}

static double ratio(double amount, size_t count)
{
    return count ? amount / (double)count : 0;
}

static void show_score(const scoreboard *board)
{
    size_t games = games_scored(board);
    estimate e = scoreboard_estimate(board);
    printf("%zu game%s: %s, %.0f plies on average", games, games == 1 ? "" : "s",
           record_of(board).text, ratio((double)board->plies, games));
    if (board->adjudicated)
        printf("; %zu adjudicated as draws at %zu plies", board->adjudicated,
               board->terms->max_plies);
    printf("\nScore %.1f%% (%.1f to %.1f), %s, with 95%% intervals\n", 100 * e.score,
           100 * e.score_low, 100 * e.score_high, elo_of(e).text);
}

static void show_test(const sprt *test)
{
    bool higher = test->verdict == SPRT_HIGHER;
    printf("SPRT: ");
    if (test->verdict == SPRT_UNDECIDED)
        printf("undecided between %+g and %+g Elo", test->elo[0], test->elo[1]);
    else
        printf("%s, the difference is %+g Elo or %s rather than %+g", higher ? "passed" : "failed",
               test->elo[higher], higher ? "more" : "less", test->elo[!higher]);
    printf(" (LLR %+.2f; it takes %.2f)\n", test->llr, SPRT_THRESHOLD);
}

static void show_mishaps(const char *name, const tally *t)
{
    if (t->time_losses)
        printf("%s lost %zu on time\n", name, t->time_losses);
    if (t->forfeits)
        printf("%s forfeited %zu, left out of these figures\n", name, t->forfeits);
}

/* The name comes last, since an engine's command can be of any length. */
static void show_styles(const scoreboard *board)
{
    size_t games = games_scored(board);
    puts("\ntaken a game  trades a game  plies to win  ms a move  slowest");
    for (int i = 0; i < 2; i++) {
        const tally *t = &board->tallies[i];
        const style *s = &t->style;
        printf("%12.1f %14.2f %13s %10.1f %8.1f  %s\n", ratio((double)s->captures, games),
               ratio((double)s->trades, games),
               t->wins ? text_of("%.0f", ratio((double)t->winning_plies, t->wins)).text : "-",
               1000 * ratio(s->seconds, s->moves), 1000 * s->slowest,
               board->terms->entrants[i].name);
    }
}

static void show_total(const scoreboard *board)
{
    const match_terms *terms = board->terms;
    printf("%s against %s in %s, %s rules, seed %" PRIu64 "\n", terms->entrants[0].name,
           terms->entrants[1].name, terms->variant->name, rule_set_names[terms->rule_set],
           terms->seed);
    if (games_scored(board))
        show_score(board);
    else
        puts("No game was played to its end");
    if (board->has_test)
        show_test(&board->test);
    for (int i = 0; i < 2; i++)
        show_mishaps(terms->entrants[i].name, &board->tallies[i]);
    if (games_scored(board))
        show_styles(board);
}

const display text_display = { show_game, show_total };
