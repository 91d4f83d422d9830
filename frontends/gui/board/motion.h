/* A piece travelling leg by leg, as the `motion` of an event describes it. */
#ifndef DAMA_GUI_MOTION_H
#define DAMA_GUI_MOTION_H

#include "shared/text/json.h"

/* `board` at the moment when `legs`, which need not be a whole number, have been travelled. The
 * caller owns the result. */
json_t *motion_frame(const json_t *motion, const json_t *board, double legs);

#endif
