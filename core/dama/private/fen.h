/* Positions that a person types or sets up. Stored ones are taken as they are. */
#ifndef DAMA_PRIVATE_FEN_H
#define DAMA_PRIVATE_FEN_H

#include <dama/fen.h>

/* The cell of a man that stands where the variant would have crowned it, or DAMA_NO_CELL. */
DAMA_PRIVATE int dama_uncrowned_man(const dama_variant *variant, const dama_position *position);

/* As dama_fen_read(), but such a man is a fault too. */
DAMA_PRIVATE bool dama_fen_read_typed(const dama_variant *variant, const char *text,
                                      dama_position *position, dama_error *err);

#endif
