/* Adding up a match, and showing it. */
#ifndef DAMA_MATCH_SCOREBOARD_H
#define DAMA_MATCH_SCOREBOARD_H

#include "elo.h"
#include "referee.h"

typedef struct tally {
    style style;
    size_t forfeits, time_losses;
    size_t wins, winning_plies;
} tally;

typedef struct game_score {
    size_t number;
    int half_points; /* the first player's */
} game_score;

/* Start from the first five fields, and free `unpaired`. A forfeited game is not scored. */
typedef struct scoreboard {
    const match_terms *terms;
    size_t planned;
    bool json, has_test;
    sprt test;
    size_t scored, forfeited, draws, adjudicated, plies;
    tally tallies[2];
    sample whole_pairs;
    game_score *unpaired;
    size_t count, capacity;
} scoreboard;

void scoreboard_add(scoreboard *board, const game_report *report);

void scoreboard_show_progress(const scoreboard *board, progress_line *line);
void scoreboard_print_game(const scoreboard *board, const game_report *report);
void scoreboard_print_total(const scoreboard *board);
/* Only the results and the Elo, with `margin` before each line. */
void scoreboard_print_score(const scoreboard *board, const char *margin);
json_t *scoreboard_json(const scoreboard *board);

#endif
