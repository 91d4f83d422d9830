/* The Hub frontend: a session on standard input and output. */
#include "session.h"

#include "native/frontend.h"

#include <stdlib.h>
#include <unistd.h>

static int run(launch *l)
{
    session s = { l->setup, l->options, stdout };
    dama_error err;

    setvbuf(stdout, NULL, _IOLBF, 0);
    bool started = parameters_start(&s, &err) &&
                   channel_open(&s.input, STDIN_FILENO, STDIN_FILENO, HUB_FRAMING, &err);
    if (!started)
        fprintf(stderr, "dama: %s\n", err.message);
    while (started && !s.quit && !ferror(stdout))
        session_attend(&s, false);
    session_close(&s);
    return started ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const frontend dama_frontend = { DAMA_VERSION, .run = run };
