/* A player as the referee meets it, be it a level or another program, and the terms it plays on. */
#ifndef DAMA_MATCH_PLAYER_H
#define DAMA_MATCH_PLAYER_H

#include "native/interrupt.h"
#include "native/protocols/channel.h"
#include "tools/tool.h"

#include "support/clock.h"

#include <dama/private/timeman.h>

#include <glib.h>

/* One of the two names on the command line. */
typedef struct entrant {
    const char *name;
    const struct player_kind *kind;
    const char *target; /* what follows the kind's prefix: a level, a command or an address */
    dama_level level;   /* for a level */
} entrant;

/* Constant once the match has begun. */
typedef struct match_terms {
    const options *options;
    const dama_variant *variant;
    dama_rule_set rule_set;
    entrant entrants[2];
    const dama_level *judge; /* scores openings, and games that a player has broken off */
    game_clock clock;        /* 0 seconds if there is none */
    dama_limits limits;      /* on another program's move, without a clock; a level has its own */
    double patience;         /* how many seconds late it may be */
    size_t max_plies;
    uint64_t seed;
    struct match_hooks *hooks; /* NULL for none */
} match_terms;

static inline bool has_clock(const match_terms *terms)
{
    return terms->clock.seconds > 0;
}

/* How a player took what was asked of it. */
typedef enum conduct {
    COMPLIED,
    RESIGNED,
    /* For these three, `err` has a clause whose subject is the player. */
    CLAIMED_A_DRAW,
    BROKE_OFF,  /* it ended the game, and claimed a win or gave no reason */
    FORFEITED,  /* it crashed, hung or cheated */
    UNAVAILABLE /* the match cannot go on; `err` says why */
} conduct;

/* The first member of each kind's own struct. It lasts for many games, on one thread. */
typedef struct player {
    const entrant *entrant;
    const match_terms *terms;
    bool has_withdrawn; /* it will play no more games, as is its right */

    /* The referee keeps these, for the game in hand. */
    const dama_game *game;
    size_t number;
    dama_side side;
    game_clock clock; /* if the match has clocks */
    conduct conduct;  /* as of the last thing that was asked of it */
} player;

typedef struct player_kind {
    const char *prefix; /* of its name on the command line */
    size_t size;        /* of its struct, which starts out zeroed */
    /* Checks the target before any game. On failure the task's error says why. */
    bool (*enter)(entrant *e, const task *t);
    /* Gets ready to play on from its game, starting or restarting whatever that takes. */
    conduct (*begin)(player *p, dama_error *err);
    /* Gives a legal move. */
    conduct (*choose)(player *p, dama_move *move, dama_error *err);
    void (*end)(player *p);   /* follows every begin() */
    void (*leave)(player *p); /* optional */
} player_kind;

extern const player_kind level_kind, hub_kind, dxp_client_kind, dxp_server_kind;

/* Release it with player_free(). */
static inline player *player_new(const entrant *e, const match_terms *terms)
{
    player *p = g_malloc0(e->kind->size);
    *p = (player){ e, terms };
    return p;
}

static inline void player_free(player *p)
{
    if (p->entrant->kind->leave)
        p->entrant->kind->leave(p);
    g_free(p);
}

/* How long to wait for what may rightly take `seconds` from now. */
static inline wait_limit player_wait(const player *p, double seconds)
{
    return (wait_limit){ clock_now() + seconds + p->terms->patience, interrupt_pending };
}

#endif
