#ifndef DAMA_AI_MOVES_H
#define DAMA_AI_MOVES_H

#include <dama/private/turn.h>

/* dama_move_list_fill(), without a call into core for a list that already has the room. */
static inline bool fill_moves(dama_move_list *list, dama_generator *generate,
                              const dama_variant *variant, const dama_position *position)
{
    list->count = generate(variant, position, list->moves, list->capacity);
    return list->count <= list->capacity || dama_move_list_fill(list, generate, variant, position);
}

#endif
