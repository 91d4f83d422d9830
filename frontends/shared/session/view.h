/* All that a frontend shows of a session. */
#ifndef DAMA_SESSION_VIEW_H
#define DAMA_SESSION_VIEW_H

#include "state.h"

/* As docs/frontends.md has it, but for `actions`. The caller releases it. */
json_t *session_view(const session *s);

#endif
