/* A player as the referee meets it, be it a level or another program. */
#ifndef DAMA_MATCH_PLAYER_H
#define DAMA_MATCH_PLAYER_H

#include "terms.h"

#include "tools/tool.h"

/* How a player took what was asked of it. */
typedef enum conduct {
    COMPLIED,
    RESIGNED,
    FORFEITED,  /* it crashed, hung or cheated; `err` has a clause whose subject it is */
    UNAVAILABLE /* the match cannot go on; `err` says why */
} conduct;

/* The first member of each kind's own struct. It lasts for many games, on one thread. */
typedef struct player {
    const entrant *entrant;
    const match_terms *terms;
} player;

typedef struct player_kind {
    const char *prefix; /* of its name on the command line */
    size_t size;        /* of its struct, which starts out zeroed */
    bool one_game_at_a_time;
    /* Reads what follows the prefix. On failure the task's error says why. */
    bool (*enter)(entrant *e, const char *rest, const task *t, const dama_variant *variant);
    /* Gets ready to play on from `game`, starting or restarting whatever that takes. */
    conduct (*begin)(player *p, const dama_game *game, dama_side side, size_t number,
                     dama_error *err);
    /* Gives a legal move. `clock` is the player's own, if the match has clocks. */
    conduct (*choose)(player *p, const dama_game *game, game_clock clock, dama_move *move,
                      dama_error *err);
    /* Follows every begin(), with how the player last behaved. */
    void (*end)(player *p, conduct last);
    void (*leave)(player *p); /* optional */
} player_kind;

extern const player_kind level_kind, hub_kind, dxp_client_kind, dxp_server_kind;

/* Borrows `name`. On failure the task's error says why. */
bool entrant_read(entrant *e, const char *name, const task *t, const dama_variant *variant);

/* NULL if memory runs out. */
player *player_new(const match_terms *terms, int index);
/* Accepts NULL. */
void player_free(player *p);

/* How long to wait for what may rightly take `seconds` from now. */
wait_limit player_wait(const player *p, double seconds);

#endif
