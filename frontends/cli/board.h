/* Drawing a view's `board` as text. */
#ifndef DAMA_CLI_BOARD_H
#define DAMA_CLI_BOARD_H

#include "shared/text/json.h"

typedef struct text_style {
    bool colour, unicode;
} text_style;

/* Colour only on a terminal, and never against NO_COLOR. */
text_style style_for_output(void);

/* Without its arrow, since a hint would pass for the last move. */
void print_board(const json_t *board, text_style style);
/* With the ends of its arrow marked. Plain, because the coloured board is twice as tall. */
void print_diagram(const json_t *board);

#endif
