/* Square numbers on a chequered board. Files use them even where players use a1 to h8. */
#ifndef DAMA_SUPPORT_NUMBERING_H
#define DAMA_SUPPORT_NUMBERING_H

#include <dama/topology.h>

/* Turns a place in an algebraic board's order, which starts at the bottom, into one counted from
 * the top left, and back. */
static inline int numbering_flip(const dama_topology *topology, int place)
{
    int per_row = topology->width / 2;
    return (topology->height - 1 - place / per_row) * per_row + place % per_row;
}

/* DAMA_NO_CELL if there is no such square. An algebraic board has numbers only if every other
 * square is in play, since for the rest no numbering is agreed. */
static inline int numbered_cell(const dama_topology *topology, int number)
{
    if (number < 1 || number > topology->count)
        return DAMA_NO_CELL;
    if (!topology->algebraic)
        return topology->order[number - 1];
    bool chequered = topology->count == topology->width / 2 * topology->height;
    return chequered ? topology->order[numbering_flip(topology, number - 1)] : DAMA_NO_CELL;
}

#endif
