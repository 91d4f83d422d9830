/* A match for people: its forfeits and claims as they come, and then a summary. */
#include "display.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <inttypes.h>

#define RESULTS "+%zu =%zu -%zu"
#define ELO "Elo %+.0f (%+.0f to %+.0f)"

char *standing_of(const scoreboard *board)
{
    strbuf text = { 0 };
    estimate e = scoreboard_estimate(board);
    strbuf_addf(&text, "%zu of %zu games: " RESULTS, games_scored(board) + games_forfeited(board),
                board->planned, board->tallies[0].wins, board->draws, board->tallies[1].wins);
    if (games_scored(board))
        strbuf_addf(&text, ", " ELO, e.elo, e.elo_low, e.elo_high);
    if (board->has_test)
        strbuf_addf(&text, ", LLR %+.2f", board->test.llr);
    return strbuf_take(&text);
}

static void show_game(const scoreboard *board, const game_report *report)
{
    (void)board;
    if (!report->ended_by)
        return;
    const char *ruling = report->outcome.reason == DAMA_FORFEIT      ? "forfeited"
                         : report->outcome.result == DAMA_DRAW       ? "adjudicated as a draw"
                         : report->outcome.result == DAMA_WHITE_WINS ? "adjudicated for White"
                                                                     : "adjudicated for Black";
    printf("Game %zu is %s: %s %s\n", report->number + 1, ruling, report->ended_by,
           report->cause.message);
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
    printf("%zu game%s: " RESULTS ", %.0f plies on average", games, games == 1 ? "" : "s",
           board->tallies[0].wins, board->draws, board->tallies[1].wins,
           ratio((double)board->plies, games));
    if (board->adjudicated)
        printf("; %zu adjudicated", board->adjudicated);
    printf("\nScore %.1f%% (%.1f to %.1f), " ELO ", with 95%% intervals\n", 100 * e.score,
           100 * e.score_low, 100 * e.score_high, e.elo, e.elo_low, e.elo_high);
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
        autofree char *plies = strf("%.0f", ratio((double)t->winning_plies, t->wins));
        printf("%12.1f %14.2f %13s %10.1f %8.1f  %s\n", ratio((double)s->captures, games),
               ratio((double)s->trades, games), t->wins ? plies : "-",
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
