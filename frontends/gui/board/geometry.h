/* The cells of a `board` of the view, and where they lie.
 * A cell that is not found is NULL, which reads as an empty one. */
#ifndef DAMA_GUI_GEOMETRY_H
#define DAMA_GUI_GEOMETRY_H

#include "gui/common/client.h"

enum {
    NO_CELL = -1
};

#define UNIT 100.0 /* a square, as the view measures it */

/* On a board, it is measured in squares. */
typedef struct point {
    double x, y;
} point;

json_t *cell_at(const json_t *board, int index);
json_t *cell_named(const json_t *board, const char *name);
/* The index of the cell there, or NO_CELL. */
int cell_under(const json_t *board, point p);
/* The index of the cell that an arrow key leads to; `index` itself at the edge. */
int cell_step(const json_t *board, int index, int right, int down);

/* Of a cell, or of anything else with an `x` and a `y`. */
point cell_centre(const json_t *cell);
bool cell_has(const json_t *cell, const char *mark);
bool cell_is_occupied(const json_t *cell);

/* A board on the screen, in whole pixels so that its edges are sharp. */
typedef struct geometry {
    int left, top, width, height;
    int size; /* of a square */
} geometry;

/* The largest board that fits, in the middle of the space. */
geometry geometry_fit(const json_t *board, int width, int height);

#endif
