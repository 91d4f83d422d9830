/* Agreeing on games: the initiator asks for each, and the follower accepts. */
#include "session.h"

#include "support/clock.h"

enum {
    USUAL_MINUTES = 1
};

static bool answer_request(session *s, const dxp_request *request)
{
    dxp_message answer = { DXP_ACCEPT, DXP_OWN_NAME };
    if (request->version != DXP_VERSION) {
        fprintf(s->remarks, "dama: declined a game in version %d of DXP\n", request->version);
        answer.code = DXP_WRONG_VERSION;
        return peer_send(s, &answer);
    }
    dama_engine *engine = warm_engine_new(s->variant, &s->strength.level, &s->err);
    bool played =
        engine && peer_send(s, &answer) && play_game(s, engine, request, request->follower);
    dama_engine_free(engine);
    return played;
}

static bool follow(session *s)
{
    while (!s->last_game) {
        dxp_message message;
        arrival a = peer_receive(s, HUGE_VAL, &message);
        if (a != ARRIVED)
            return a == CLOSED && s->games;
        if (message.type == DXP_END)
            s->last_game = message.last_game;
        else if (message.type != DXP_REQUEST)
            return peer_unexpected(s, &message, "a request for a game");
        else if (!answer_request(s, &message.request))
            return false;
    }
    return true;
}

static bool request_game(session *s, const dxp_request *request)
{
    dxp_message answer;
    if (!peer_send(s, &(dxp_message){ DXP_REQUEST, DXP_OWN_NAME, *request }) ||
        peer_receive(s, clock_now() + SECONDS_TO_ANSWER, &answer) != ARRIVED)
        return false;
    if (answer.type != DXP_ACCEPT)
        return peer_unexpected(s, &answer, "an answer to the request");
    return answer.code == DXP_ACCEPTED ||
           dama_fail(&s->err, "the peer declined the game, with code %d", answer.code);
}

static bool initiate(session *s, const dama_position *start)
{
    size_t games = option_number(s->options, "games", 1);
    dama_side side = (dama_side)option_number(s->options, "side", DAMA_WHITE);
    dxp_request request = {
        DXP_VERSION,
        .minutes = (int)option_number(s->options, "minutes", USUAL_MINUTES),
        .start = *start,
    };

    bool good = true;
    for (; good && !s->last_game; side = dama_opponent(side)) {
        dama_engine *engine = warm_engine_new(s->variant, &s->strength.level, &s->err);
        request.follower = dama_opponent(side);
        s->last_game = s->games + 1 == games;
        good = engine && request_game(s, &request) && play_game(s, engine, &request, side);
        dama_engine_free(engine);
    }
    return good && (s->games == games ||
                    dama_fail(&s->err, "the peer stopped after %zu of %zu games", s->games, games));
}

bool take_role(session *s, const dama_position *start)
{
    if (option_given(s->options, "initiate") ? initiate(s, start) : follow(s))
        return true;
    /* The protocol has no message for an error, but the peer's operator will see this. */
    dxp_send(&s->peer, s->variant, &(dxp_message){ DXP_CHAT, .chat = s->err.message }, NULL);
    return false;
}
