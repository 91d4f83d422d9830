/* The named actions that Lua can bind. */
#ifndef DAMA_SESSION_ACTIONS_H
#define DAMA_SESSION_ACTIONS_H

#include <dama/private/setup.h>

typedef enum action {
    /* The controller carries these out. */
    ACTION_HINT,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_BACK,
    ACTION_FORWARD,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_DRAW,
    ACTION_ACCEPT,
    ACTION_DECLINE,
    ACTION_RESIGN,
    ACTION_RELOAD,
    ACTION_NEW,
    ACTION_TRY,
    ACTION_FOLLOW,
    ACTION_RETURN,
    ACTION_MISTAKE,
    ACTION_RETRY,
    ACTION_BETTER,
    ACTION_SHOT,
    /* These too, given arguments; without any they are for the frontend to show. */
    ACTION_LEVEL,
    ACTION_FEN,
    /* These are the frontend's. */
    ACTION_ANALYSE,
    ACTION_REVIEW,
    ACTION_SAVE,
    ACTION_SAVE_AS,
    ACTION_OPEN,
    ACTION_GAMES,
    ACTION_RESUME,
    ACTION_MOVES,
    ACTION_BOARD,
    ACTION_FLIP,
    ACTION_HISTORY,
    ACTION_RULES,
    ACTION_COORDINATES,
    ACTION_EDIT,
    ACTION_PASTE,
    ACTION_HELP,
    ACTION_QUIT,
    ACTIONS
} action;

/* By action, ending in NULL. */
const char *const *action_names(void);

/* ACTIONS for a binding to a Lua function. */
action binding_action(const dama_binding *binding);
/* Its own line of help, or else its action's, translated. */
const char *binding_help(const dama_binding *binding);

#endif
