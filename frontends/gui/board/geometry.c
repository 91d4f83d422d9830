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
        if (fabs(cell_centre(cell).x - p.x) <= field_int(board, "pitch") / UNIT / 2 &&
            fabs(cell_centre(cell).y - p.y) <= 0.5)
            return (int)i;
    return NO_CELL;
}

int cell_step(const json_t *board, int index, int right, int down)
{
    const json_t *steps = json_object_get(cell_at(board, index), "steps");
    return (int)json_integer_value(json_array_get(steps, (size_t)(right ? 1 + right : 2 + down)));
}

point cell_centre(const json_t *cell)
{
    return (point){ field_int(cell, "x") / UNIT, field_int(cell, "y") / UNIT };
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
    double columns = MAX(1, field_int(board, "width") / UNIT);
    double rows = MAX(1, field_int(board, "height") / UNIT);
    int size = MAX(1, (int)MIN(width / columns, height / rows));
    int across = (int)(size * columns), down = (int)(size * rows);
    return (geometry){ (width - across) / 2, (height - down) / 2, across, down, size };
}
