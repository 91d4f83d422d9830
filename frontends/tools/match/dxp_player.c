/* A player that is another program, spoken to in DXP. The referee is the initiator. */
#include "player.h"

#include "native/protocols/dxp.h"
#include "native/protocols/hub.h"
#include "native/protocols/squares.h"

#include "support/clock.h"

#include <unistd.h>

enum {
    SECONDS_TO_GET_READY = 20,
    SECONDS_TO_CALL_IN = 120, /* someone may be starting the engine by hand */
    MOVES_IN_A_GAME = 60      /* for turning time a move into time a game */
};

typedef struct dxp_player {
    player base;
    bool listening;
    int listener;
    channel peer;
    bool playing;      /* it has accepted a game that neither side has ended */
    size_t known_ply;  /* how much of that game it knows */
    double time_given; /* what is left of the minutes that it was told */
} dxp_player;

static bool enter(entrant *e, const char *rest, const task *t, const dama_variant *variant)
{
    return dxp_can_carry(variant, t->err) && endpoint_read(rest, &e->address, t->err);
}

static int await_call(dxp_player *self, dama_error *err)
{
    endpoint where = self->base.entrant->address;
    /* An engine that has dropped out is seldom seen again, so it gets less time. */
    double seconds = self->listening ? 0 : SECONDS_TO_CALL_IN;
    if (!self->listening) {
        self->listener = network_listen(&where, err);
        self->listening = self->listener >= 0;
        if (!self->listening)
            return -1;
        fprintf(stderr, "dama: listening on %s\n", endpoint_write(&where).text);
    }
    return network_accept(self->listener, player_wait(&self->base, seconds), err);
}

static bool link_up(dxp_player *self, dama_error *err)
{
    const entrant *e = self->base.entrant;
    int connection = e->kind == &dxp_server_kind
                         ? await_call(self, err)
                         : network_connect(&e->address, player_wait(&self->base, 0), err);
    return connection >= 0 && channel_open(&self->peer, connection, connection, DXP_FRAMING, err);
}

static bool tell(dxp_player *self, const dxp_message *message, dama_error *err)
{
    return dxp_send(&self->peer, self->base.terms->variant, message, err);
}

/* Chat is dropped, never passed on: some engines run it as commands. */
static bool hear(dxp_player *self, wait_limit limit, dxp_message *message, dama_error *err)
{
    static const dxp_message declined = { DXP_TAKE_BACK_ANSWER, .code = DXP_NO_TAKE_BACKS };
    while (dxp_receive(&self->peer, self->base.terms->variant, limit, message, err) == ARRIVED) {
        if (clock_now() > limit.deadline)
            return dama_fail(err, "did not answer in time");
        if (message->type != DXP_CHAT && message->type != DXP_TAKE_BACK)
            return true;
        if (message->type == DXP_TAKE_BACK && !tell(self, &declined, err))
            return false;
    }
    return false;
}

/* The protocol has whole minutes and no increment. Under a clock it is better told too little. */
static int minutes_for(const match_terms *terms)
{
    double seconds =
        has_clock(terms) ? terms->clock.seconds : MOVES_IN_A_GAME * terms->limits.seconds;
    return (int)fmin(fmax(seconds / 60, 1), DXP_MOST_MINUTES);
}

static bool request_game(dxp_player *self, const dxp_request *request, dama_error *err)
{
    wait_limit limit = player_wait(&self->base, SECONDS_TO_GET_READY);
    dxp_message answer;
    if (!tell(self, &(dxp_message){ DXP_REQUEST, DXP_OWN_NAME, *request }, err))
        return false;
    /* Where both sides ended the last game at once, its answer to ours may still be on the way. */
    do {
        if (!hear(self, limit, &answer, err))
            return false;
    } while (answer.type == DXP_END);

    if (answer.type != DXP_ACCEPT)
        return dama_fail(err, "sent %s instead of accepting the game", dxp_type_name(answer.type));
    return answer.code == DXP_ACCEPTED ||
           dama_fail(err, "declined the game, with code %d", answer.code);
}

