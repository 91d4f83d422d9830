/* The DXP frontend: makes the connection, as server or client, and plays on it. */
#include "engine.h"

#include "native/modules.h"
#include "native/protocols/network.h"

#include "support/clock.h"

#include <dama/private/notation.h>

#define USUAL_PORT "27531"

static bool listen_and_play(dxp_engine *e, const char *address, dama_error *err)
{
    g_autoptr(GSocket) listener = network_listen(address, err);
    channel *link = &e->peer.channel;
    while (listener && network_accept(link, listener, DXP_FRAMING, (wait_limit){ HUGE_VAL }, err)) {
        bool played = dxp_engine_play(e, err);
        /* Scripts find out whether a server is up by connecting and leaving without a word. */
        if (!link->ended || link->last_heard > 0)
            return played;
        channel_close(link);
    }
    return false;
}

static bool run(const dama_setup *setup, const dama_variant *variant, const options *o,
                dama_error *err)
{
    const char *fen = option_text(o, "fen"), *server = option_text(o, "connect");
    const char *own_address = option_text(o, "listen");
    dxp_engine e = { o, { variant, stderr }, stdout, .start = variant->start };
    if (!dxp_can_carry(variant, err) ||
        !strength_choose(&e.strength, setup, variant, option_text(o, "level"), err))
        return false;

    wait_limit limit = { clock_now() + SECONDS_TO_ANSWER };
    options_adjust(o, &e.strength.level);
    bool played = (!fen || dama_fen_read_typed(variant, fen, &e.start, err)) &&
                  (server ? network_connect(&e.peer.channel, server, DXP_FRAMING, limit, err) &&
                                dxp_engine_play(&e, err)
                          : listen_and_play(&e, own_address ? own_address : USUAL_PORT, err));
    channel_close(&e.peer.channel);
    return played;
}

const protocol dama_protocol_module = { DAMA_VERSION, run };
