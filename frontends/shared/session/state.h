/* The parts that a session is composed of, and what follows from them together. Private to this
 * folder. */
#ifndef DAMA_SESSION_STATE_H
#define DAMA_SESSION_STATE_H

#include "analysis.h"
#include "board.h"
#include "choices.h"
#include "cursor.h"
#include "draws.h"
#include "edits.h"
#include "explorer.h"
#include "hooks.h"
#include "input.h"
#include "practice.h"
#include "progress.h"
#include "reviewing.h"
#include "storage.h"

/* What the search in LANE_PLAY is for. */
typedef enum purpose {
    FOR_NOTHING,
    FOR_MOVE,
    FOR_HINT,
    FOR_DRAW,
    FOR_SCRIPT,
    FOR_EXERCISE /* to judge a try; or there is none, and the board is about to move by itself */
} purpose;

/* The file task that is running. */
typedef struct filing {
    bool running;
    file_task task;
    bool same_game;          /* is still on the board, */
    size_t changes;          /* and had changed so often when the task began */
    selection among;         /* where the game that is being opened was listed, */
    size_t number;           /* and as which */
    const game_list *awaits; /* if the task is done once this list has games to show */
} filing;

/* The room in which a friend elsewhere is played. Times are the relay's, in seconds. */
typedef struct remote {
    bool joined;
    int seat; /* 0 for whoever made the room, 1 for the guest, and -1 for a watcher */
    double joined_at, offset; /* the second is from the host's time */
    dama_side first_seat;
    double hearing; /* the time of what is being heard, or 0 */
    bool proposed;  /* a draw, a take-back or a rematch waits for an answer */
    int proposal;
    dama_side proposer;
} remote;

/* A game that counts towards a rating, and whom it is between. */
typedef struct rated_game {
    char *player; /* NULL if it does not count */
    dama_side side;
    double level;
} rated_game;

typedef struct session {
    host host;
    const play_options *options;
    dama_setup *setup;
    json_t *events; /* since the last message */

    choices choices;
    choices usual; /* as they were before a game of someone else's was opened; no pointer is used */
    bool foreign;  /* the game was not saved in play */
    bool on_hold;  /* the first game waits for the file that the command line names */
    dama_side bottom;
    char *resumable;

    cursor cursor;
    edits edits;
    input input;
    dama_route hint;
    dama_text hint_text;
    clocks clocks;
    draws draws;
    analysis analysis;
    reviewing reviewing;
    hooks hooks;
    dama_script_table table;
    storage storage;
    progress progress;
    rated_game rated;
    practice practice;
    filing filing;
    library library;
    explorer explorer;
    remote remote;
    json_t *fits;      /* the variants that an opened game fits, while it is not settled which */
    json_t *postponed; /* the request that waits for that */

    bool running[LANES];
    purpose purpose;
    bool paced;     /* a person watches, so a quick level pauses */
    double move_at; /* when that pause ends */
    bool stalled;   /* the computer failed to move, and waits for the game to change */
} session;

/* Adds an event, which the caller may add to. `text` may be NULL. */
json_t *announce(session *s, const char *kind, const char *text);

double session_now(const session *s);
/* The position in view, with no marks. */
board plain_board(const session *s);
bool is_computer(const session *s, dama_side side);
bool is_ongoing(const session *s, dama_error *err);
/* Whether a move from an earlier position is only a try, and not where the game goes on. */
bool move_would_branch(const session *s);
bool may_move(const session *s, dama_error *err);
/* Whether the game may be ended in the position in view. */
bool may_conclude(const session *s, dama_error *err);
bool may_claim_draw(const session *s, dama_error *err);
bool follows_a_move(const session *s, dama_error *err);
bool is_in_variation(const session *s, dama_error *err);
bool is_offered(const session *s, dama_error *err);
/* Whether a game with a friend elsewhere is going on. */
bool is_relayed(const session *s);
/* The nearest position before, or after, the one in view in which the player moves; or NULL. */
node *undo_target(const session *s);
node *redo_target(const session *s);
bool is_practising(const session *s);
/* Exchanges the game on the board with the one that waits for an exercise to end. */
void swap_waiting_game(session *s);
/* Drops any exercise, and all that goes with it, for that game. */
void restore_waiting_game(session *s);
/* The choices for the next game. Opening someone else's game does not change who is played. */
choices next_choices(const session *s);

#endif
