/* The patterns that dama.term() states, and compiling them for each variant. */
#ifndef DAMA_HOST_TERMS_H
#define DAMA_HOST_TERMS_H

#include "variants/catalog.h"

#include "support/names.h"

#include <dama/private/patterns.h>

NAME_LIST phase_names[] = { "opening", "ending", NULL };

typedef struct term_definition {
    const char *name, *source;
    const char *const *variants; /* NULL for all */
    dama_shape shape;
    /* Unless the shape slides, only a variant's board can tell where its squares are. */
    const char *square_names[DAMA_PATTERN_SQUARES];
} term_definition;

/* Starts as { 0 }. */
typedef struct terms {
    term_definition defined[DAMA_MAX_PATTERNS];
    int count;
} terms;

/* The terms that one variant has. */
typedef struct variant_terms {
    dama_patterns patterns;
    int places[DAMA_MAX_PATTERNS]; /* of each among the definitions */
} variant_terms;

/* Reads dama.term()'s name and table from the stack, all but the weights, and returns its place. */
int terms_define(lua_State *L, terms *all);
/* NULL if no term is defined. */
const variant_terms *terms_compile(lua_State *L, const terms *all, const catalog *variants,
                                   const variant_entry *entry);
/* Complains of a term that no variant can use. */
void terms_check(lua_State *L, const terms *all, const catalog *variants);

#endif
