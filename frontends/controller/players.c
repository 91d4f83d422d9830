/* Who plays which side, now and in the next game. */
#include "state.h"

bool controller_is_computer(const controller *c, dama_side side)
{
    return choices_computer_plays(&c->choices, side) && !controller_in_variation(c);
}

choices controller_next_game(const controller *c)
{
    choices next = c->choices;
    if (c->paper.foreign && next.against_friend) {
        next.against_friend = c->paper.usual.against_friend;
        next.side = c->paper.usual.side;
        next.time = c->paper.usual.time;
    }
    next.start = next.variant->start;
    next.seed++; /* so that games differ, and yet --seed replays them all */
    return next;
}

static void change_players(controller *c)
{
    dama_engine_free(c->opponent);
    c->opponent = NULL;
    carry_on(c);
}

void controller_set_opponent(controller *c, bool against_friend)
{
    variation_end(c, NULL);
    leave_position(c);
    c->choices.against_friend = c->paper.usual.against_friend = against_friend;
    /* The computer plays its own move, not the one that the friend took back. */
    if (!c->looking_back && controller_is_computer(c, side_to_move(c)) &&
        dama_game_ply(c->game) < dama_game_length(c->game)) {
        controller_end_review(c);
        dama_game_conclude(c->game, (dama_outcome){ .result = DAMA_ONGOING });
        announce(c, EVENT_REWOUND, "");
    }
    change_players(c);
}

void controller_set_level(controller *c, const dama_level *level)
{
    cancel_job(c);
    c->choices.level = level;
    change_players(c);
}
