/* A position with its legal moves, and moves as text. dama_game_turn() gives one. */
#ifndef DAMA_TURN_H
#define DAMA_TURN_H

#include <dama/variant.h>

typedef struct dama_move_list {
    dama_move *moves;
    size_t count, capacity;
} dama_move_list;

typedef struct dama_turn {
    const dama_variant *variant;
    dama_position position;
    dama_move_list legal;
} dama_turn;

/* Reads a move as people type it and files have it, by its ends or with its stops: 32-28, 32 28,
 * 3228, E3-E4, e3e4, cd4, f3:b7, 13x24x38x16, "2. 28*19!". Fails, and says why, unless the text
 * fits exactly one legal move. */
DAMA_API bool dama_move_read(const dama_turn *turn, const char *text, dama_move *move,
                             dama_error *err);

/* Writes a legal move by its ends, or by its whole route if another move has the same ends. */
DAMA_API dama_text dama_move_write(const dama_turn *turn, const dama_move *move);

/* Completes `route`, which may have no legs yet, as a route of the legal `move`. Where a king goes
 * straight on, it stops right behind its victim. False if memory runs out. */
DAMA_API bool dama_route_complete(const dama_turn *turn, const dama_move *move, dama_route *route);

#endif
