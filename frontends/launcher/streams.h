/* Standard streams that are closed, full, or read by nobody. */
#ifndef DAMA_FRONTENDS_STREAMS_H
#define DAMA_FRONTENDS_STREAMS_H

#include <stdbool.h>

/* For the start of the program. From then on a write that cannot be done fails, where it would
 * have killed the process before it had saved its work. */
void streams_guard(void);
/* Whether all of standard output was written. If not, says so, unless its reader has simply had
 * enough, as `head` does. */
bool streams_finish(void);

#endif
