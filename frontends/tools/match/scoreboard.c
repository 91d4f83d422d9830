#include "scoreboard.h"

#include "tools/tool.h"

#include "support/names.h"
#include "support/text.h"

#include <dama/fen.h>

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

bool scoreboard_open(scoreboard *board, const match_terms *terms, size_t planned, bool json)
{
    *board = (scoreboard){ terms, json, planned, .half_points = malloc(planned) };
    if (board->half_points)
        memset(board->half_points, -1, planned);
    return board->half_points != NULL;
}

static size_t games_played(const scoreboard *board)
{
    return board->wins + board->draws + board->losses;
}

static void print_game(const scoreboard *board, const game_report *report)
{
    const dama_level *const *players = board->terms->players;
    const dama_turn *end = dama_game_turn(report->game);
    bool swapped = first_players_side(report->number) == DAMA_BLACK;
    print_json(json_pack(
        "{sI so so ss ss sI ss}", "game", (json_int_t)report->number + 1, "white",
        json_text(players[swapped]->name), "black", json_text(players[!swapped]->name), "result",
        result_names[report->outcome.result], "reason", reason_names[report->outcome.reason],
        "plies", (json_int_t)dama_game_ply(report->game), "fen",
        dama_fen_write(end->variant, &end->position).text));
    fflush(stdout);
}

static void add_style(style *sum, const style *game)
{
    sum->moves += game->moves;
    sum->captures += game->captures;
    sum->trades += game->trades;
    sum->seconds += game->seconds;
    sum->slowest = fmax(sum->slowest, game->slowest);
}

void scoreboard_add(scoreboard *board, const game_report *report)
{
    bool drawn = report->outcome.result == DAMA_DRAW;
    bool won = report->outcome.result ==
               dama_win_for(first_players_side(report->number), DAMA_NO_REASON).result;

    board->wins += won;
    board->draws += drawn;
    board->losses += !won && !drawn;
    board->adjudicated += report->outcome.reason == DAMA_ADJUDICATION;
    board->plies += dama_game_ply(report->game);
    board->half_points[report->number] = (signed char)(2 * won + drawn);
    for (int player = 0; player < 2; player++)
        add_style(&board->styles[player], &report->styles[player]);

    if (board->json)
        print_game(board, report);
    else if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%zu of %zu games: +%zu =%zu -%zu\033[K", games_played(board),
                board->planned, board->wins, board->draws, board->losses);
}

static estimate estimate_of(const scoreboard *board)
{
    sample pairs = { 0 };
    for (size_t first = 0; first < board->planned; first += 2) {
        int games = 0, half_points = 0;
        for (size_t i = first; i < first + 2 && i < board->planned; i++) {
            games += board->half_points[i] >= 0;
            half_points += board->half_points[i] > 0 ? board->half_points[i] : 0;
        }
        if (games)
            sample_add(&pairs, games, half_points / 2.0);
    }
    return sample_estimate(&pairs);
}

static double ratio(double amount, size_t count)
{
    return count ? amount / (double)count : 0;
}

static json_t *bounded(double value)
{
    return isfinite(value) ? json_real(round(value * 10) / 10) : json_null();
}

static json_t *player_as_json(const scoreboard *board, int player)
{
    const style *s = &board->styles[player];
    return json_pack("{so sI sI sI sf sf}", "name", json_text(board->terms->players[player]->name),
                     "moves", (json_int_t)s->moves, "captures", (json_int_t)s->captures, "trades",
                     (json_int_t)s->trades, "seconds", s->seconds, "slowest", s->slowest);
}

static void print_total_as_json(const scoreboard *board, estimate e)
{
    print_json(json_pack("{sI sI sI sI sf so so so sI sI ss s[oo]}", "games",
                         (json_int_t)games_played(board), "wins", (json_int_t)board->wins, "draws",
                         (json_int_t)board->draws, "losses", (json_int_t)board->losses, "score",
                         e.score, "elo", bounded(e.elo), "elo_low", bounded(e.elo_low), "elo_high",
                         bounded(e.elo_high), "adjudicated", (json_int_t)board->adjudicated,
                         "plies", (json_int_t)board->plies, "seed",
                         text_of("%" PRIu64, board->terms->seed).text, "players",
                         player_as_json(board, 0), player_as_json(board, 1)));
}

static void print_total(const scoreboard *board, estimate e)
{
    const match_terms *terms = board->terms;
    size_t games = games_played(board);

    if (isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
    printf("%s against %s in %s, %s rules, seed %" PRIu64 "\n", terms->players[0]->name,
           terms->players[1]->name, terms->variant->name, rule_set_names[terms->rule_set],
           terms->seed);
    printf("%zu games: +%zu =%zu -%zu, %.0f plies on average", games, board->wins, board->draws,
           board->losses, ratio((double)board->plies, games));
    if (board->adjudicated)
        printf("; %zu adjudicated as draws at %zu plies", board->adjudicated, terms->max_plies);
    printf("\nScore %.1f%% (%.1f to %.1f), Elo %+.0f (%+.0f to %+.0f), with 95%% intervals\n\n",
           100 * e.score, 100 * e.score_low, 100 * e.score_high, e.elo, e.elo_low, e.elo_high);

    printf("%-14s %13s %16s %10s %10s\n", "", "taken a game", "trades a game", "ms a move",
           "slowest");
    for (int player = 0; player < 2; player++) {
        const style *s = &board->styles[player];
        printf("%-14s %13.1f %16.2f %10.1f %10.1f\n", terms->players[player]->name,
               ratio((double)s->captures, games), ratio((double)s->trades, games),
               1000 * ratio(s->seconds, s->moves), 1000 * s->slowest);
    }
}

void scoreboard_close(scoreboard *board)
{
    if (board->json)
        print_total_as_json(board, estimate_of(board));
    else
        print_total(board, estimate_of(board));
    free(board->half_points);
}
