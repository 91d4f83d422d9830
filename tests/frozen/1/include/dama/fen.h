/* Positions as text, in PDN's FEN with the variant's square names: W:W28,K31:B1,2 */
#ifndef DAMA_FEN_H
#define DAMA_FEN_H

#include <dama/variant.h>

/* Accepts ranges (31-50, a2-h3), either order of sides, an empty side, spaces, any letter case,
 * a final dot, move counts (:H0:F1), numbers for the dark squares of an algebraic board, and a
 * whole [FEN "..."] tag. On failure leaves `position` alone and says why. */
DAMA_API bool dama_fen_read(const dama_variant *variant, const char *text, dama_position *position,
                            dama_error *err);

DAMA_API dama_text dama_fen_write(const dama_variant *variant, const dama_position *position);

#endif
