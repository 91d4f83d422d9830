/* Everything that is drawn on a board at one moment. A plain value. */
#ifndef DAMA_GUI_SCENE_H
#define DAMA_GUI_SCENE_H

#include "geometry.h"

#include "controller/controller.h"
#include "controller/editing.h"

typedef struct scene {
    dama_position position;
    dama_side bottom;
    bool coordinates;

    dama_set last_move, last_victims;
    dama_set ghosts; /* pieces that have been jumped, and stay until the move ends */
    dama_set must_capture;
    dama_set chosen;      /* the squares tapped so far */
    dama_set ends, stops; /* those that may be tapped next */
    dama_route arrow;

    struct {
        bool shown;
        piece piece;
        point at;
    } flier; /* a piece between squares, which is not in `position` */
} scene;

/* The game as it stands, with the move that is being tapped in. */
scene scene_of_game(const controller *c);

/* Lifts a jumped piece, or leaves its ghost. */
void scene_take(scene *s, dama_removal removal, int victim);
/* Takes the piece on `cell`, if there is one, into the air. */
void scene_lift(scene *s, int cell, point at);

/* What a screen reader says of a square: "32, white man, must capture". */
dama_text scene_describe(const scene *s, const dama_topology *topology, int cell);

#endif
