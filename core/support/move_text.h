/* Writing a move of any position, in a way that cannot run out of memory. */
#ifndef DAMA_SUPPORT_MOVE_TEXT_H
#define DAMA_SUPPORT_MOVE_TEXT_H

#include <dama/private/turn.h>

/* As dama_move_write() does. Where the legal moves are too many to list here, a capture is given
 * its whole route, which no other can be taken for. */
static inline dama_text move_text_at(const dama_variant *variant, const dama_position *position,
                                     const dama_move *move)
{
    enum {
        ROOM = 256
    };
    dama_move moves[ROOM];
    size_t count = variant->legal_moves(variant, position, moves, ROOM);
    dama_turn turn = { variant, *position, { moves, count <= ROOM ? count : 0, ROOM } };
    dama_route route = { 0 };
    if (count > ROOM && dama_route_complete(&turn, move, &route))
        return dama_route_write(variant, &route);
    return dama_move_write(&turn, move);
}

#endif
