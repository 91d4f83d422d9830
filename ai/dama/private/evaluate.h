/* The static evaluation, taken apart. */
#ifndef DAMA_PRIVATE_EVALUATE_H
#define DAMA_PRIVATE_EVALUATE_H

#include <dama/private/level.h>
#include <dama/variant.h>

/* In hundredths of a man for the side to move, which is taken to be the computer. */
typedef struct dama_breakdown {
    int terms[2][DAMA_WEIGHTS]; /* what each owner earns from each weight */
    int squares[2];             /* and from the per-square tables */
    int style;                  /* cancels what comes only of valuing the two sides differently */
    int adjustment; /* for an ending that the variant's rules treat as drawish, or a huge sum */
    int total;      /* the own figures, less the opposing ones, plus these two */
} dama_breakdown;

DAMA_PRIVATE dama_breakdown dama_evaluate(const dama_variant *variant, const dama_weights *weights,
                                          const dama_position *position);

/* Whether the variant's tournament rules draw this material at once or put a limit on it. */
DAMA_PRIVATE bool dama_is_drawish(const dama_variant *variant, const dama_position *position);

/* The weight of a term that the network takes the place of. */
DAMA_PRIVATE int dama_network_trained_under(const dama_network *network, dama_term term);

#endif
