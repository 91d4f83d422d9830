/* The messages of the DamExchange protocol, for both of its ends. */
#ifndef DAMA_PROTOCOLS_DXP_H
#define DAMA_PROTOCOLS_DXP_H

#include "channel.h"

#include <dama/variant.h>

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

/* The answer to a request to take moves back. */
enum {
    DXP_NO_TAKE_BACKS = 1
};

/* Why the sender ends a game. */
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
    int code;                       /* ACCEPT, END, TAKE_BACK_ANSWER */
    bool last_game;                 /* END */
    dama_move move;                 /* MOVE; not known to be legal, nor whether it crowns */
    int seconds;                    /* MOVE */
    const char *chat;               /* CHAT; borrowed */
} dxp_message;

/* Whether the variant is played on the fifty squares that the protocol knows.
 * The functions below need that it is. */
bool dxp_can_carry(const dama_variant *variant, dama_error *err);

bool dxp_read(const dama_variant *variant, const char *text, dxp_message *message, dama_error *err);
/* For any type but DXP_TAKE_BACK, which Dama never asks for. */
dama_text dxp_write(const dama_variant *variant, const dxp_message *message);

/* These two fail as the channel's do. A malformed message counts as CUT_SHORT. */
bool dxp_send(channel *c, const dama_variant *variant, const dxp_message *message, dama_error *err);
arrival dxp_receive(channel *c, const dama_variant *variant, wait_limit limit, dxp_message *message,
                    dama_error *err);

/* "a move", for saying that one came at the wrong time. */
const char *dxp_type_name(dxp_type type);

#endif
