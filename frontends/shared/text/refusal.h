/* Why a move cannot be played: the rule that it breaks, and the pieces that the rule is about. */
#ifndef DAMA_TEXT_REFUSAL_H
#define DAMA_TEXT_REFUSAL_H

#include <dama/turn.h>

/* Why `path` fits no move, as a clause: "you must capture: 28x37". The caller frees it. */
char *words_for_refusal(const dama_turn *turn, const dama_path *path);

/* The same, to show on a board. */
typedef struct refusal_marks {
    dama_set causes; /* the pieces that are in the way, or that have to be taken */
    dama_set ends;   /* where the piece can go instead */
    dama_route duty; /* a capture that has to be made instead; empty if there is none */
} refusal_marks;

refusal_marks marks_for_refusal(const dama_turn *turn, const dama_path *path);

#endif
