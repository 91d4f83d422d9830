/* Playing one game between two players. */
#ifndef DAMA_MATCH_REFEREE_H
#define DAMA_MATCH_REFEREE_H

#include "player.h"

/* How one player went about a game, or about many. */
typedef struct style {
    size_t moves, captures; /* the moves it made and the pieces it took */
    size_t trades;          /* its quiet moves after which both sides captured at once */
    double seconds, slowest;
} style;

void style_add(style *sum, const style *part);

typedef struct game_report {
    size_t number; /* from 0; the first player has White in the even ones */
    dama_game *game;
    dama_outcome outcome;
    style styles[2];      /* by player */
    const char *ended_by; /* the name of a player that forfeited or broke off the game, or NULL */
    dama_error cause;     /* a clause whose subject is that player */
} game_report;

/* 0 for the first player, 1 for the second. */
static inline int player_with(dama_side side, size_t number)
{
    return (int)((number + side) % 2);
}

/* Plays on from the report's game, and fills in the rest of it but the number. False if it is
 * interrupted, or a player is not to be had. */
bool referee_game(const match_terms *terms, player *const players[2], game_report *report,
                  dama_error *err);

#endif
