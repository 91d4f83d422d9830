/* The parts of dama.variant()'s table, in the order in which they are read. Each lays its fields
 * over rules that start as the base's. */
#ifndef DAMA_HOST_DECLARATION_H
#define DAMA_HOST_DECLARATION_H

#include "catalog.h"

#include "support/names.h"

#include <dama/kit.h>

void declare_board(lua_State *L, int table, dama_facts *facts);
void declare_rules(lua_State *L, int table, variant_entry *entry, dama_rules *rules);
void declare_start(lua_State *L, int table, const dama_variant *base, dama_facts *facts);
/* The table's own help, or else a summary of the variant's rules in English. */
const dama_help *declare_help(lua_State *L, int table, const dama_variant *base,
                              const dama_variant *variant);

/* The rules of a variant that is built on the kit, in English. `base` may be NULL. */
const dama_passage *summarise(lua_State *L, const dama_variant *variant, const dama_variant *base);
/* The clause that explains an order of captures, kept. */
const char *summarise_order(lua_State *L, const dama_rules *rules);

/* In the order of their enumerations. */
NAME_LIST squares_names[] = { "dark", "light", "all", NULL };
NAME_LIST shape_names[] = { "squares", "hexagons", "points", "alquerque", NULL };

/* The inverse of dama_directions_on(). */
static inline unsigned directions_as_seen(dama_board_shape shape, unsigned mask)
{
    return shape == DAMA_HEXAGONS ? (mask >> 1 | mask << 7) & DAMA_ANY_DIRECTION : mask;
}

/* The widest come first. */
static const struct {
    const char *name, *phrase;
    unsigned mask;
} direction_words[] __attribute__((unused)) = {
    { "all", "in all eight directions", DAMA_ANY_DIRECTION },
    { "diagonal", "along the diagonals", DAMA_DIAGONAL },
    { "orthogonal", "along rows and columns", DAMA_ORTHOGONAL },
    { "forward", "straight forward", DAMA_FORWARD },
    { "forward-diagonal", "diagonally forward", DAMA_FORWARD_DIAGONAL },
    { "sideways", "sideways", DAMA_SIDEWAYS },
    { "backward", "straight back", DAMA_BACKWARD },
    { "backward-diagonal", "diagonally back", DAMA_BACKWARD_DIAGONAL },
};

#endif
