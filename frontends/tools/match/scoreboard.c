#include "scoreboard.h"

#include "support/array.h"
#include "support/strbuf.h"

#include <dama/fen.h>

#include <inttypes.h>

#define RESULTS "+%zu =%zu -%zu"
#define ELO "Elo %+.0f (%+.0f to %+.0f)"

/* A game waits in `unpaired` for the other of its pair. */
static void add_score(scoreboard *board, size_t number, int half_points)
{
    for (size_t i = 0; i < board->count; i++) {
        if (board->unpaired[i].number != (number ^ 1))
            continue;
        half_points += board->unpaired[i].half_points;
        board->unpaired[i] = board->unpaired[--board->count];
        sample_add(&board->whole_pairs, 2, half_points / 2.0);
        if (board->has_test)
            sprt_add(&board->test, half_points);
        return;
    }
    ARRAY_PUSH(board->unpaired, board->count, board->capacity) =
        (game_score){ number, half_points };
}

void scoreboard_add(scoreboard *board, const game_report *report)
{
    bool drawn = report->outcome.result == DAMA_DRAW,
         white_won = report->outcome.result == DAMA_WHITE_WINS;
    int loser = player_with(white_won ? DAMA_BLACK : DAMA_WHITE, report->number);
    size_t plies = dama_game_ply(report->game);
    if (report->outcome.reason == DAMA_FORFEIT) {
        board->tallies[loser].forfeits++;
        board->forfeited++;
        return;
    }

    board->scored++;
    board->draws += drawn;
    board->plies += plies;
    board->adjudicated += report->outcome.reason == DAMA_ADJUDICATION;
    for (int i = 0; i < 2; i++)
        style_add(&board->tallies[i].style, &report->styles[i]);
    add_score(board, report->number, drawn ? 1 : 2 * loser);
    if (!drawn) {
        board->tallies[!loser].wins++;
        board->tallies[!loser].winning_plies += plies;
        board->tallies[loser].time_losses += report->outcome.reason == DAMA_OUT_OF_TIME;
    }
}

static estimate scoreboard_estimate(const scoreboard *board)
{
    sample all = board->whole_pairs;
    for (size_t i = 0; i < board->count; i++)
        sample_add(&all, 1, board->unpaired[i].half_points / 2.0);
    return sample_estimate(&all);
}

void scoreboard_show_progress(const scoreboard *board, progress_line *line)
{
    estimate e = scoreboard_estimate(board);
    autofree char *elo = strf(", " ELO, e.elo, e.elo_low, e.elo_high),
                  *llr = strf(", LLR %+.2f", board->test.llr);
    progress_show(line, "%zu of %zu games: " RESULTS "%s%s", board->scored + board->forfeited,
                  board->planned, board->tallies[0].wins, board->draws, board->tallies[1].wins,
                  board->scored ? elo : "", board->has_test ? llr : "");
}

static json_t *game_as_json(const entrant entrants[2], const game_report *report)
{
    const dama_turn *end = dama_game_turn(report->game);
    int white = player_with(DAMA_WHITE, report->number);
    bool forfeit = report->outcome.reason == DAMA_FORFEIT;
    return json_pack(
        "{sI so so ss ss sI ss so* so*}", "game", (json_int_t)report->number + 1, "white",
        json_text(entrants[white].name), "black", json_text(entrants[!white].name), "result",
        result_names[report->outcome.result], "reason", reason_names[report->outcome.reason],
        "plies", (json_int_t)dama_game_ply(report->game), "fen",
        dama_fen_write(end->variant, &end->position).text, "forfeited_by",
        forfeit ? json_text(report->ended_by) : NULL, "offence",
        forfeit ? json_text(report->cause.message) : NULL);
}

/* People are told only of forfeits and claims. */
void scoreboard_print_game(const scoreboard *board, const game_report *report)
{
    const char *ruling = report->outcome.reason == DAMA_FORFEIT      ? "forfeited"
                         : report->outcome.result == DAMA_DRAW       ? "adjudicated as a draw"
                         : report->outcome.result == DAMA_WHITE_WINS ? "adjudicated for White"
                                                                     : "adjudicated for Black";
    if (board->json || report->ended_by)
        print_either(board->json, game_as_json(board->terms->entrants, report),
                     "Game %zu is %s: %s %s\n", report->number + 1, ruling, report->ended_by,
                     report->cause.message);
}

