/* The DamExchange protocol, for both of its ends. */
#ifndef DAMA_PROTOCOLS_DXP_H
#define DAMA_PROTOCOLS_DXP_H

#include "channel.h"

#include <dama/turn.h>

#include <stdio.h>

#define DXP_FRAMING ((framing){ '\0', .longest = 1024, .longest_pause = 10 })
#define DXP_OWN_NAME "Dama " DAMA_VERSION

enum {
    DXP_VERSION = 1,
    DXP_NAME_LENGTH = 32,
    DXP_MOST_MINUTES = 999
};

typedef enum dxp_type {
    DXP_REQUEST = 'R',
    DXP_ACCEPT = 'A',
    DXP_MOVE = 'M',
    DXP_END = 'E',
    DXP_CHAT = 'C',
    DXP_TAKE_BACK = 'B',
    DXP_TAKE_BACK_ANSWER = 'K'
} dxp_type;

/* The answer to a request for a game. Any code but 0 declines. */
enum {
    DXP_ACCEPTED,
    DXP_WRONG_VERSION
};

/* Why the sender ends a game. A code that the protocol does not define is read as the first. */
enum {
    DXP_NO_RESULT,
    DXP_I_LOSE,
    DXP_DRAW,
    DXP_I_WIN
};

typedef struct dxp_request {
    int version;
    dama_side follower;
    int minutes, moves; /* each side's time, and the length of the game; 0 is no limit */
    dama_position start;
} dxp_request;

typedef struct dxp_message {
    dxp_type type;
    char name[DXP_NAME_LENGTH + 1]; /* REQUEST, ACCEPT */
    dxp_request request;            /* REQUEST */
    int code;                       /* ACCEPT, END */
    bool last_game;                 /* END */
    dama_move move;                 /* MOVE; not known to be legal, nor whether it crowns */
    int seconds;                    /* MOVE */
    const char *chat;               /* CHAT; borrowed */
} dxp_message;

/* Whether the variant is played on the fifty squares that the protocol knows.
 * The functions below need that it is. */
bool dxp_can_carry(const dama_variant *variant, dama_error *err);

bool dxp_read(const dama_variant *variant, const char *text, dxp_message *message, dama_error *err);
/* Dama takes no moves back: it never writes DXP_TAKE_BACK, and its answer to one declines.
 * The caller frees the result. */
char *dxp_write(const dama_variant *variant, const dxp_message *message);

/* A conversation. On failure `err` gets a clause whose subject is the peer. */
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
