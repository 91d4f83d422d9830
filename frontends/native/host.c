#include "host.h"

dama_session *host_open(dama_setup *setup, const play_options *options, dama_error *err)
{
    (void)options;
    dama_setup_free(setup);
    dama_fail(err, "there is no session yet");
    return NULL;
}

void host_close(dama_session *session)
{
    (void)session;
}
