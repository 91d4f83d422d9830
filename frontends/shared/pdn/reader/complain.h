/* Why a game could not be read, in words. */
#ifndef DAMA_PDN_COMPLAIN_H
#define DAMA_PDN_COMPLAIN_H

#include "replay.h"

typedef struct complaint {
    const char *at; /* in the text; NULL if there is nothing to complain of */
    dama_text text; /* to follow "game 3"; not yet printable */
} complaint;

/* Finds the first thing wrong with the main line that `r` has just played, without starving. */
void describe_complaint(replay *r, complaint *c);

#endif
