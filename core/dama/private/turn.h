/* Making move lists and turns, walking routes, and matching what a player names to moves.
 * A list or a turn starts as { 0 }, can be filled many times, and is freed at the end. */
#ifndef DAMA_PRIVATE_TURN_H
#define DAMA_PRIVATE_TURN_H

#include <dama/turn.h>

/* Replaces the contents with all that `generate` gives. False if memory runs out. */
DAMA_PRIVATE bool dama_move_list_fill(dama_move_list *list, dama_generator *generate,
                                      const dama_variant *variant, const dama_position *position);
/* False if memory runs out. */
DAMA_PRIVATE bool dama_move_list_add(dama_move_list *list, const dama_move *move);
DAMA_PRIVATE void dama_move_list_free(dama_move_list *list);

/* Borrows `variant`. False if memory runs out, which leaves the turn with no moves. */
DAMA_PRIVATE bool dama_turn_set(dama_turn *turn, const dama_variant *variant,
                                const dama_position *position);
/* Moves on to the position after the legal `move`. Fails as dama_turn_set() does. */
DAMA_PRIVATE bool dama_turn_play(dama_turn *turn, const dama_move *move);
DAMA_PRIVATE void dama_turn_free(dama_turn *turn);

DAMA_PRIVATE bool dama_turn_allows(const dama_turn *turn, const dama_move *move);

/* Adds to `route` the leg of the legal `move` that lands on `cell`, or any leg for DAMA_NO_CELL.
 * False if there is none. */
DAMA_PRIVATE bool dama_route_extend(const dama_turn *turn, const dama_move *move, dama_route *route,
                                    int cell);

/* Fills stops[i] with where the legal moves[i] can land next, after the legs that they all share
 * in `prefix`. False if memory runs out. */
DAMA_PRIVATE bool dama_route_stops(const dama_turn *turn, const dama_move *moves, size_t count,
                                   const dama_route *prefix, dama_set *stops);

/* Reads the squares of a move, or a square alone, with no position to match them in. */
DAMA_PRIVATE bool dama_path_read(const dama_topology *topology, const char *text, dama_path *path,
                                 dama_error *err);

/* The one reader of move text: fills `matches` with the legal moves that it fits best, perhaps
 * none, and `path` with the squares that it names. A square alone fits every move of that piece.
 * Fails if the text is neither a move nor a square. */
DAMA_PRIVATE bool dama_turn_read(const dama_turn *turn, const char *text, dama_path *path,
                                 dama_move_list *matches, dama_error *err);

/* Why `path` fits no move. */
DAMA_PRIVATE dama_refusal dama_turn_explain(const dama_turn *turn, const dama_path *path);

DAMA_PRIVATE dama_text dama_route_write(const dama_variant *variant, const dama_route *route);
/* As dama_move_write(), for a position whose moves are not at hand. Cannot run out of memory. */
DAMA_PRIVATE dama_text dama_move_write_at(const dama_variant *variant,
                                          const dama_position *position, const dama_move *move);

#endif
