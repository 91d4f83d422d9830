/* Making a variant from a script's table: declare.c, and the parts that it is made of. */
#ifndef DAMA_HOST_DECLARE_H
#define DAMA_HOST_DECLARE_H

#include "host.h"

#include <dama/kit.h>

/* Lays the table's fields over `rules`, which start as the base's. */
void declare_rules(lua_State *L, int table, const dama_variant *base, dama_rules *rules);
void declare_draws(lua_State *L, int table, dama_draw_rules draws[2]);
/* Settles the start position, once the rest of the board is known. */
void declare_start(lua_State *L, int table, const dama_variant *base, dama_facts *facts);

/* How to play, in English, made from the rules alone. */
const dama_passage *summarise_rules(lua_State *L, const dama_rules *rules,
                                    const dama_variant *base);

/* Words for masks of directions; the widest come first, and NULL ends the list. */
typedef struct direction_word {
    const char *name, *phrase;
    unsigned mask;
} direction_word;

const direction_word *direction_words(void);

#endif
