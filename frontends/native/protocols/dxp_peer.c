#include "dxp_peer.h"

#include "hub_message.h"
#include "squares.h"

#include "support/clock.h"
#include "support/memory.h"

bool dxp_send(dxp_peer *peer, const dxp_message *message, dama_error *err)
{
    autofree char *text = dxp_write(peer->variant, message);
    return channel_send(&peer->channel, text, err);
}

/* As dxp_receive(), but also passes over `ignored` messages until the peer withdraws. */
static arrival receive(dxp_peer *peer, dxp_type ignored, wait_limit limit, dxp_message *message,
                       dama_error *err)
{
    do {
        dama_error why;
        arrival a = channel_receive(&peer->channel, limit, err);
        if (a != ARRIVED)
            return a;
        if (!dxp_read(peer->variant, peer->channel.message, message, &why)) {
            dama_fail(err, "sent the malformed message '%s': %s",
                      excerpt_of(peer->channel.message).text, why.message);
            return CUT_SHORT;
        }

        peer->has_withdrawn |= message->last_game;
        if (message->type == DXP_CHAT) {
            if (peer->chat)
                fprintf(peer->chat, "dama: the peer says: %s\n", excerpt_of(message->chat).text);
        } else if (message->type == DXP_TAKE_BACK) {
            if (!dxp_send(peer, &(dxp_message){ DXP_TAKE_BACK_ANSWER }, err))
                return CLOSED;
        } else if (message->type != DXP_TAKE_BACK_ANSWER &&
                   (message->type != ignored || message->last_game)) {
            return ARRIVED;
        }
    } while (clock_now() < limit.deadline);
    dama_fail(err, "did not answer in time");
    return TIMED_OUT;
}

arrival dxp_receive(dxp_peer *peer, wait_limit limit, dxp_message *message, dama_error *err)
{
    return receive(peer, DXP_CHAT, limit, message, err);
}

bool dxp_unexpected(const dxp_message *message, const char *wanted, dama_error *err)
{
    const char *sent = message->type == DXP_REQUEST  ? "a request for a game"
                       : message->type == DXP_ACCEPT ? "an answer to a request"
                       : message->type == DXP_MOVE   ? "a move"
                                                     : "the end of a game";
    return dama_fail(err, "sent %s instead of %s", sent, wanted);
}

bool dxp_request_game(dxp_peer *peer, const dxp_request *request, wait_limit limit, dama_error *err)
{
    dxp_message answer;
    /* Where both sides ended the last game at once, its answer to ours may still be on the way. */
    if (!dxp_send(peer, &(dxp_message){ DXP_REQUEST, DXP_OWN_NAME, *request }, err) ||
        receive(peer, DXP_END, limit, &answer, err) != ARRIVED)
        return false;
    if (answer.type != DXP_ACCEPT)
        return dxp_unexpected(&answer, "an answer to the request", err);
    return answer.code == DXP_ACCEPTED ||
           dama_fail(err, "declined the game, with code %d", answer.code);
}

const dama_move *dxp_legal_move(const dama_turn *turn, const dxp_message *message, dama_error *err)
{
    const dama_move *move = legal_move_like(turn, &message->move);
    if (message->type != DXP_MOVE)
        dxp_unexpected(message, "a move", err);
    else if (!move)
        dama_fail(err, "played an illegal move: %s",
                  hub_move_write(turn->variant, &message->move).text);
    return message->type == DXP_MOVE ? move : NULL;
}

bool dxp_end_game(dxp_peer *peer, const dxp_message *end, wait_limit limit, dama_error *err)
{
    dxp_message answer;
    return dxp_send(peer, end, err) && receive(peer, DXP_MOVE, limit, &answer, err) == ARRIVED &&
           (answer.type == DXP_END || dxp_unexpected(&answer, "the end of the game", err));
}
