/* What has been found so far about the position in view. */
#ifndef DAMA_SESSION_ANALYSIS_H
#define DAMA_SESSION_ANALYSIS_H

#include "job.h"

#include <jansson.h>

/* Start from { 0 }. */
typedef struct analysis {
    bool on;
    double seconds; /* for each position; 0 for as long as a hint takes */
    bool begun;     /* on this position */
    size_t count;   /* 0 at first, while the computer plays, and if the game is over */
    dama_line lines[ANALYSIS_LINES];
} analysis;

/* Turns it "on" or "off", or on for so many seconds; "" changes it over. */
bool analysis_switch(analysis *a, const char *how, dama_error *err);
/* For when the position changes. */
void analysis_forget(analysis *a);
void analysis_take(analysis *a, const job_report *report);

/* About the current position of `game`, which is that of `at`. NULL while it is off. */
json_t *analysis_view(const analysis *a, const dama_game *game, const node *at, bool running);

#endif
