/* The `board` that a variant's hooks are given. */
#ifndef DAMA_HOST_HOOK_BOARD_H
#define DAMA_HOST_HOOK_BOARD_H

#include "sandbox/fields.h"

#include <dama/variant.h>

typedef struct hook_board {
    const dama_topology *topology;
    const dama_position *position;
    dama_set read[2]; /* by side: grows by each cell where a hook looks for that side's pieces */
} hook_board;

/* `board` must be the same in each call with one Lua state. */
void board_push(lua_State *L, hook_board *board);
/* The cell that the value at `index` names, or an error. */
int board_cell(lua_State *L, const hook_board *board, int index);
/* A list of their names. */
void board_push_cells(lua_State *L, const hook_board *board, dama_set cells);

#endif
