#include "referee.h"

#include "opening.h"

#include "support/clock.h"

typedef struct seat {
    player *player;
    style *style;
    game_clock clock;
    bool has_begun;
    conduct conduct;
} seat;

typedef struct table {
    const match_terms *terms;
    game_report *report;
    dama_game *game;
    seat seats[2]; /* by side */
} table;

static bool is_capture(const dama_game *game, size_t ply)
{
    return dama_set_any(dama_game_at(game, ply)->move.captured);
}

static void count_captures(const table *t, size_t opening_plies)
{
    const dama_game *game = t->game;
    size_t length = dama_game_ply(game);
    for (size_t ply = opening_plies + 1; ply <= length; ply++) {
        style *s = t->seats[dama_game_at(game, ply - 1)->position.turn].style;
        s->captures += (size_t)dama_set_count(dama_game_at(game, ply)->move.captured);
        s->trades += ply + 2 <= length && !is_capture(game, ply) && is_capture(game, ply + 1) &&
                     is_capture(game, ply + 2);
    }
}

static bool is_ongoing(const table *t)
{
    return dama_game_outcome(t->game).result == DAMA_ONGOING;
}

static void award_against(table *t, dama_side side, dama_reason reason)
{
    dama_game_conclude(t->game, dama_win_for(dama_opponent(side), reason));
}

/* Ends the game if that is what the side's conduct calls for. False if the match cannot go on. */
static bool judge_conduct(table *t, dama_side side, dama_error *err)
{
    conduct c = t->seats[side].conduct;
    if (t->terms->interrupted(NULL))
        return dama_fail(err, "interrupted");
    if (c == FORFEITED)
        t->report->offence = *err;
    if (c == FORFEITED || c == RESIGNED)
        award_against(t, side, c == FORFEITED ? DAMA_FORFEIT : DAMA_RESIGNATION);
    return c != UNAVAILABLE;
}

static bool seat_player(table *t, dama_side side, dama_error *err)
{
    seat *s = &t->seats[side];
    if (!is_ongoing(t))
        return true;
    s->has_begun = true;
    s->conduct = s->player->entrant->kind->begin(s->player, t->game, side, t->report->number, err);
    return judge_conduct(t, side, err);
}

static void charge_time(seat *s, double seconds)
{
    s->style->moves++;
    s->style->seconds += seconds;
    s->style->slowest = fmax(s->style->slowest, seconds);
    if (has_clock(s->player->terms))
        s->clock.seconds += s->clock.increment - seconds;
}

static bool play_move(table *t, dama_error *err)
{
    dama_side side = dama_game_turn(t->game)->position.turn;
    seat *s = &t->seats[side];
    double started = clock_now();
    dama_move move;

    s->conduct = s->player->entrant->kind->choose(s->player, t->game, s->clock, &move, err);
    charge_time(s, clock_now() - started);
    if (!judge_conduct(t, side, err))
        return false;
    if (is_ongoing(t) && s->clock.seconds < 0)
        award_against(t, side, DAMA_OUT_OF_TIME);
    return !is_ongoing(t) || dama_game_play(t->game, &move, err);
}

static bool play_out(table *t, dama_error *err)
{
    size_t opening_plies = dama_game_ply(t->game);
    dama_side first = dama_game_turn(t->game)->position.turn;
    /* The first to move comes last, since a DXP engine starts thinking as soon as it is seated. */
    if (!seat_player(t, dama_opponent(first), err) || !seat_player(t, first, err))
        return false;

    while (is_ongoing(t)) {
        int plies = (int)dama_game_ply(t->game);
        if (dama_game_ply(t->game) >= t->terms->max_plies)
            dama_game_conclude(t->game,
                               (dama_outcome){ DAMA_DRAW, DAMA_ADJUDICATION, plies, plies });
        else if (!play_move(t, err))
            return false;
    }
    t->report->outcome = dama_game_outcome(t->game);
    count_captures(t, opening_plies);
    return true;
}

bool referee_game(const match_terms *terms, player *const players[2], size_t number,
                  game_report *report, dama_error *err)
{
    *report = (game_report){ .number = number, .game = opening_for(terms, number) };
    if (!report->game)
        return dama_fail(err, "out of memory");

    table t = { terms, report, report->game };
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        int index = player_with(side, number);
        t.seats[side] = (seat){ players[index], &report->styles[index], terms->clock };
    }
    bool played = play_out(&t, err);
    for (const seat *s = t.seats; s < t.seats + 2; s++)
        if (s->has_begun)
            s->player->entrant->kind->end(s->player, s->conduct);
    if (!played)
        dama_game_free(report->game);
    return played;
}
