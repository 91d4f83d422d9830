#include "geometry.h"

#include <math.h>

json_t *cell_at(const json_t *board, int index)
{
    return json_array_get(json_object_get(board, "cells"), (size_t)index);
}

json_t *cell_named(const json_t *board, const char *name)
{
    FOR_EACH(cell, i, board, "cells")
        if (field_is(cell, "name", name))
            return cell;
    return NULL;
}

int cell_under(const json_t *board, point p)
{
    FOR_EACH(cell, i, board, "cells")
        if (field_int(cell, "column") == floor(p.x) && field_int(cell, "row") == floor(p.y))
            return (int)i;
    return NO_CELL;
}

int cell_step(const json_t *board, int index, int right, int down)
{
    int column = field_int(cell_at(board, index), "column");
    int row = field_int(cell_at(board, index), "row");
    int reach = field_int(board, down ? "height" : "width");
    for (int distance = 1; distance < reach; distance++) {
        int next = cell_under(board, (point){ column + right * distance, row + down * distance });
        /* Where every other square is in play, going up or down zigzags in a pair of columns. */
        if (next == NO_CELL && down)
            next = cell_under(board, (point){ column ^ 1, row + down * distance });
        if (next != NO_CELL)
            return next;
    }
    return index;
}

point cell_centre(const json_t *cell)
{
    return (point){ field_int(cell, "column") + 0.5, field_int(cell, "row") + 0.5 };
}

bool cell_has(const json_t *cell, const char *mark)
{
    return field_is(cell, "marks", mark);
}

bool cell_is_occupied(const json_t *cell)
{
    return json_object_get(cell, "side") != NULL;
}

geometry geometry_fit(const json_t *board, int width, int height)
{
    int columns = MAX(1, field_int(board, "width")), rows = MAX(1, field_int(board, "height"));
    int size = MAX(1, MIN(width / columns, height / rows));
    return (geometry){ (width - size * columns) / 2, (height - size * rows) / 2, size * columns,
                       size * rows, size };
}
