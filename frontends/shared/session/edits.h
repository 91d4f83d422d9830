/* Undoing edits. Each keeps a copy of the game as it was, with the same ids for its nodes, and undo
 * exchanges the two. Moves are not edits: they are taken back, and any that were added after an
 * edit stay when it is undone. */
#ifndef DAMA_SESSION_EDITS_H
#define DAMA_SESSION_EDITS_H

#include "cursor.h"

typedef struct edit {
    cursor other; /* the game on the far side of the edit */
    size_t place; /* the node to show on the near side */
    /* How the game stood on the near side. */
    size_t end, last_id;
    dama_result result;
    const notes *typed; /* only compared: the comment that is being typed, or NULL */
} edit;

typedef struct edit_stack {
    edit *items;
    size_t count, capacity;
} edit_stack;

/* Start from { 0 }, and release with edits_clear(). */
typedef struct edits {
    edit_stack done, undone;
} edits;

void edits_clear(edits *e);

/* Notes that `before`, a cursor_copy() that it takes over, has been edited into `now`. Edits in a
 * row that give the same `typed` are one. */
void edits_record(edits *e, cursor before, const cursor *now, const notes *typed);

/* Whether an edit is the latest thing that the player did, or undid. `answered`, if the last move
 * of the game is the computer's. */
bool edits_can_undo(const edits *e, const cursor *c, bool answered);
bool edits_can_redo(const edits *e, const cursor *c);

/* These two give `c` another tree. */
void edits_undo(edits *e, cursor *c);
void edits_redo(edits *e, cursor *c);

#endif
