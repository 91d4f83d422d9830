/* The Hub frontend: an engine on standard input and output. */
#include "engine.h"

#include "native/modules.h"

#include <unistd.h>

static bool run(const dama_setup *setup, const dama_variant *variant, const options *o,
                dama_error *err)
{
    hub_engine e = { stdout, channel_open(STDIN_FILENO, STDIN_FILENO, HUB_FRAMING), setup,
                     variant };
    setvbuf(stdout, NULL, _IOLBF, 0);
    bool started = hub_engine_start(&e, o, err);
    while (started && !e.quit && !ferror(stdout))
        hub_engine_attend(&e);
    hub_engine_close(&e);
    return started;
}

const protocol dama_protocol_module = { DAMA_VERSION, run };
