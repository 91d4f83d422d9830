/* Adding up a match, and printing it. */
#ifndef DAMA_MATCH_SCOREBOARD_H
#define DAMA_MATCH_SCOREBOARD_H

#include "elo.h"
#include "referee.h"

typedef struct scoreboard {
    const match_terms *terms;
    bool json;
    size_t planned;
    size_t wins, draws, losses, adjudicated, plies;
    style styles[2];
    signed char *half_points; /* the first player's in each planned game; -1 until it is played */
} scoreboard;

/* False if memory runs out. */
bool scoreboard_open(scoreboard *board, const match_terms *terms, size_t planned, bool json);
void scoreboard_add(scoreboard *board, const game_report *report);
/* Prints the total. */
void scoreboard_close(scoreboard *board);

#endif
