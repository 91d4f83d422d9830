/* Dama as a DXP engine. */
#ifndef DAMA_DXP_SESSION_H
#define DAMA_DXP_SESSION_H

#include "native/protocols/dxp.h"
#include "native/protocols/pace.h"
#include "native/protocols/strength.h"

enum {
    SECONDS_TO_ANSWER = 30 /* for anything but a move, and for a move once its time is up */
};

typedef struct session {
    const options *options;
    const dama_variant *variant;
    dama_rule_set rule_set;
    strength strength;
    uint64_t seed;
    size_t max_plies;
    FILE *results, *remarks; /* for a line on each game, and for what the peer says */

    channel peer;
    size_t games;   /* begun so far */
    bool last_game; /* either side wants no more */
    dama_error err; /* why a function that takes a session failed */
} session;

/* Plays games until there are to be no more: from `start` with --initiate, or else as asked. */
bool take_role(session *s, const dama_position *start);

/* Plays the game that has been agreed, as `side`, and prints how it ended. */
bool play_game(session *s, dama_engine *engine, const dxp_request *terms, dama_side side);

bool peer_send(session *s, const dxp_message *message);
/* The next message that needs a decision. Shows chat and declines take-backs on the way. */
arrival peer_receive(session *s, double deadline, dxp_message *message);
/* Fails, saying that `message` came where `wanted` should have. */
bool peer_unexpected(session *s, const dxp_message *message, const char *wanted);

#endif
