/* Entering a move one square at a time. It is played as soon as the squares fit only one. */
#ifndef DAMA_SESSION_ENTRY_H
#define DAMA_SESSION_ENTRY_H

#include <dama/turn.h>

typedef enum entry_status {
    ENTRY_REFUSED, /* nothing has changed */
    ENTRY_OPEN,
    ENTRY_COMPLETE /* `move` and `route` are ready to play */
} entry_status;

/* Start from { 0 }, and release with entry_free(). Every call takes the same turn. */
typedef struct entry {
    dama_path taps;   /* the piece, then each square chosen; empty if no piece is selected */
    int end;          /* the landing square once it is settled, or DAMA_NO_CELL */
    dama_route route; /* the stops settled so far; its victims are those of some candidate */
    struct candidate *candidates;
    size_t count, capacity;
    dama_move move;
} entry;

void entry_clear(entry *e);
void entry_free(entry *e);

/* Picks up the piece on `from`, to make one of those legal `moves`. It must have one. */
void entry_begin(entry *e, const dama_turn *turn, const dama_move_list *moves, int from);

/* Takes a landing square or the next stop. A square that is the end of one move and a stop of
 * another is taken for the stop, and for the end if it is tapped again. */
entry_status entry_tap(entry *e, const dama_turn *turn, int cell);
/* Takes back the last tap since entry_begin(). */
void entry_back(entry *e, const dama_turn *turn);

/* The squares that entry_tap() would take as a landing square, and as the next stop. */
dama_set entry_ends(const entry *e);
dama_set entry_stops(const entry *e);

#endif
