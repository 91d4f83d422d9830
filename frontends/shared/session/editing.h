/* The actions that write in a game or reshape it, each of which can be undone. */
#ifndef DAMA_SESSION_EDITING_H
#define DAMA_SESSION_EDITING_H

#include "action.h"

const action *editing_actions(void);
/* Runs an action that EDITS. */
bool editing_run(session *s, const action *a, const request *r);
/* What "undo" or "redo" does while an edit is the latest thing done or undone. Otherwise NULL. */
const action *editing_override(const session *s, const char *name);

#endif
