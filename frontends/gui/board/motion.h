/* A piece in the air. Each gives a copy of `board`, which the caller owns, with it as the `flier`.
 */
#ifndef DAMA_GUI_MOTION_H
#define DAMA_GUI_MOTION_H

#include "geometry.h"

json_t *motion_drag(json_t *board, int cell, point at);
/* The moment of an event's `motion` when `legs`, which need not be whole, have been travelled. */
json_t *motion_frame(const json_t *motion, json_t *board, double legs);
/* With the arrow or circle that letting go `at` would draw. */
json_t *motion_sketch(json_t *board, int cell, point at, const char *colour);

#endif