static conduct begin(player *p, const dama_game *game, dama_side side, size_t number,
                     dama_error *err)
{
    (void)number;
    dxp_player *self = (dxp_player *)p;
    dxp_request request = { DXP_VERSION, side, minutes_for(p->terms),
                            .start = dama_game_turn(game)->position };
    bool is_new = !channel_is_open(&self->peer);
    dama_error why;
    if (is_new && !link_up(self, err))
        return UNAVAILABLE;

    self->known_ply = dama_game_ply(game);
    self->time_given = 60.0 * request.minutes;
    self->playing = request_game(self, &request, is_new ? &why : err);
    if (self->playing)
        return COMPLIED;
    channel_close(&self->peer);
    if (!is_new)
        return FORFEITED;
    dama_fail(err, "%s did not start: it %s", p->entrant->name, why.message);
    return UNAVAILABLE;
}

static conduct take_answer(dxp_player *self, const dama_game *game, const dxp_message *answer,
                           dama_move *move, dama_error *err)
{
    const dama_turn *turn = dama_game_turn(game);
    const dama_move *legal = answer->type == DXP_MOVE ? legal_move_like(turn, &answer->move) : NULL;
    if (legal) {
        *move = *legal;
        self->known_ply++;
        return COMPLIED;
    }
    if (answer->type == DXP_END) {
        self->playing = false;
        tell(self, &(dxp_message){ DXP_END }, NULL);
        dama_fail(err, "ended a game that was not over");
        return answer->code == DXP_I_LOSE ? RESIGNED : FORFEITED;
    }
    if (answer->type == DXP_MOVE)
        dama_fail(err, "played an illegal move: %s",
                  hub_move_write(turn->variant, &answer->move).text);
    else
        dama_fail(err, "sent %s instead of a move", dxp_type_name(answer->type));
    return FORFEITED;
}

static conduct choose(player *p, const dama_game *game, game_clock clock, dama_move *move,
                      dama_error *err)
{
    dxp_player *self = (dxp_player *)p;
    double started = clock_now();
    double allowed = has_clock(p->terms) ? clock.seconds + clock.increment
                                         : fmax(self->time_given, p->terms->limits.seconds);
    dxp_message message = { DXP_MOVE, .move = dama_game_at(game, dama_game_ply(game))->move };
    bool is_behind = self->known_ply < dama_game_ply(game);

    self->known_ply = dama_game_ply(game);
    if ((is_behind && !tell(self, &message, err)) ||
        !hear(self, player_wait(p, allowed), &message, err)) {
        self->playing = false;
        channel_close(&self->peer);
        return FORFEITED;
    }
    self->time_given -= clock_now() - started;
    return take_answer(self, game, &message, move, err);
}

/* A game's last move is never sent, so this comes on the referee's turn, as the protocol wants. */
static bool exchange_ends(dxp_player *self)
{
    wait_limit limit = player_wait(&self->base, 0);
    dxp_message answer = { 0 };
    bool good = tell(self, &(dxp_message){ DXP_END }, NULL);
    while (good && answer.type != DXP_END)
        good = hear(self, limit, &answer, NULL);
    return good;
}

static void end(player *p, conduct last)
{
    (void)last;
    dxp_player *self = (dxp_player *)p;
    if (self->playing && !exchange_ends(self))
        channel_close(&self->peer);
    self->playing = false;
}

static void leave(player *p)
{
    dxp_player *self = (dxp_player *)p;
    channel_close(&self->peer);
    if (self->listening)
        close(self->listener);
}

const player_kind dxp_client_kind = {
    "dxp:", sizeof(dxp_player), true, enter, begin, choose, end, leave,
};

const player_kind dxp_server_kind = {
    "dxp-listen:", sizeof(dxp_player), true, enter, begin, choose, end, leave,
};
