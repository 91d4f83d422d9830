/* How a weak level errs: as people do, it fails to see some captures coming. */
#ifndef DAMA_AI_OVERSIGHT_H
#define DAMA_AI_OVERSIGHT_H

#include "worker.h"

/* Removes from a frame's moves, of which there is at least one, the captures that the level
 * misses. True if none is left: the level then takes the position for a quiet one. Not for the
 * root, where the rules show every capture. */
bool overlook_captures(const worker *w, frame *f);

#endif
