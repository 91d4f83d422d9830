/* Adding up a match. */
#ifndef DAMA_MATCH_SCOREBOARD_H
#define DAMA_MATCH_SCOREBOARD_H

#include "elo.h"
#include "referee.h"
#include "sprt.h"

typedef struct tally {
    style style;
    size_t forfeits, time_losses;
    size_t wins, winning_plies;
} tally;

/* A forfeit counts against its player in `tallies`, and nowhere else. */
typedef struct scoreboard {
    const match_terms *terms;
    size_t planned;
    size_t draws, adjudicated, plies;
    tally tallies[2];
    bool has_test;
    sprt test;
    sample whole_pairs;
    size_t reached;           /* no game with this number or a higher one has been played */
    signed char *half_points; /* the first player's, by game, until its pair is whole; or -1 */
} scoreboard;

/* `bounds` are the Elo differences for an SPRT, or NULL. */
scoreboard scoreboard_open(const match_terms *terms, size_t planned, const double *bounds);
void scoreboard_close(scoreboard *board);

void scoreboard_add(scoreboard *board, const game_report *report);
estimate scoreboard_estimate(const scoreboard *board);

static inline size_t games_scored(const scoreboard *board)
{
    return board->tallies[0].wins + board->draws + board->tallies[1].wins;
}

static inline size_t games_forfeited(const scoreboard *board)
{
    return board->tallies[0].forfeits + board->tallies[1].forfeits;
}

#endif
