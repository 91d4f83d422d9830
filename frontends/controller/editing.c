#include "editing.h"

bool piece_on(const dama_position *position, int cell, piece *found)
{
    found->side = dama_set_has(position->pieces[DAMA_BLACK], cell) ? DAMA_BLACK : DAMA_WHITE;
    found->king = dama_set_has(position->kings, cell);
    return dama_set_has(dama_occupied(position), cell);
}

void piece_remove(dama_position *position, int cell)
{
    position->pieces[DAMA_WHITE] = dama_set_without(position->pieces[DAMA_WHITE], cell);
    position->pieces[DAMA_BLACK] = dama_set_without(position->pieces[DAMA_BLACK], cell);
    position->kings = dama_set_without(position->kings, cell);
    position->word = 0;
}

void piece_put(dama_position *position, int cell, piece p)
{
    piece_remove(position, cell);
    position->pieces[p.side] = dama_set_with(position->pieces[p.side], cell);
    if (p.king)
        position->kings = dama_set_with(position->kings, cell);
}

void piece_toggle(dama_position *position, int cell, piece p)
{
    piece there;
    if (piece_on(position, cell, &there) && there.side == p.side && there.king == p.king)
        piece_remove(position, cell);
    else
        piece_put(position, cell, p);
}
