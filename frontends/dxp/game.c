/* One game, from the first move to the exchange that ends it. */
#include "session.h"

#include "native/protocols/hub.h"
#include "native/protocols/squares.h"
#include "native/table_notes.h"

#include "support/clock.h"
#include "support/names.h"

#define SECONDS_BETWEEN_LOOKS 0.005

typedef struct bout {
    session *session;
    dama_engine *engine;
    const dxp_request *terms;
    dama_game *game;
    dama_side side;
    double seconds[2]; /* left, by side */
    double next_look;
    arrival news; /* TIMED_OUT while the peer has left a search in peace */
    dxp_message message;
    bool over;
} bout;

static void conclude(bout *b, dama_outcome outcome)
{
    if (dama_game_outcome(b->game).result == DAMA_ONGOING)
        dama_game_conclude(b->game, outcome);
    b->over = true;
}

/* The peer has ended the game. Its word that it has won counts only if the board agrees. */
static bool accept_end(bout *b)
{
    session *s = b->session;
    dama_outcome outcome = { DAMA_ONGOING };
    if (b->message.code == DXP_I_LOSE)
        outcome = dama_win_for(b->side, DAMA_RESIGNATION);
    else if (b->message.code == DXP_DRAW)
        outcome = (dama_outcome){ DAMA_DRAW, DAMA_AGREEMENT };
    conclude(b, outcome);

    s->last_game |= b->message.last_game;
    /* A peer that wants no more games need not stay for the answer. */
    return peer_send(s, &(dxp_message){ DXP_END, .last_game = s->last_game }) || s->last_game;
}

static int end_code(const bout *b)
{
    dama_outcome outcome = dama_game_outcome(b->game);
    if (outcome.result == DAMA_DRAW)
        return outcome.reason == DAMA_ADJUDICATION ? DXP_NO_RESULT : DXP_DRAW;
    return outcome.result == dama_win_for(b->side, DAMA_NO_REASON).result ? DXP_I_WIN : DXP_I_LOSE;
}

static bool announce_end(bout *b)
{
    session *s = b->session;
    int plies = (int)dama_game_ply(b->game);
    conclude(b, (dama_outcome){ DAMA_DRAW, DAMA_ADJUDICATION, plies, plies });
    if (!peer_send(s, &(dxp_message){ DXP_END, .code = end_code(b), .last_game = s->last_game }))
        return false;

    arrival a = peer_receive(s, clock_now() + SECONDS_TO_ANSWER, &b->message);
    if (a == ARRIVED && b->message.type != DXP_END)
        return peer_unexpected(s, &b->message, "the end of the game");
    s->last_game |= a == CLOSED || (a == ARRIVED && b->message.last_game);
    return a == ARRIVED || a == CLOSED;
}

static bool has_news(void *context)
{
    bout *b = context;
    if (b->news == TIMED_OUT && clock_now() >= b->next_look) {
        b->news = peer_receive(b->session, 0, &b->message);
        b->next_look = clock_now() + SECONDS_BETWEEN_LOOKS;
    }
    return b->news != TIMED_OUT;
}

static bool search(bout *b, double started, dama_line *best)
{
    session *s = b->session;
    const dxp_request *terms = b->terms;
    int moves_left = terms->moves ? terms->moves - (int)(dama_game_ply(b->game) / 2) : 0;
    pace p = { UNLIMITED_BUDGET, started };
    dama_limits limits = s->strength.level.limits;
    if (terms->minutes) {
        p.budget = budget_for((game_clock){ b->seconds[b->side], .moves = moves_left });
        limits = s->strength.caps;
    }
    options_limits(s->options, &limits);

    dama_request request = { .seed = dama_hash_mix(s->seed, s->games),
                             .limits = &limits,
                             .interrupted = has_news,
                             .context = b };
    b->news = TIMED_OUT;
    bool done = paced_search(b->engine, b->game, &request, &p, best, &s->err);
    print_table_notes(s->strength.level.tablebase);
    return done;
}

static bool make_move(bout *b)
{
    session *s = b->session;
    double started = clock_now();
    dama_line best;
    if (!search(b, started, &best))
        return false;
    if (b->news == ARRIVED && b->message.type == DXP_END)
        return accept_end(b);
    if (b->news == ARRIVED)
        return peer_unexpected(s, &b->message, "waiting for a move");
    if (b->news != TIMED_OUT)
        return false;

    double used = clock_now() - started;
    dama_move move = *legal_move_like(dama_game_turn(b->game), &best.moves[0]);
    b->seconds[b->side] -= used;
    return peer_send(s, &(dxp_message){ DXP_MOVE, .move = move, .seconds = (int)lround(used) }) &&
           dama_game_play(b->game, &move, &s->err);
}

static bool take_move(bout *b)
{
    session *s = b->session;
    double *left = &b->seconds[dama_opponent(b->side)], started = clock_now();
    double deadline = b->terms->minutes ? started + fmax(*left, 0) + SECONDS_TO_ANSWER : HUGE_VAL;
    if (peer_receive(s, deadline, &b->message) != ARRIVED)
        return false;
    if (b->message.type == DXP_END)
        return accept_end(b);
    if (b->message.type != DXP_MOVE)
        return peer_unexpected(s, &b->message, "a move");

    const dama_move *move = legal_move_like(dama_game_turn(b->game), &b->message.move);
    if (!move)
        return dama_fail(&s->err, "the peer played %s, which is not a legal move",
                         hub_move_write(s->variant, &b->message.move).text);
    *left -= clock_now() - started;
    return dama_game_play(b->game, move, &s->err);
}

static bool can_go_on(const bout *b)
{
    size_t plies = dama_game_ply(b->game), agreed = 2 * (size_t)b->terms->moves;
    return dama_game_outcome(b->game).result == DAMA_ONGOING && plies < b->session->max_plies &&
           (!agreed || plies < agreed);
}

/* A side may end the game only on its own turn. */
static bool take_turn(bout *b)
{
    if (dama_game_turn(b->game)->position.turn != b->side)
        return take_move(b);
    return can_go_on(b) ? make_move(b) : announce_end(b);
}

static void print_ending(const bout *b)
{
    FILE *out = b->session->results;
    dama_outcome outcome = dama_game_outcome(b->game);
    const char *verdict = outcome.result == DAMA_DRAW ? "drew"
                          : end_code(b) == DXP_I_WIN  ? "won"
                                                      : "lost";
    fprintf(out, "Game %zu, as %s: ", b->session->games, side_names[b->side]);
    if (outcome.result == DAMA_ONGOING)
        fprintf(out, "ended by the peer");
    else
        fprintf(out, "%s (%s)", verdict, reason_names[outcome.reason]);
    fprintf(out, " after %zu plies\n", dama_game_ply(b->game));
    fflush(out);
}

bool play_game(session *s, dama_engine *engine, const dxp_request *terms, dama_side side)
{
    double seconds = 60.0 * terms->minutes;
    dama_game *game = dama_game_new(s->variant, s->rule_set, &terms->start);
    bout b = { s, engine, terms, game, side, { seconds, seconds } };
    if (!game)
        return dama_fail(&s->err, "out of memory");

    bool good = true;
    s->games++;
    while (good && !b.over)
        good = take_turn(&b);
    if (b.over)
        print_ending(&b);
    dama_game_free(game);
    return good;
}
