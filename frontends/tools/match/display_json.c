/* A match as JSON: a line for each game, and then the total. */
#include "display.h"

#include "support/names.h"

#include <dama/fen.h>

static void put(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, value);
}

static void put_count(json_t *object, const char *key, size_t count)
{
    put(object, key, json_integer((json_int_t)count));
}

static void put_elo(json_t *object, const char *key, double elo)
{
    put(object, key, json_finite(round(elo * 10) / 10));
}

static void show_game(const scoreboard *board, const game_report *report)
{
    const entrant *entrants = board->terms->entrants;
    const dama_turn *end = dama_game_turn(report->game);
    json_t *game = json_object();

    put_count(game, "game", report->number + 1);
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        put(game, side_names[side], json_text(entrants[player_with(side, report->number)].name));
    put(game, "result", json_text(result_names[report->outcome.result]));
    put(game, "reason", json_text(reason_names[report->outcome.reason]));
    put_count(game, "plies", dama_game_ply(report->game));
    put(game, "fen", json_text(dama_fen_write(end->variant, &end->position).text));
    if (report->outcome.reason == DAMA_FORFEIT) {
        put(game, "forfeited_by", json_text(report->ended_by));
        put(game, "offence", json_text(report->cause.message));
    }
    print_json(game);
}

static json_t *player_as_json(const scoreboard *board, int index)
{
    const tally *t = &board->tallies[index];
    json_t *object = json_object();
    put(object, "name", json_text(board->terms->entrants[index].name));
    put_count(object, "moves_made", t->style.moves);
    put_count(object, "taken", t->style.captures);
    put_count(object, "trades", t->style.trades);
    put_count(object, "winning_plies", t->winning_plies);
    put(object, "seconds", json_real(t->style.seconds));
    put(object, "slowest_seconds", json_real(t->style.slowest));
    put_count(object, "time_losses", t->time_losses);
    put_count(object, "forfeits", t->forfeits);
    return object;
}

static json_t *test_as_json(const sprt *test)
{
    static const char *const verdicts[] = {
        [SPRT_UNDECIDED] = "undecided", [SPRT_LOWER] = "H0", [SPRT_HIGHER] = "H1"
    };
    return json_pack("{sf sf sf sf ss}", "elo0", test->elo[0], "elo1", test->elo[1], "llr",
                     test->llr, "threshold", SPRT_THRESHOLD, "verdict", verdicts[test->verdict]);
}

static void show_total(const scoreboard *board)
{
    estimate e = scoreboard_estimate(board);
    json_t *total = json_object();

    put_count(total, "games", games_scored(board));
    put_count(total, "wins", board->tallies[0].wins);
    put_count(total, "draws", board->draws);
    put_count(total, "losses", board->tallies[1].wins);
    put_count(total, "forfeits", games_forfeited(board));
    put(total, "points_per_game", games_scored(board) ? json_real(e.score) : json_null());
    put_elo(total, "elo", e.elo);
    put_elo(total, "elo_low", e.elo_low);
    put_elo(total, "elo_high", e.elo_high);
    put_count(total, "adjudicated", board->adjudicated);
    put_count(total, "plies", board->plies);
    put(total, "seed", json_seed(board->terms->seed));
    put(total, "players", json_pack("[oo]", player_as_json(board, 0), player_as_json(board, 1)));
    if (board->has_test)
        put(total, "sprt", test_as_json(&board->test));
    print_json(total);
}

const display json_display = { show_game, show_total };
