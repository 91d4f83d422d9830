/* The two ways to show a match: after each game, and at the end. */
#ifndef DAMA_MATCH_DISPLAY_H
#define DAMA_MATCH_DISPLAY_H

#include "scoreboard.h"

typedef struct display {
    void (*game)(const scoreboard *board, const game_report *report);
    void (*total)(const scoreboard *board);
} display;

extern const display text_display, json_display;

/* How it is going, in one line, which the caller frees. */
char *standing_of(const scoreboard *board);

#endif
