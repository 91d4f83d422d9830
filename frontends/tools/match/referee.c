#include "referee.h"

#include "support/clock.h"

static bool is_capture(const dama_game *game, size_t ply)
{
    return dama_set_any(dama_game_at(game, ply)->move.captured);
}

static int player_of(size_t number, dama_side side)
{
    return side != first_players_side(number);
}

static void count_captures(game_report *report, size_t opening_plies)
{
    const dama_game *game = report->game;
    size_t length = dama_game_ply(game);
    for (size_t ply = opening_plies + 1; ply <= length; ply++) {
        style *s =
            &report->styles[player_of(report->number, dama_game_at(game, ply - 1)->position.turn)];
        s->captures += (size_t)dama_set_count(dama_game_at(game, ply)->move.captured);
        s->trades += ply + 2 <= length && !is_capture(game, ply) && is_capture(game, ply + 1) &&
                     is_capture(game, ply + 2);
    }
}

static bool play_move(const match_terms *terms, dama_engine *const engines[2], game_report *report,
                      dama_error *err)
{
    int player = player_of(report->number, dama_game_turn(report->game)->position.turn);
    dama_request request = { .seed = dama_hash_mix(dama_hash_mix(2, terms->seed), report->number),
                             .interrupted = terms->interrupted };
    style *s = &report->styles[player];
    double started = clock_now();
    dama_line line;

    if (!dama_engine_search(engines[player], report->game, &request, &line, err))
        return false;
    if (terms->interrupted(NULL))
        return dama_fail(err, "interrupted");
    double seconds = clock_now() - started;
    s->moves++;
    s->seconds += seconds;
    s->slowest = seconds > s->slowest ? seconds : s->slowest;
    return dama_game_play(report->game, &line.moves[0], err);
}

static bool play_out(const match_terms *terms, dama_engine *const engines[2], game_report *report,
                     dama_error *err)
{
    dama_game *game = report->game;
    size_t opening_plies = dama_game_ply(game);
    while (dama_game_outcome(game).result == DAMA_ONGOING) {
        int plies = (int)dama_game_ply(game);
        if (dama_game_ply(game) >= terms->max_plies)
            dama_game_conclude(game, (dama_outcome){ DAMA_DRAW, DAMA_ADJUDICATION, plies, plies });
        else if (!play_move(terms, engines, report, err))
            return false;
    }
    report->outcome = dama_game_outcome(game);
    count_captures(report, opening_plies);
    return true;
}

bool referee_game(const match_terms *terms, size_t number, game_report *report, dama_error *err)
{
    dama_engine *engines[2] = { dama_engine_new(terms->variant, terms->players[0]),
                                dama_engine_new(terms->variant, terms->players[1]) };
    *report = (game_report){ .number = number, .game = opening_for(terms, number) };
    bool played = engines[0] && engines[1] && report->game ? play_out(terms, engines, report, err)
                                                           : dama_fail(err, "out of memory");
    dama_engine_free(engines[0]);
    dama_engine_free(engines[1]);
    if (!played)
        dama_game_free(report->game);
    return played;
}
