/* A player that is another program, spoken to in DXP. The referee is the initiator. */
#include "player.h"

#include "native/protocols/dxp.h"
#include "native/protocols/network.h"

enum {
    SECONDS_TO_GET_READY = 20,
    SECONDS_TO_CALL_IN = 120, /* someone may be starting the engine by hand */
    MOVES_IN_A_GAME = 60      /* for turning time a move into time a game */
};

typedef struct dxp_player {
    player base;
    GSocket *listener;
    dxp_peer peer;     /* its chat is dropped, never passed on: some engines run it as commands */
    bool playing;      /* it has accepted a game that neither side has ended */
    size_t known_ply;  /* how much of that game it knows */
    double time_given; /* what is left of the minutes that it was told */
} dxp_player;

static bool enter(entrant *e, const task *t)
{
    g_autoptr(GNetworkAddress) address = network_address(e->target, t->err);
    return address && dxp_can_carry(t->variant, t->err) &&
           (option_number(t->options, "jobs", 1) == 1 ||
            dama_fail(t->err, "%s plays one game at a time; leave out --jobs", e->name));
}

static bool link_up(dxp_player *self, dama_error *err)
{
    const player *p = &self->base;
    const char *address = p->entrant->target;
    self->peer = (dxp_peer){ p->terms->variant };
    if (p->entrant->kind == &dxp_client_kind)
        return network_connect(&self->peer.channel, address, DXP_FRAMING, player_wait(p, 0), err);

    /* An engine that has dropped out is seldom seen again, so it gets less time. */
    wait_limit limit = player_wait(p, self->listener ? 0 : SECONDS_TO_CALL_IN);
    if (!self->listener)
        self->listener = network_listen(address, err);
    return self->listener &&
           network_accept(&self->peer.channel, self->listener, DXP_FRAMING, limit, err);
}

/* The protocol has whole minutes and no increment. Under a clock it is better told too little. */
static int minutes_for(const match_terms *terms)
{
    double seconds =
        has_clock(terms) ? terms->clock.seconds : MOVES_IN_A_GAME * terms->limits.seconds;
    return (int)fmin(fmax(seconds / 60, 1), DXP_MOST_MINUTES);
}

static conduct begin(player *p, dama_error *err)
{
    dxp_player *self = (dxp_player *)p;
    dxp_request request = { DXP_VERSION, p->side, minutes_for(p->terms),
                            .start = dama_game_turn(p->game)->position };
    bool is_new = !channel_is_open(&self->peer.channel);
    if (is_new && !link_up(self, err))
        return UNAVAILABLE;

    self->known_ply = dama_game_ply(p->game);
    self->time_given = 60.0 * request.minutes;
    self->playing =
        dxp_request_game(&self->peer, &request, player_wait(p, SECONDS_TO_GET_READY), err);
    if (self->playing)
        return COMPLIED;
    channel_close(&self->peer.channel);
    if (!is_new && !self->peer.has_withdrawn)
        return FORFEITED;
    dama_fail(err, "%s did not start: it %s", p->entrant->name, err->message);
    return UNAVAILABLE;
}

static conduct accept_end(dxp_player *self, int code, dama_error *err)
{
    self->playing = false;
    dxp_send(&self->peer, &(dxp_message){ DXP_END, .last_game = self->peer.has_withdrawn }, NULL);
    dama_fail(err, code == DXP_I_WIN  ? "claimed a win"
                   : code == DXP_DRAW ? "claimed a draw"
                                      : "ended it without a reason");
    return code == DXP_I_LOSE ? RESIGNED : code == DXP_DRAW ? CLAIMED_A_DRAW : BROKE_OFF;
}

static conduct choose(player *p, dama_move *move, dama_error *err)
{
    dxp_player *self = (dxp_player *)p;
    size_t ply = dama_game_ply(p->game);
    double started = clock_now();
    double allowed = has_clock(p->terms) ? p->clock.seconds + p->clock.increment
                                         : fmax(self->time_given, p->terms->limits.seconds);
    dxp_message message = { DXP_MOVE, .move = dama_game_at(p->game, ply)->move };

    if (self->known_ply < ply) /* if it has gone, listening finds out what it said last */
        dxp_send(&self->peer, &message, NULL);
    self->known_ply = ply + 1;
    if (dxp_receive(&self->peer, player_wait(p, allowed), &message, err) != ARRIVED) {
        self->playing = false;
        channel_close(&self->peer.channel);
        return FORFEITED;
    }
    self->time_given -= clock_now() - started;
    if (message.type == DXP_END)
        return accept_end(self, message.code, err);

    const dama_move *legal = dxp_legal_move(dama_game_turn(p->game), &message, err);
    if (legal)
        *move = *legal;
    return legal ? COMPLIED : FORFEITED;
}

/* A game's last move is never sent, so this comes on the referee's turn, as the protocol wants. */
static void end(player *p)
{
    dxp_player *self = (dxp_player *)p;
    if (self->playing &&
        !dxp_end_game(&self->peer, &(dxp_message){ DXP_END }, player_wait(p, 0), NULL))
        channel_close(&self->peer.channel);
    self->playing = false;
    p->has_withdrawn = self->peer.has_withdrawn;
}

static void leave(player *p)
{
    dxp_player *self = (dxp_player *)p;
    channel_close(&self->peer.channel);
    g_clear_object(&self->listener);
}

const player_kind dxp_client_kind = {
    "dxp:", sizeof(dxp_player), enter, begin, choose, end, leave
};
const player_kind dxp_server_kind = { "dxp-listen:", sizeof(dxp_player), enter, begin, choose, end,
                                      leave };
