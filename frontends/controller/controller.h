/* The game as a player meets it. A frontend passes input in and shows the events that come out.
 *
 * Everything happens on the frontend's thread except the searches. When one ends, the view's
 * wake() is called, and the frontend answers with controller_poll(). */
#ifndef DAMA_CONTROLLER_CONTROLLER_H
#define DAMA_CONTROLLER_CONTROLLER_H

#include "actions.h"
#include "choices.h"
#include "entry.h"

#include "common/frontend.h"

#include <dama/game.h>

typedef struct controller controller;

typedef enum event_kind {
    EVENT_STARTED,    /* a new game */
    EVENT_OPENED,     /* a game from a file */
    EVENT_MOVED,      /* `move` was played */
    EVENT_REWOUND,    /* the game stands at another ply, or an ending was taken back */
    EVENT_BRANCHED,   /* a variation begins */
    EVENT_RETURNED,   /* it has ended */
    EVENT_ENDED,      /* `text` gives the result and the reason */
    EVENT_HINT,       /* `move` is suggested */
    EVENT_DRAW_OFFER, /* a player is asked to accept or decline */
    EVENT_RELOADED,   /* every pointer into the old setup is void, the variant included */
    EVENT_MESSAGE,    /* something to tell the player */
    EVENT_REVIEWED,   /* the review is ready */
    EVENT_JUDGED,     /* `text` says how good a second try at a move is */
    EVENT_RECOVERED,  /* what the last warning was about works again */
    EVENT_WARNING,    /* something that must not be missed, such as a game not being saved */
    EVENT_ERROR       /* a script or a search failed; the game goes on */
} event_kind;

/* Whether such an event leaves the game, and what the player is doing in it, as they were. */
static inline bool event_is_remark(event_kind kind)
{
    return kind >= EVENT_MESSAGE;
}

/* Its pointers last only as long as the call. */
typedef struct event {
    event_kind kind;
    const char *text; /* a sentence, or for a move its text */
    const dama_position *before;
    const dama_move *move;
    const dama_route *route;
} event;

typedef struct controller_view {
    void *context;
    void (*show)(void *context, const event *e); /* may read the controller, but not change it */
    void (*wake)(void *context);                 /* from another thread; may be NULL */
    double (*now)(void *context);                /* in seconds; NULL for the system's clock */
} controller_view;

/* Borrows `l`, and replaces its setup on a reload. There is no game until controller_start().
 * NULL if memory runs out. */
controller *controller_new(launch *l, controller_view view);
/* Stops any search, and saves the clocks. Sends no events. Accepts NULL. */
void controller_free(controller *c);

const dama_setup *controller_setup(const controller *c);
const choices *controller_choices(const controller *c);
const dama_game *controller_game(const controller *c);
bool controller_is_computer(const controller *c, dama_side side);
bool controller_is_thinking(const controller *c);
/* The same, or whether analysis or a review is running. */
bool controller_is_busy(const controller *c);
bool controller_draw_is_offered(const controller *c);
/* The pieces that `side` has captured so far. */
int controller_taken(const controller *c, dama_side side);
/* Whether the player has moved in a game that is unfinished. */
bool controller_is_under_way(const controller *c);
/* Whether controller_act() has anything to do for the action now. True for the frontend's own. */
bool controller_can(const controller *c, action which);
/* The present choices, with the variant's own start and the next seed. Opening someone else's
 * game does not change who is played next. */
choices controller_next_game(const controller *c);

/* Seconds on the clock of `side`, in a game with a time control. */
double controller_time_left(const controller *c, dama_side side);
/* The clock of the side to move runs from the first move on, except while an earlier one is shown.
 * It is controller_poll() that notices when it has run out. */
bool controller_clock_runs(const controller *c);

/* The move that is being tapped in. Any change to the game clears it. */
const entry *controller_entry(const controller *c);
/* The player's pieces that have to capture now. */
dama_set controller_must_capture(const controller *c);
/* Takes back the last tap. False if there was none. */
bool controller_untap(controller *c);

/* Hands the other side to a friend or to the computer, and goes on with the game. */
void controller_set_opponent(controller *c, bool against_friend);
/* Changes to one of the setup's levels, and goes on with the game. */
void controller_set_level(controller *c, const dama_level *level);

/* Each of the following returns false, with nothing changed and a sentence for the player in
 * `err`, if it cannot be done now. */

bool controller_start(controller *c, const choices *chosen, dama_error *err);
/* Whether the player may move now. */
bool controller_may_move(const controller *c, dama_error *err);
/* `route` holds whatever legs the player chose, and may be NULL. */
bool controller_play(controller *c, const dama_move *move, const dama_route *route,
                     dama_error *err);
/* Picks up a piece, puts it down again, or takes it to `cell`; plays once only one move fits. */
bool controller_tap(controller *c, int cell, dama_error *err);
/* Shows another ply. The computer only moves at the last one. */
bool controller_seek(controller *c, size_t ply, dama_error *err);
/* Carries out one of the controller's own actions. */
bool controller_act(controller *c, action which, const char *arguments, dama_error *err);
/* Runs a binding to a Lua function. Its errors come as events. */
void controller_call(controller *c, const dama_binding *binding, const char *arguments);

/* Acts on a clock that has run out or a search that has finished, if there is one. */
void controller_poll(controller *c);
/* Makes the search answer at once, drops any script that is waiting for it, and keeps
 * hooks from playing on. */
void controller_hurry(controller *c);

#endif
