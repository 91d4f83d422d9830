/* The one card that shows any exercise. */
#ifndef DAMA_SESSION_PRACTICE_VIEW_H
#define DAMA_SESSION_PRACTICE_VIEW_H

#include "state.h"

/* Adds the card to a view, and has its status speak of the exercise. */
void practice_describe(json_t *view, session *s);
/* That status, as sentences. The caller frees it. */
char *practice_in_words(const session *s);

#endif
