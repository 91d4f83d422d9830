/* Where a board's squares lie on the screen. Columns and rows count from the top left. */
#ifndef DAMA_GUI_GEOMETRY_H
#define DAMA_GUI_GEOMETRY_H

#include <dama/topology.h>

#include <graphene.h>

typedef struct point {
    double x, y;
} point;

typedef struct geometry {
    const dama_topology *topology;
    dama_side bottom;
    int left, top;
    int size; /* of a square, in whole pixels so that its edges are sharp */
} geometry;

/* The largest board that fits, in the middle of the space. */
geometry geometry_fit(const dama_topology *topology, dama_side bottom, int width, int height);

int geometry_column(const geometry *g, int cell);
int geometry_row(const geometry *g, int cell);
/* These two give DAMA_NO_CELL off the board, and for a square that is out of play. */
int geometry_cell(const geometry *g, int column, int row);
int geometry_cell_under(const geometry *g, point p);

point geometry_centre(const geometry *g, int cell);
graphene_rect_t geometry_square(const geometry *g, int column, int row);
graphene_rect_t geometry_bounds(const geometry *g);

/* The square in play that an arrow key leads to; `cell` itself at the edge. */
int geometry_step(const geometry *g, int cell, int right, int down);

#endif
