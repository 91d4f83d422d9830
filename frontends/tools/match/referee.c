#include "referee.h"

#include "hooks.h"

#include "native/protocols/timed_search.h"

enum {
    ADJUDICATION_NODES = 200000,
    WINNING_LEAD = 200
};

typedef struct referee {
    const match_terms *terms;
    game_report *report;
    dama_game *game;
    player *players[2]; /* by side */
    bool has_begun[2];
} referee;

void style_add(style *sum, const style *part)
{
    sum->moves += part->moves;
    sum->captures += part->captures;
    sum->trades += part->trades;
    sum->seconds += part->seconds;
    sum->slowest = fmax(sum->slowest, part->slowest);
}

static style *style_of(const referee *r, dama_side side)
{
    return &r->report->styles[player_with(side, r->report->number)];
}

static bool is_capture(const dama_game *game, size_t ply)
{
    return dama_set_any(dama_game_at(game, ply)->move.captured);
}

static void count_captures(const referee *r, size_t opening_plies)
{
    const dama_game *game = r->game;
    size_t length = dama_game_ply(game);
    for (size_t ply = opening_plies + 1; ply <= length; ply++) {
        style *s = style_of(r, dama_game_at(game, ply - 1)->position.turn);
        s->captures += (size_t)dama_set_count(dama_game_at(game, ply)->move.captured);
        s->trades += ply + 2 <= length && !is_capture(game, ply) && is_capture(game, ply + 1) &&
                     is_capture(game, ply + 2);
    }
}

static bool is_ongoing(const referee *r)
{
    return dama_game_outcome(r->game).result == DAMA_ONGOING;
}

static void award_against(referee *r, dama_side side, dama_reason reason)
{
    dama_game_conclude(r->game, dama_win_for(dama_opponent(side), reason));
}

static void adjudicate(referee *r, dama_result result)
{
    int plies = (int)dama_game_ply(r->game);
    dama_game_conclude(r->game, (dama_outcome){ result, DAMA_ADJUDICATION, plies, plies });
}

/* The side to move has ended a game that is not over. Taking its word would reward a false claim,
 * and leaving the game out would bias the score, so the position decides. */
static bool adjudicate_claim(referee *r, dama_side side, dama_error *err)
{
    dama_level level = *r->terms->judge;
    level.threads = 1;
    timed_engine *judge = timed_engine_new(r->terms->variant, &level);
    dama_request request = { .analyse = true,
                             .limits = &(dama_limits){ .nodes = ADJUDICATION_NODES } };
    dama_line line;
    bool scored =
        timed_search(judge, r->game, &request, &(move_timer){ UNLIMITED_BUDGET }, &line, err);
    timed_engine_free(judge);
    if (!scored)
        return false;

    int lead = line.verdict == DAMA_DRAWN ? 0 : line.score;
    if (abs(lead) < WINNING_LEAD || (lead > 0 && r->players[side]->conduct == CLAIMED_A_DRAW))
        adjudicate(r, DAMA_DRAW);
    else
        adjudicate(r, dama_win_for(lead > 0 ? side : dama_opponent(side), DAMA_NO_REASON).result);
    return true;
}

/* Ends the game if that is what the side's conduct calls for. False if the match cannot go on. */
static bool judge_conduct(referee *r, dama_side side, dama_error *err)
{
    const player *p = r->players[side];
    if (interrupt_pending(NULL))
        return dama_fail(err, "interrupted");
    if (p->conduct == UNAVAILABLE)
        return false;

    if (p->conduct != FORFEITED && p->clock.seconds < 0) {
        award_against(r, side, DAMA_OUT_OF_TIME);
    } else if (p->conduct == RESIGNED) {
        award_against(r, side, DAMA_RESIGNATION);
    } else if (p->conduct != COMPLIED) {
        r->report->ended_by = p->entrant->name;
        r->report->cause = *err;
        if (p->conduct != FORFEITED)
            return adjudicate_claim(r, side, err);
        award_against(r, side, DAMA_FORFEIT);
    }
    return true;
}

static bool seat_player(referee *r, dama_side side, dama_error *err)
{
    player *p = r->players[side];
    if (!is_ongoing(r))
        return true;
    *p = (player){ p->entrant,        r->terms, p->has_withdrawn, r->game,
                   r->report->number, side,     r->terms->clock };
    r->has_begun[side] = true;
    p->conduct = p->entrant->kind->begin(p, err);
    return judge_conduct(r, side, err);
}

static bool play_move(referee *r, dama_error *err)
{
    player *p = r->players[dama_game_turn(r->game)->position.turn];
    double started = clock_now();
    dama_move move;
    p->conduct = p->entrant->kind->choose(p, &move, err);

    double seconds = clock_now() - started;
    style_add(style_of(r, p->side), &(style){ .moves = 1, .seconds = seconds, .slowest = seconds });
    if (has_clock(r->terms))
        p->clock.seconds += p->clock.increment - seconds;
    if (!judge_conduct(r, p->side, err))
        return false;
    if (!is_ongoing(r))
        return true;
    if (!dama_game_play(r->game, &move, err))
        return false;
    hooks_tell(r->terms->hooks, DAMA_ON_MOVE, r->game);
    return true;
}

static bool play_out(referee *r, dama_error *err)
{
    size_t opening_plies = dama_game_ply(r->game);
    dama_side first = dama_game_turn(r->game)->position.turn;
    /* The first to move comes last, since a DXP engine starts thinking as soon as it is seated. */
    if (!seat_player(r, dama_opponent(first), err) || !seat_player(r, first, err))
        return false;

    while (is_ongoing(r)) {
        if (dama_game_ply(r->game) >= r->terms->max_plies)
            adjudicate(r, DAMA_DRAW);
        else if (!play_move(r, err))
            return false;
    }
    r->report->outcome = dama_game_outcome(r->game);
    count_captures(r, opening_plies);
    hooks_tell(r->terms->hooks, DAMA_ON_GAME_END, r->game);
    return true;
}

bool referee_game(const match_terms *terms, player *const players[2], game_report *report,
                  dama_error *err)
{
    int white = player_with(DAMA_WHITE, report->number);
    referee r = { terms, report, report->game, { players[white], players[!white] } };
    bool played = play_out(&r, err);
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        if (r.has_begun[side])
            r.players[side]->entrant->kind->end(r.players[side]);
    return played;
}
