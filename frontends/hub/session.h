/* Dama as a Hub engine: what it remembers between commands, and the commands. */
#ifndef DAMA_HUB_SESSION_H
#define DAMA_HUB_SESSION_H

#include "native/protocols/hub.h"
#include "native/protocols/pace.h"
#include "native/protocols/strength.h"

/* What `level` has asked for. */
typedef struct hub_limits {
    bool given;
    bool used; /* by a search, so that the next `level` starts afresh */
    bool infinite;
    dama_limits counts; /* depth and nodes */
    budget budget;
} hub_limits;

typedef struct session {
    const dama_setup *setup;
    const options *options;
    FILE *out;
    channel input;
    bool quit;

    const dama_variant *variant;
    dama_rule_set rule_set;
    strength strength;
    uint64_t seed;

    dama_engine *engine; /* NULL until it is needed */
    dama_game *game;     /* NULL after a bad `pos`, so that no stale position is searched */
    hub_limits limits;
} session;

typedef enum search_order {
    CARRY_ON,
    START_THE_CLOCK,
    STOP_SEARCHING
} search_order;

/* Carries out one line. On failure `err` is what to tell the other program. */
typedef bool command(session *s, const hub_line *line, dama_error *err);

command declare_parameters, set_parameter, set_position, set_limits, go;

/* Takes the parameters from the flags, and sets up the starting position. */
bool parameters_start(session *s, dama_error *err);
/* Replaces the game. `start` may be NULL. */
bool position_reset(session *s, const dama_position *start, dama_error *err);
void position_forget(session *s);
bool engine_prepare(session *s, dama_error *err);
void engine_discard(session *s);

/* Waits for the next line and answers it. While `searching` it only looks whether one has come,
 * and returns what that asks of the search. */
search_order session_attend(session *s, bool searching);
void session_close(session *s);

/* Reads an argument's value as a number in a range. */
bool read_real(const char *name, const char *text, double least, double most, double *number,
               dama_error *err);
bool read_whole(const char *name, const char *text, double least, double most, double *number,
                dama_error *err);

#endif
