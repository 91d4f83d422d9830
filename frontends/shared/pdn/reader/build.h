/* Making a record of a game that has been replayed. */
#ifndef DAMA_PDN_BUILD_H
#define DAMA_PDN_BUILD_H

#include "replay.h"

/* Each is false if memory runs out. */

/* The tags, the rule set and the result. */
bool build_tags(pdn_record *record, replay *r, const dama_setup *setup);

/* The moves with their notes. It uses `r` for the variations, so the main line's outcome is lost.
 */
bool build_moves(pdn_record *record, replay *r);

#endif
