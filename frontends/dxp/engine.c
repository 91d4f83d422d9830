#include "engine.h"

#include "native/protocols/squares.h"

#include "support/clock.h"
#include "support/memory.h"
#include "support/names.h"

#define SECONDS_BETWEEN_LOOKS 0.005

enum {
    USUAL_MINUTES = 1
};

/* One game, from the first move to the exchange that ends it. */
typedef struct dxp_game {
    dxp_engine *e;
    const dxp_request *terms;
    dama_side side;
    bool is_last; /* we shall ask for no other */
    timed_engine *searcher;
    dama_game *game;
    double seconds[2]; /* left, by side */
    double next_look;
    arrival news; /* TIMED_OUT while the peer has left a search in peace */
    dxp_message message;
    bool over;
} dxp_game;

static wait_limit answer_limit(double seconds)
{
    return (wait_limit){ clock_now() + seconds + SECONDS_TO_ANSWER };
}

/* The result on the board, as the reason code that we would send. */
static int end_code(const dxp_game *g)
{
    dama_result result = dama_game_outcome(g->game).result;
    if (result == DAMA_ONGOING || result == DAMA_DRAW)
        return result == DAMA_DRAW ? DXP_DRAW : DXP_NO_RESULT;
    return result == dama_win_for(g->side, DAMA_NO_REASON).result ? DXP_I_WIN : DXP_I_LOSE;
}

/* `cause` is why the game ends, if the board does not say. */
static void conclude(dxp_game *g, const char *cause)
{
    static const char *const results[] = { "no result", "lost", "drew", "won" };
    int code = end_code(g);
    fprintf(g->e->results, "Game %zu, as %s: %s (%s) after %zu plies\n", g->e->games,
            side_names[g->side], results[code],
            code == DXP_NO_RESULT ? cause : reason_names[dama_game_outcome(g->game).reason],
            dama_game_ply(g->game));
    fflush(g->e->results);
    g->over = true;
}

/* The peer's word is taken only if it gives up: our answer agrees to nothing. */
static bool accept_end(dxp_game *g)
{
    dxp_peer *peer = &g->e->peer;
    int code = g->message.code;
    if (code == DXP_I_LOSE && end_code(g) == DXP_NO_RESULT)
        dama_game_conclude(g->game, dama_win_for(g->side, DAMA_RESIGNATION));
    conclude(g, code == DXP_I_WIN  ? "the peer claims a win"
                : code == DXP_DRAW ? "the peer claims a draw"
                                   : "ended by the peer");
    dxp_message answer = { DXP_END, .last_game = g->is_last || peer->has_withdrawn };
    /* With no game to come, the peer need not stay for the answer. */
    return dxp_send(peer, &answer, &g->e->offence) || answer.last_game;
}

static bool announce_end(dxp_game *g)
{
    dxp_peer *peer = &g->e->peer;
    dxp_message end = { DXP_END, .code = end_code(g), .last_game = g->is_last };
    conclude(g, "move limit");
    bool confirmed = dxp_end_game(peer, &end, answer_limit(0), &g->e->offence);
    peer->has_withdrawn |= peer->channel.ended && !confirmed;
    return confirmed || peer->has_withdrawn;
}

static bool has_news(void *context)
{
    dxp_game *g = context;
    if (g->news == TIMED_OUT && clock_now() >= g->next_look) {
        g->news = dxp_receive(&g->e->peer, (wait_limit){ 0 }, &g->message, &g->e->offence);
        g->next_look = clock_now() + SECONDS_BETWEEN_LOOKS;
    }
    return g->news != TIMED_OUT;
}

static bool search(dxp_game *g, dama_line *best)
{
    dxp_engine *e = g->e;
    int moves_left = g->terms->moves ? g->terms->moves - (int)(dama_game_ply(g->game) / 2) : 0;
    budget share = UNLIMITED_BUDGET;
    dama_limits limits = e->strength.level.limits;
    if (g->terms->minutes) {
        share = dama_budget_for((game_clock){ g->seconds[g->side], .moves = moves_left });
        limits = e->strength.caps;
    }
    options_limits(e->options, &limits);
    move_timer timer = { dama_budget_within(share, &limits) };

    dama_request request = { .seed = dama_hash_mix(options_seed(e->options), e->games),
                             .limits = &limits,
                             .interrupted = has_news,
                             .context = g };
    g->news = TIMED_OUT;
    return timed_search(g->searcher, g->game, &request, &timer, best, &e->failure);
}

static bool make_move(dxp_game *g)
{
    double started = clock_now();
    dama_line best;
    if (!search(g, &best))
        return false;
    if (g->news == ARRIVED)
        return g->message.type == DXP_END
                   ? accept_end(g)
                   : dxp_unexpected(&g->message, "waiting for a move", &g->e->offence);
    if (g->news != TIMED_OUT)
        return false;

    double used = clock_now() - started;
    dxp_message sent = { DXP_MOVE, .move = *legal_move_like(dama_game_turn(g->game), best.moves),
                         .seconds = (int)lround(used) };
    g->seconds[g->side] -= used;
    return dxp_send(&g->e->peer, &sent, &g->e->offence) &&
           dama_game_play(g->game, &sent.move, &g->e->failure);
}

