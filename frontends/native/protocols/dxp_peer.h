/* A conversation in DXP, for Dama as an engine and as a referee.
 * On failure `err` gets a clause whose subject is the peer. */
#ifndef DAMA_PROTOCOLS_DXP_PEER_H
#define DAMA_PROTOCOLS_DXP_PEER_H

#include "channel.h"
#include "dxp_message.h"

#include <dama/turn.h>

#include <stdio.h>

#define DXP_FRAMING ((framing){ '\0', .longest = 1024, .longest_pause = 10 })

typedef struct dxp_peer {
    const dama_variant *variant;
    FILE *chat; /* where to show what it says, or NULL */
    channel channel;
    bool has_withdrawn; /* it has sent stop code 1, and will play no more games */
} dxp_peer;

bool dxp_send(dxp_peer *peer, const dxp_message *message, dama_error *err);
/* The next message that needs a decision: chat and take-backs are dealt with on the way. A
 * malformed message counts as CUT_SHORT. */
arrival dxp_receive(dxp_peer *peer, wait_limit limit, dxp_message *message, dama_error *err);
/* Fails, saying that `message` came where `wanted` should have. */
bool dxp_unexpected(const dxp_message *message, const char *wanted, dama_error *err);

/* Asks for a game, and waits for it to be accepted. */
bool dxp_request_game(dxp_peer *peer, const dxp_request *request, wait_limit limit,
                      dama_error *err);
/* The legal move that `message` makes, or NULL. */
const dama_move *dxp_legal_move(const dama_turn *turn, const dxp_message *message, dama_error *err);
/* Sends `end`, and waits for the peer to confirm it. */
bool dxp_end_game(dxp_peer *peer, const dxp_message *end, wait_limit limit, dama_error *err);

#endif
