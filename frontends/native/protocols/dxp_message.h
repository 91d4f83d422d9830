/* The messages of the DamExchange protocol, for both of its ends. */
#ifndef DAMA_PROTOCOLS_DXP_MESSAGE_H
#define DAMA_PROTOCOLS_DXP_MESSAGE_H

#include <dama/variant.h>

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

#endif
