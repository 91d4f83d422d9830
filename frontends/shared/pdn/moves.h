/* Moves and their numbers as PDN spells them. */
#ifndef DAMA_PDN_MOVES_H
#define DAMA_PDN_MOVES_H

#include <dama/turn.h>

/* Half moves are counted from 0, and the even ones are the variant's first mover's, whatever its
 * colour. This is the count of the first move from `start`. */
static inline size_t pdn_first_half(const dama_variant *variant, const dama_position *start)
{
    return start->turn != variant->start.turn;
}

/* Adds "12. " or "12... " at `end`, which has room for 32 bytes, and returns the new end. */
char *pdn_spell_number(char *end, size_t half);

/* Adds a legal move at `end`, which has room for any route, and returns the new end. */
char *pdn_spell_move(char *end, const dama_turn *turn, const dama_move *move);

#endif
