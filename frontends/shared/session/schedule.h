/* Which puzzle comes next: a new one that suits the player, or one that has to be done again.
 * It keeps two tables of their progress, which docs/practice.md describes. */
#ifndef DAMA_SESSION_SCHEDULE_H
#define DAMA_SESSION_SCHEDULE_H

#include "progress.h"

#include "shared/practice/exercise.h"

typedef enum schedule_wish {
    WISH_DUE,
    WISH_ANY,
    WISH_MISTAKE /* due or not */
} schedule_wish;

/* The first that has not been set, as near to `difficulty` as there is one. When all have been,
 * they begin again. NULL for an empty list. */
const puzzle *schedule_new(progress *p, const dama_variant *variant, const puzzle_list *all,
                           int difficulty);
/* Of those to be done again, the one that has waited longest. False if there is none. */
bool schedule_old(progress *p, const dama_variant *variant, schedule_wish wish, exercise *e);
/* How many of the player's own mistakes wait. */
size_t schedule_mistakes(progress *p, const dama_variant *variant);

/* Has it come back after a few others. */
void schedule_again(progress *p, const exercise *e);
void schedule_forget(progress *p, const exercise *e);

#endif
