/* The DXP frontend: makes the connection, as server or client, and takes a role on it. */
#include "session.h"

#include "native/frontend.h"
#include "native/protocols/network.h"

#include "support/clock.h"

#include <dama/fen.h>

#include <signal.h>
#include <stdlib.h>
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
    const flag_value *flags = s->options->flags;
    s->variant = dama_setup_variant(setup, flags[FLAG_VARIANT].text, &s->err);
    if (!s->variant || !dxp_can_carry(s->variant, &s->err) ||
        !strength_choose(&s->strength, setup, s->variant, flags[FLAG_LEVEL].text, s->options,
                         &s->err))
        return false;

    dama_position start = s->variant->start;
    if (flags[FLAG_FEN].given && !dama_fen_read(s->variant, flags[FLAG_FEN].text, &start, &s->err))
        return false;
    if (flags[FLAG_CONNECT].given)
        return be_client(s, flags[FLAG_CONNECT].text, &start);
    return be_server(s, flags[FLAG_LISTEN].given ? flags[FLAG_LISTEN].text : USUAL_PORT, &start);
}

static int run(launch *l)
{
    const options *o = l->options;
    session s = {
        .options = o,
        .rule_set = (dama_rule_set)option_number(o, FLAG_RULES, DAMA_TOURNAMENT),
        .seed = options_seed(o),
        .max_plies = option_number(o, FLAG_MAX_PLIES, USUAL_MAX_PLIES),
        .results = stdout,
        .remarks = stderr,
    };

    signal(SIGPIPE, SIG_IGN);
    bool good = play(&s, l->setup);
    if (!good)
        fprintf(stderr, "dama: %s\n", s.err.message);
    channel_close(&s.peer);
    return good ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const frontend dama_frontend = { DAMA_VERSION, .run = run };
