/* The DXP frontend: makes the connection, as server or client, and takes a role on it. */
#include "session.h"

#include "native/modules.h"
#include "native/protocols/network.h"

#include "support/clock.h"

#include <dama/fen.h>

#include <unistd.h>

#define USUAL_PORT "27531"

static bool converse(session *s, int connection, const dama_position *start)
{
    return connection >= 0 &&
           channel_open(&s->peer, connection, connection, DXP_FRAMING, &s->err) &&
           take_role(s, start);
}

static bool be_client(session *s, const char *address, const dama_position *start)
{
    endpoint where;
    wait_limit limit = { clock_now() + SECONDS_TO_ANSWER };
    return endpoint_read(address, &where, &s->err) &&
           converse(s, network_connect(&where, limit, &s->err), start);
}

/* Scripts find out whether a server is up by connecting and leaving without a word. */
static bool was_a_probe(const session *s)
{
    return s->peer.ended && s->peer.last_heard == 0;
}

static bool be_server(session *s, const char *address, const dama_position *start)
{
    endpoint where;
    int listener = endpoint_read(address, &where, &s->err) ? network_listen(&where, &s->err) : -1;
    if (listener < 0)
        return false;

    bool good = false;
    do {
        channel_close(&s->peer);
        s->last_game = false;
        fprintf(stderr, "dama: listening on %s\n", endpoint_write(&where).text);
        good = converse(s, network_accept(listener, (wait_limit){ HUGE_VAL }, &s->err), start);
    } while (was_a_probe(s));
    close(listener);
    return good;
}

static bool play(session *s, const dama_setup *setup)
{
    const options *o = s->options;
    s->variant = dama_setup_variant(setup, option_text(o, "variant"), &s->err);
    if (!s->variant || !dxp_can_carry(s->variant, &s->err) ||
        !strength_choose(&s->strength, setup, s->variant, option_text(o, "level"), s->options,
                         &s->err))
        return false;

    dama_position start = s->variant->start;
    if (option_given(o, "fen") &&
        !dama_fen_read(s->variant, option_text(o, "fen"), &start, &s->err))
        return false;
    if (option_given(o, "connect"))
        return be_client(s, option_text(o, "connect"), &start);
    return be_server(s, option_given(o, "listen") ? option_text(o, "listen") : USUAL_PORT, &start);
}

static bool run(const dama_setup *setup, const options *o, dama_error *err)
{
    session s = {
        .options = o,
        .rule_set = (dama_rule_set)option_number(o, "rules", DAMA_TOURNAMENT),
        .seed = options_seed(o),
        .max_plies = option_number(o, "max-plies", USUAL_MAX_PLIES),
        .results = stdout,
        .remarks = stderr,
    };

    bool good = play(&s, setup);
    channel_close(&s.peer);
    *err = s.err;
    return good;
}

const protocol dama_protocol_module = { DAMA_VERSION, run };
