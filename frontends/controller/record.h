/* The moves of a game and of a help diagram, as they are shown. */
#ifndef DAMA_CONTROLLER_RECORD_H
#define DAMA_CONTROLLER_RECORD_H

#include <dama/game.h>

#include <stdio.h>

typedef struct recorded_move {
    size_t number; /* shared with the other side's move */
    bool opens;    /* it is the first of the two */
    dama_text text;
    dama_route route;
} recorded_move;

/* The move that led to `ply`, which runs from 1 to the game's length. */
recorded_move record_move(const dama_game *game, size_t ply);

/* Every move, numbered: "1. 32-28 18-23 2. 33-29". */
void record_print(FILE *out, const dama_game *game);
/* The same as a text, which the caller frees. NULL if memory runs out. */
char *record_write(const dama_game *game);

/* The same for moves that follow `ply`: "2... 19-23 3. 28x19". Those beyond `width` characters are
 * left off. */
dama_text record_write_line(const dama_game *game, size_t ply, const dama_move *moves, size_t count,
                            size_t width);

/* The one move that `text` fits. Otherwise says why not, for the player. */
bool record_read_move(const dama_turn *turn, const char *text, dama_move *move, dama_error *err);
/* Adds to `moves` those of a line that starts at `turn`. It may be numbered. */
bool record_read_line(const dama_turn *turn, const char *text, dama_move_list *moves,
                      dama_error *err);

/* The position of a passage's diagram, and the route of its move, which has no legs if there is
 * none. False if the passage has no diagram. */
bool record_diagram(const dama_variant *variant, const dama_passage *passage,
                    dama_position *position, dama_route *route);

#endif
