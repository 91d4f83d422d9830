/* The Hub frontend: a session on standard input and output. */
#include "session.h"

#include "native/modules.h"

#include <unistd.h>

static bool run(const dama_setup *setup, const options *o, dama_error *err)
{
    session s = { setup, o, stdout };

    setvbuf(stdout, NULL, _IOLBF, 0);
    bool started = parameters_start(&s, err) &&
                   channel_open(&s.input, STDIN_FILENO, STDIN_FILENO, HUB_FRAMING, err);
    while (started && !s.quit && !ferror(stdout))
        session_attend(&s, false);
    session_close(&s);
    return started;
}

const protocol dama_protocol_module = { DAMA_VERSION, run };
