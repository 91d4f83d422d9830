/* Drawing a board as text, from its topology alone. */
#ifndef DAMA_CLI_BOARD_H
#define DAMA_CLI_BOARD_H

#include <dama/variant.h>

typedef struct board_style {
    bool colour, unicode;
    dama_side bottom;
} board_style;

/* Colour only on a terminal, and never against NO_COLOR. */
board_style board_style_for_output(void);

/* `move` may be NULL. It is marked whether it has been played or not, as are `targets`. */
void board_print(const dama_topology *topology, const dama_position *position,
                 const dama_move *move, dama_set targets, board_style style);

#endif
