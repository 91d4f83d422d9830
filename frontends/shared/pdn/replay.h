/* Playing written moves on a board. Where one fits several legal moves, each is tried, and those
 * that follow must leave exactly one standing. */
#ifndef DAMA_PDN_REPLAY_H
#define DAMA_PDN_REPLAY_H

#include "naming.h"

typedef enum replay_fault {
    REPLAY_FINE,
    REPLAY_BAD_FEN, /* in the tag; the others are at a token */
    REPLAY_BAD_SETUP,
    REPLAY_JUNK,
    REPLAY_NO_SQUARE,
    REPLAY_ILLEGAL,
    REPLAY_GAME_OVER,
    REPLAY_AMBIGUOUS
} replay_fault;

/* A move or a set-up, and the position after it. */
typedef struct replay_step {
    size_t token;
    dama_move move;
    dama_position position;
} replay_step;

typedef struct step_list {
    replay_step *items;
    size_t count, capacity;
} step_list;

/* Start from { 0 }, and release with replay_free(). */
typedef struct replay {
    const scan *game;
    naming naming;
    dama_position start; /* of the main line */

    /* What the last line came to: its steps up to any fault, and the position after them. */
    step_list steps;
    dama_position end;
    replay_fault fault;
    size_t fault_token;

    dama_turn turn;
    step_list trial;
    dama_move_list choices;
} replay;

/* Plays the tokens from `first` to before `last`, but for their variations. */
bool replay_line(replay *r, const dama_position *start, size_t first, size_t last);
/* Plays the main line under `variant`, from the game's own position. */
bool replay_game(replay *r, const scan *game, const dama_variant *variant);

/* Ongoing unless a side has won where the last line ended. */
dama_outcome replay_win(replay *r);
/* The cause of the last line's fault, which the caller frees. */
char *replay_cause(replay *r);

void replay_free(replay *r);

#endif
