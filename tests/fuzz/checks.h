/* What must hold of anything that a parser accepts. Each check aborts if it does not. */
#ifndef DAMA_TESTS_FUZZ_CHECKS_H
#define DAMA_TESTS_FUZZ_CHECKS_H

#include "fuzz.h"

#include "shared/tree/tree.h"

#include <dama/engine.h>
#include <dama/fen.h>
#include <dama/private/evaluate.h>
#include <dama/private/level.h>
#include <dama/private/tablebase.h>
#include <dama/private/turn.h>

/* Its pieces stand on the board, one to a square, and its FEN reads back as itself. */
void check_position(const dama_variant *variant, const dama_position *position);

/* The legal `move` reads back from its text, as a player writes it and as Hub does. */
void check_move(const dama_turn *turn, const dama_move *move);

/* Plays up to `plies` random moves, and checks each move and position on the way. */
void check_play(dama_game *game, int plies, uint64_t *random);

/* A brief search gives a line that can be played. Both `network` and `tables` may be NULL. */
void check_search(const dama_game *game, const dama_network *network, dama_tablebase *tables);

/* Written as PDN it is one legal game, with the same moves, and that is written the same again. */
void check_record(const dama_setup *setup, const game_tree *record);

/* A file is refused with its path, and then a cause. */
void check_refusal(const dama_error *err, const char *path);

/* Keeps a level's searches to a few dozen nodes, and to little memory. */
void rein_in(dama_level *level);

#endif
