/* The actions of the protocol, in a table for each subject. */
#ifndef DAMA_SESSION_ACTION_H
#define DAMA_SESSION_ACTION_H

#include "state.h"

#define UNUSED __attribute__((unused))

typedef struct request {
    const char *action, *argument; /* the second is "" if there is none */
    const json_t *fields;
    json_t *reply;
    dama_error *err; /* for a refusal: a clause for the player */
} request;

typedef enum action_kind {
    ACTS,
    DECIDES, /* for itself, since it may be worth doing even where it is not open */
    ASKS,    /* a query, which changes nothing */
    EDITS,   /* the game, and can be undone */
    LEAVES,  /* the game, and so is refused while that would lose it */
    ANALYSES /* and so needs to know which variant the game is */
} action_kind;

/* A table ends with an action that has no name. */
typedef struct action {
    const char *name;
    /* False, with nothing changed, if it is refused. NULL if there is nothing to do. */
    bool (*run)(session *s, const request *r);
    /* Whether it can do anything now, and if not, why. NULL for always. */
    bool (*is_open)(const session *s, dama_error *err);
    action_kind kind;
} action;

const action *playing_actions(void);
const action *study_actions(void);
const action *paste_actions(void);
const action *query_actions(void);

/* The action "start", with any link. */
bool paste_start(session *s, const request *r);

#endif
