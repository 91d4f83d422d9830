/* The soak as a frontend: it follows the events, and asks what a frontend would. */
#include "soak.h"

#include "controller/verdicts.h"
#include "shared/text/movetext.h"
#include "shared/text/words.h"

sight sight_of(const controller *c)
{
    const dama_game *game = controller_game(c);
    return (sight){ fingerprint_of(game), dama_game_ply(game), dama_game_outcome(game).result,
                    controller_in_variation(c) };
}

bool same_sight(sight a, sight b)
{
    return a.moves == b.moves && a.ply == b.ply && a.result == b.result &&
           a.in_variation == b.in_variation;
}

static void look_at_last_move(const controller *c, size_t ply)
{
    const dama_game *game = controller_game(c);
    const dama_move *move = &dama_game_at(game, ply)->move;
    recorded_move recorded = record_move(game, ply);
    require(dama_route_end(&recorded.route) == move->to &&
                recorded.route.length == dama_move_legs(move),
            "%s has a route that is not its own", recorded.text.text);
    controller_mark(c, ply);
    controller_alternative(c, 0);
}

void look_around(const controller *c)
{
    const dama_game *game = controller_game(c);
    bool ongoing = dama_game_outcome(game).result == DAMA_ONGOING;
    require((ongoing ? words_for_prompt(c) : words_for_outcome(game)).text[0], "nothing is said");
    if (dama_game_ply(game) > 0)
        look_at_last_move(c, dama_game_ply(game));
    if (controller_review(c) && controller_reviewed_ply(c) > 0)
        verdict_heading(controller_review(c), real_game(c), controller_reviewed_ply(c));
    free(controller_comment(c));
    controller_has_comments(c);
    controller_judgement(c);
    words_for_clock(c, side_to_move(c));
}

static void check_move(const dama_game *game, const event *e)
{
    dama_position after = dama_play(dama_game_variant(game), e->before, e->move);
    require(dama_position_equal(&after, &dama_game_turn(game)->position),
            "%s does not lead to the position in view", e->text);
    check_line(game, dama_game_ply(game) - 1, e->move, 1);
}

static void show(void *context, const event *e)
{
    soak *s = context;
    const dama_game *game = controller_game(s->c);
    switch (e->kind) {
    case EVENT_MOVED:
        check_move(game, e);
        break;
    case EVENT_HINT:
        require(dama_turn_allows(dama_game_turn(game), e->move), "the hint %s is stale", e->text);
        return;
    case EVENT_BRANCHED:
        if (!s->shown.in_variation)
            s->set_aside = s->shown.moves;
        break;
    case EVENT_RETURNED:
        require(fingerprint_of(game) == s->set_aside, "a variation changed the game");
        break;
    case EVENT_REVIEWED:
        s->reviewed = fingerprint_of(real_game(s->c));
        break;
    case EVENT_WARNING:
    case EVENT_ERROR:
        require(strstr(e->text, "meant to fail") || strstr(e->text, "stopped from playing"),
                "the player was told: %s", e->text);
        break;
    default:
        break;
    }
    if (!event_is_remark(e->kind))
        s->shown = sight_of(s->c);
    look_around(s->c);
}

static void wake(void *context)
{
    sem_post(&((soak *)context)->woken);
}

static double now(void *context)
{
    return ((const soak *)context)->now;
}

controller_view view_for(soak *s)
{
    return (controller_view){ s, show, wake, now };
}