static json_t *player_as_json(const scoreboard *board, int index)
{
    const tally *t = &board->tallies[index];
    return json_pack(
        "{so sI sI sI sI sf sf sI sI}", "name", json_text(board->terms->entrants[index].name),
        "moves_made", (json_int_t)t->style.moves, "taken", (json_int_t)t->style.captures, "trades",
        (json_int_t)t->style.trades, "winning_plies", (json_int_t)t->winning_plies, "seconds",
        t->style.seconds, "slowest_seconds", t->style.slowest, "time_losses",
        (json_int_t)t->time_losses, "forfeits", (json_int_t)t->forfeits);
}

static json_t *test_as_json(const sprt *test)
{
    static const char *const verdicts[] = {
        [SPRT_UNDECIDED] = "undecided", [SPRT_LOWER] = "H0", [SPRT_HIGHER] = "H1"
    };
    return json_pack("{sf sf sf sf ss}", "elo0", test->elo[0], "elo1", test->elo[1], "llr",
                     test->llr, "threshold", SPRT_THRESHOLD, "verdict", verdicts[test->verdict]);
}

static json_t *json_elo(double elo)
{
    return json_finite(round(elo * 10) / 10);
}

json_t *scoreboard_json(const scoreboard *board)
{
    estimate e = scoreboard_estimate(board);
    return json_pack(
        "{sI sI sI sI sI so so so so sI sI so s[oo] so*}", "games", (json_int_t)board->scored,
        "wins", (json_int_t)board->tallies[0].wins, "draws", (json_int_t)board->draws, "losses",
        (json_int_t)board->tallies[1].wins, "forfeits", (json_int_t)board->forfeited,
        "points_per_game", board->scored ? json_real(e.score) : json_null(), "elo", json_elo(e.elo),
        "elo_low", json_elo(e.elo_low), "elo_high", json_elo(e.elo_high), "adjudicated",
        (json_int_t)board->adjudicated, "plies", (json_int_t)board->plies, "seed",
        json_seed(board->terms->seed), "players", player_as_json(board, 0),
        player_as_json(board, 1), "sprt", board->has_test ? test_as_json(&board->test) : NULL);
}

static double ratio(double amount, size_t count)
{
    return count ? amount / (double)count : 0;
}

void scoreboard_print_score(const scoreboard *board, const char *margin)
{
    size_t games = board->scored;
    estimate e = scoreboard_estimate(board);
    printf("%s%zu game%s: " RESULTS ", %.0f plies on average", margin, games, games == 1 ? "" : "s",
           board->tallies[0].wins, board->draws, board->tallies[1].wins,
           ratio((double)board->plies, games));
    if (board->adjudicated)
        printf("; %zu adjudicated", board->adjudicated);
    printf("\n%sScore %.1f%% (%.1f to %.1f), " ELO ", with 95%% intervals\n", margin, 100 * e.score,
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

/* The name comes last, since an engine's command can be of any length. */
static void show_styles(const scoreboard *board)
{
    puts("\ntaken a game  trades a game  plies to win  ms a move  slowest");
    for (int i = 0; i < 2; i++) {
        const tally *t = &board->tallies[i];
        const style *s = &t->style;
        autofree char *plies = strf("%.0f", ratio((double)t->winning_plies, t->wins));
        printf("%12.1f %14.2f %13s %10.1f %8.1f  %s\n", ratio((double)s->captures, board->scored),
               ratio((double)s->trades, board->scored), t->wins ? plies : "-",
               1000 * ratio(s->seconds, s->moves), 1000 * s->slowest,
               board->terms->entrants[i].name);
    }
}

static void show_mishaps(const char *name, const tally *t)
{
    if (t->time_losses)
        printf("%s lost %zu on time\n", name, t->time_losses);
    if (t->forfeits)
        printf("%s forfeited %zu, left out of these figures\n", name, t->forfeits);
}

void scoreboard_print_total(const scoreboard *board)
{
    const match_terms *terms = board->terms;
    print_either(board->json, scoreboard_json(board),
                 "%s against %s in %s, %s rules, seed %" PRIu64 "\n", terms->entrants[0].name,
                 terms->entrants[1].name, terms->variant->name, rule_set_names[terms->rule_set],
                 terms->seed);
    if (board->json)
        return;
    if (board->scored)
        scoreboard_print_score(board, "");
    else
        puts("No game was played to its end");
    if (board->has_test)
        show_test(&board->test);
    for (int i = 0; i < 2; i++)
        show_mishaps(terms->entrants[i].name, &board->tallies[i]);
    if (board->scored)
        show_styles(board);
}
