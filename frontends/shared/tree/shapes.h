/* Arrows and circles on the board. They are kept in comments as other programs keep them, each with
 * the first letter of its colour: [%cal G3228,R1823] and [%csl Ye4]. */
#ifndef DAMA_TREE_SHAPES_H
#define DAMA_TREE_SHAPES_H

#include "notes.h"

#include <dama/topology.h>

typedef struct shape {
    int from, to; /* cells, which for a circle are the same */
    int colour;   /* an index into shape_colours() */
} shape;

enum {
    MOST_SHAPES = 128 /* that are shown on one board */
};

/* "green" and the rest, and then NULL. */
const char *const *shape_colours(void);

/* Reads the squares of a circle or an arrow: "32", "32-28", "e3e4" or "0510". */
bool shape_read(const dama_topology *topology, const char *text, shape *s);

/* Returns how many there are. Any that cannot be read is passed over, and stays in the notes. */
size_t shapes_of(const notes *list, const dama_topology *topology, shape found[MOST_SHAPES]);
/* Draws it, in place of one on the same squares; or rubs that out, if it has the same colour. */
void shapes_toggle(notes *list, const dama_topology *topology, shape s);
void shapes_clear(notes *list);
bool shapes_exist(const notes *list);

#endif
