/* Turkish draughts: all 64 squares, straight lines only, and victims lifted as they are jumped. */
#include "help.h"

#include <dama/kit.h>

/* Gayyım: one piece each is a draw, unless one of them is about to be taken. That is only true
 * while taking it is the goal, which in a variant made from this one it may not be. */
static bool one_piece_each(const dama_variant *variant, const dama_position *position)
{
    dama_set beyond_two = dama_occupied(position);
    for (int i = 0; i < 2 && dama_set_any(beyond_two); i++)
        dama_set_pop(&beyond_two);
    return !dama_set_any(beyond_two) && variant->facts->goal == DAMA_GOAL_CAPTURE_ALL &&
           !variant->must_capture(variant, position, position->turn);
}

static const dama_rules rules = {
    .facts = {
        .board = { 8, 8, DAMA_ALL_SQUARES, DAMA_ALGEBRAIC },
        .start = "W:Wa2-h3:Ba6-h7",
        .man = { .moves = DAMA_FORWARD | DAMA_SIDEWAYS, .captures = DAMA_FORWARD | DAMA_SIDEWAYS },
        .king = { .moves = DAMA_ORTHOGONAL, .captures = DAMA_ORTHOGONAL },
        .king_range = DAMA_LONG,
        .removal = DAMA_REMOVE_AT_ONCE,
    },
    .precedence = DAMA_MOST_PIECES,
    .promotion = DAMA_CROWN_AT_END,
    .draws[DAMA_STANDARD] = { .counts = { { DAMA_NO_PROGRESS, 80 } } },
    .draws[DAMA_TOURNAMENT] = {
        .repetitions = 3,
        .counts = { { DAMA_NO_PROGRESS, 80 } },
        .is_dead = one_piece_each,
    },
};

#define DAMA_KIT_RULES rules
#include <dama/kit/module.h>

const dama_variant dama_module = {
    DAMA_KIT_VARIANT,
    .name = "turkish",
    .aliases = (const char *const[]){ "dama", NULL },
    .game_type = "30,W,8,8,A0,0",
    .help = turkish_help,
    .perfts = (const dama_known_perft[]){ { NULL, 5, 85090 }, { NULL, 8, 123285642 }, { 0 } },
};
