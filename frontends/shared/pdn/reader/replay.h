/* Playing written moves on a board. Where one fits several legal moves, each is tried, and those
 * that follow must leave exactly one standing. */
#ifndef DAMA_PDN_REPLAY_H
#define DAMA_PDN_REPLAY_H

#include "match.h"
#include "scan.h"

typedef enum replay_fault {
    REPLAY_FINE,
    REPLAY_BAD_FEN,
    REPLAY_BAD_SETUP,
    REPLAY_JUNK,
    REPLAY_NO_SQUARE,
    REPLAY_ILLEGAL,
    REPLAY_GAME_OVER,
    REPLAY_AMBIGUOUS,
    REPLAY_NO_MEMORY
} replay_fault;

/* Start from { 0 }, and release with replay_free(). */
typedef struct replay {
    const scan *game;
    const dama_variant *variant;
    bool turned;
    dama_position start; /* of the main line */

    /* What the last line came to: its moves up to any fault, with a blank one for each set-up,
     * and the position after them. */
    dama_move_list moves;
    dama_position end;
    replay_fault fault;
    size_t fault_token;
    bool starved; /* memory ran out in some line, so nothing since can be trusted */

    dama_turn turn;
    dama_move_list trial, choices;
} replay;

/* Plays the tokens from `first` to before `last`, but for their variations. */
bool replay_line(replay *r, const dama_position *start, size_t first, size_t last);

/* Plays the main line under `variant`, from the game's own position. */
bool replay_game(replay *r, const scan *game, const dama_variant *variant);

/* Whether the side that the game calls White has been played as Black. */
bool replay_swaps_colours(const replay *r);

/* Sets `start` from the game's FEN, if it has a good one, or else to the variant's own. */
bool replay_start(replay *r, dama_error *err);

/* The move of a token. False if the board lacks one of its squares. */
bool replay_place(const replay *r, const token *t, placed_move *placed);

/* The position of the set-up that is the token `index`. */
bool replay_setup(const replay *r, size_t index, dama_position *position, dama_error *err);

/* Ongoing unless a side has won there. */
dama_outcome replay_win(replay *r, const dama_position *position);

void replay_free(replay *r);

#endif