static bool take_move(dxp_game *g)
{
    dxp_engine *e = g->e;
    double *left = &g->seconds[dama_opponent(g->side)], started = clock_now();
    wait_limit limit = answer_limit(g->terms->minutes ? fmax(*left, 0) : HUGE_VAL);
    if (dxp_receive(&e->peer, limit, &g->message, &e->offence) != ARRIVED)
        return false;
    if (g->message.type == DXP_END)
        return accept_end(g);

    *left -= clock_now() - started;
    const dama_move *move = dxp_legal_move(dama_game_turn(g->game), &g->message, &e->offence);
    return move && dama_game_play(g->game, move, &e->failure);
}

/* A side may end the game only on its own turn. */
static bool take_turn(dxp_game *g)
{
    if (dama_game_turn(g->game)->position.turn != g->side)
        return take_move(g);
    size_t plies = dama_game_ply(g->game), agreed = 2 * (size_t)g->terms->moves;
    bool is_long = plies >= option_number(g->e->options, "max-plies", USUAL_MAX_PLIES) ||
                   (agreed && plies >= agreed);
    return is_long || end_code(g) != DXP_NO_RESULT ? announce_end(g) : make_move(g);
}

/* Gets ready off the clock, asks for the game or accepts it, and plays it. */
static bool play_game(dxp_engine *e, const dxp_request *terms, dama_side side, bool is_last)
{
    const dama_variant *variant = e->peer.variant;
    dama_rule_set rule_set = (dama_rule_set)option_number(e->options, "rules", DAMA_TOURNAMENT);
    double seconds = 60.0 * terms->minutes;
    dxp_game g = { e, terms, side, is_last, .seconds = { seconds, seconds } };
    g.searcher = timed_engine_new(variant, &e->strength.level);
    g.game = allocated(dama_game_new(variant, rule_set, &terms->start));

    bool good = timed_engine_warm_up(g.searcher, &e->failure) &&
                (side == terms->follower
                     ? dxp_send(&e->peer, &(dxp_message){ DXP_ACCEPT, DXP_OWN_NAME }, &e->offence)
                     : dxp_request_game(&e->peer, terms, answer_limit(0), &e->offence));
    e->games += good;
    while (good && !g.over)
        good = take_turn(&g);
    dama_game_free(g.game);
    timed_engine_free(g.searcher);
    return good;
}

static bool answer_request(dxp_engine *e, const dxp_request *request)
{
    if (request->version == DXP_VERSION)
        return play_game(e, request, request->follower, false);
    fprintf(e->peer.chat, "dama: declined a game in version %d of DXP\n", request->version);
    return dxp_send(&e->peer, &(dxp_message){ DXP_ACCEPT, DXP_OWN_NAME, .code = DXP_WRONG_VERSION },
                    &e->offence);
}

static bool follow(dxp_engine *e)
{
    while (!e->peer.has_withdrawn) {
        dxp_message message;
        arrival a = dxp_receive(&e->peer, (wait_limit){ HUGE_VAL }, &message, &e->offence);
        if (a != ARRIVED)
            return a == CLOSED && e->games;
        if (message.type != DXP_END && message.type != DXP_REQUEST)
            return dxp_unexpected(&message, "a request for a game", &e->offence);
        if (message.type == DXP_REQUEST && !answer_request(e, &message.request))
            return false;
    }
    return true;
}

static bool initiate(dxp_engine *e)
{
    size_t games = option_number(e->options, "games", 1);
    dama_side side = (dama_side)option_number(e->options, "side", DAMA_WHITE);
    int minutes = (int)option_number(e->options, "minutes", USUAL_MINUTES);
    for (; e->games < games && !e->peer.has_withdrawn; side = dama_opponent(side)) {
        dxp_request request = { DXP_VERSION, dama_opponent(side), minutes, .start = e->start };
        if (!play_game(e, &request, side, e->games + 1 == games) && !e->peer.has_withdrawn)
            return false;
    }
    if (e->games < games)
        fprintf(e->peer.chat, "dama: the peer stopped after %zu of %zu games\n", e->games, games);
    return true;
}

bool dxp_engine_play(dxp_engine *e, dama_error *err)
{
    if (option_given(e->options, "initiate") ? initiate(e) : follow(e))
        return true;
    if (*e->failure.message)
        *err = e->failure;
    else
        dama_fail(err, "the peer %s", e->offence.message);
    /* The protocol has no message for an error, but the peer's operator will see this. */
    dxp_send(&e->peer, &(dxp_message){ DXP_CHAT, .chat = err->message }, NULL);
    return false;
}
