/* The players' clocks. Each move keeps its reading as a [%clk] note, so taking it back gives the
 * time back. Every `now` is in seconds. */
#ifndef DAMA_SESSION_CLOCKS_H
#define DAMA_SESSION_CLOCKS_H

#include "shared/tree/tree.h"

enum {
    MOST_CLOCK_SECONDS = 100000000
};

typedef struct time_control {
    int seconds;   /* for each side's whole game; 0 for no clocks */
    int increment; /* seconds added after each move */
} time_control;

typedef struct clocks {
    time_control time;
    size_t node;  /* the id of the position in which the side to move has */
    double spent; /* used this much, besides the time */
    double since; /* since this, */
    bool running; /* if its clock is running */
} clocks;

/* The seconds that have gone on the move from `n`, if that is the one being thought about. */
double clocks_spent(const clocks *k, const node *n, double now);
double clocks_left(const clocks *k, const node *n, dama_side side, double now);
/* Runs the clock of the side to move at `n`, or stops it for NULL. */
void clocks_run(clocks *k, const node *n, double now);
/* Charges a move to the side that has just made it. */
void clocks_press(clocks *k, node *played, double now);
/* Notes that the move left its player with so many seconds. */
void clocks_note(node *played, double left);

#endif
