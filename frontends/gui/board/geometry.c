#include "geometry.h"

#include <glib.h>
#include <math.h>

geometry geometry_fit(const dama_topology *topology, dama_side bottom, int width, int height)
{
    int size = MAX(1, MIN(width / topology->width, height / topology->height));
    return (geometry){ topology, bottom, (width - size * topology->width) / 2,
                       (height - size * topology->height) / 2, size };
}

/* Each of these two is its own inverse. */
static int across(const geometry *g, int x)
{
    return g->bottom == DAMA_WHITE ? x : g->topology->width - 1 - x;
}

static int along(const geometry *g, int y)
{
    return g->bottom == DAMA_WHITE ? g->topology->height - 1 - y : y;
}

int geometry_column(const geometry *g, int cell)
{
    return across(g, g->topology->square[cell].x);
}

int geometry_row(const geometry *g, int cell)
{
    return along(g, g->topology->square[cell].y);
}

int geometry_cell(const geometry *g, int column, int row)
{
    if (column < 0 || column >= g->topology->width || row < 0 || row >= g->topology->height)
        return DAMA_NO_CELL;
    return g->topology->cell_at[along(g, row)][across(g, column)];
}

int geometry_cell_under(const geometry *g, point p)
{
    return geometry_cell(g, (int)floor((p.x - g->left) / g->size),
                         (int)floor((p.y - g->top) / g->size));
}

point geometry_centre(const geometry *g, int cell)
{
    return (point){ g->left + (geometry_column(g, cell) + 0.5) * g->size,
                    g->top + (geometry_row(g, cell) + 0.5) * g->size };
}

graphene_rect_t geometry_square(const geometry *g, int column, int row)
{
    return GRAPHENE_RECT_INIT((float)(g->left + column * g->size), (float)(g->top + row * g->size),
                              (float)g->size, (float)g->size);
}

graphene_rect_t geometry_bounds(const geometry *g)
{
    return GRAPHENE_RECT_INIT((float)g->left, (float)g->top, (float)(g->size * g->topology->width),
                              (float)(g->size * g->topology->height));
}

int geometry_step(const geometry *g, int cell, int right, int down)
{
    int column = geometry_column(g, cell), row = geometry_row(g, cell);
    for (int distance = 1; distance < DAMA_MAX_SIDE; distance++) {
        int next = geometry_cell(g, column + right * distance, row + down * distance);
        /* Where every other square is in play, going up or down zigzags in a pair of columns. */
        if (next == DAMA_NO_CELL && down)
            next = geometry_cell(g, column ^ 1, row + down * distance);
        if (next != DAMA_NO_CELL)
            return next;
    }
    return cell;
}
