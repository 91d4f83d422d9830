/* What the player's taps and typed moves mean, and asking which move was meant. */
#ifndef DAMA_SESSION_INPUT_H
#define DAMA_SESSION_INPUT_H

#include "entry.h"

#include "shared/text/refusal.h"

#include <jansson.h>

/* Start from { 0 }, and release with input_free(). Clear it whenever the turn changes. */
typedef struct input {
    entry entry;
    dama_move_list listed; /* the moves that typed text fits, if they are few */
    bool asking;           /* they are many, and the entry asks for them square by square */
    dama_path refused;     /* what was last tapped or typed, if it broke a rule; else empty */
    refusal_marks why;     /* of that */
} input;

void input_clear(input *in);
void input_free(input *in);

/* With ENTRY_COMPLETE, the entry has the move and its route. With ENTRY_REFUSED, `err` says why. */

/* Picks up a piece, puts it down again, or takes it to `cell`. */
entry_status input_tap(input *in, const dama_turn *turn, int cell, dama_error *err);
/* Takes a move, or the answer to the question. For a square alone it only fills `piece`, with the
 * moves from there. */
entry_status input_type(input *in, const dama_turn *turn, const char *text, dama_move_list *piece,
                        dama_error *err);

/* The open question, or NULL. The caller releases it. */
json_t *input_question(const input *in, const dama_turn *turn);
/* What to tap next, for the caller to free, or NULL unless the taps fit several captures. */
char *input_prompt(const input *in, const dama_turn *turn);

#endif
