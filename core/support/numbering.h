/* Square numbers on any chequered board. Files use them even where players use a1 to h8. */
#ifndef DAMA_SUPPORT_NUMBERING_H
#define DAMA_SUPPORT_NUMBERING_H

#include <dama/topology.h>

/* On a board with algebraic names, 1 is at the top left. DAMA_NO_CELL if there is no such square,
 * as on a board that has all its squares in play, for which no numbering is agreed. */
static inline int numbered_cell(const dama_topology *topology, int number)
{
    if (number < 1 || number > topology->count)
        return DAMA_NO_CELL;
    if (!topology->algebraic)
        return topology->order[number - 1];
    if (2 * topology->count > topology->width * topology->height + 1)
        return DAMA_NO_CELL;

    for (int y = topology->height - 1; y >= 0; y--)
        for (int x = 0; x < topology->width; x++)
            if (topology->cell_at[y][x] != DAMA_NO_CELL && --number == 0)
                return topology->cell_at[y][x];
    return DAMA_NO_CELL;
}

#endif
