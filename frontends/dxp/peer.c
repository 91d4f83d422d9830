/* Talking to the other program. */
#include "session.h"

#include "support/clock.h"

bool peer_send(session *s, const dxp_message *message)
{
    dama_error why;
    return dxp_send(&s->peer, s->variant, message, &why) ||
           dama_fail(&s->err, "the peer %s", why.message);
}

arrival peer_receive(session *s, double deadline, dxp_message *message)
{
    static const dxp_message declined = { DXP_TAKE_BACK_ANSWER, .code = DXP_NO_TAKE_BACKS };
    do {
        dama_error why;
        arrival a = dxp_receive(&s->peer, s->variant, (wait_limit){ deadline }, message, &why);
        if (a != ARRIVED) {
            dama_fail(&s->err, "the peer %s", why.message);
            return a;
        }
        if (message->type == DXP_CHAT)
            fprintf(s->remarks, "dama: the peer says: %s\n", excerpt_of(message->chat).text);
        else if (message->type != DXP_TAKE_BACK)
            return ARRIVED;
        else if (!peer_send(s, &declined))
            return CLOSED;
    } while (clock_now() < deadline);
    dama_fail(&s->err, "the peer did not answer in time");
    return TIMED_OUT;
}

bool peer_unexpected(session *s, const dxp_message *message, const char *wanted)
{
    return dama_fail(&s->err, "the peer sent %s instead of %s", dxp_type_name(message->type),
                     wanted);
}
