/* A piece travelling along its route, leg by leg. */
#ifndef DAMA_GUI_MOTION_H
#define DAMA_GUI_MOTION_H

#include "scene.h"

typedef struct motion {
    dama_position before;
    dama_route route;
    dama_removal removal;
    int first_leg; /* those before it have been seen already */
} motion;

unsigned motion_milliseconds(const motion *m);

/* Replaces the pieces of `s` with those of the moment when `legs`, which need not be a whole
 * number, have been travelled. */
void motion_apply(const motion *m, const geometry *g, double legs, scene *s);

#endif
