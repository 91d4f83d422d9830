/* International draughts: fifty dark squares, flying kings, and men that capture backwards. */
#include "help.h"

#include <dama/kit.h>

static const dama_rules rules = {
    .facts = {
        .board = { 10, 10, DAMA_DARK_SQUARES, DAMA_NUMBERS_FROM_TOP },
        .start = "W:W31-50:B1-20",
        .man = { .moves = DAMA_FORWARD_DIAGONAL, .captures = DAMA_DIAGONAL },
        .king = { .moves = DAMA_DIAGONAL, .captures = DAMA_DIAGONAL },
        .king_range = DAMA_LONG,
        .removal = DAMA_REMOVE_AT_END,
    },
    .precedence = DAMA_MOST_PIECES,
    .promotion = DAMA_CROWN_AT_END,
    .draws[DAMA_STANDARD] = { .counts = { { DAMA_NO_PROGRESS, 50 } } },
    .draws[DAMA_TOURNAMENT] = {
        .repetitions = 3,
        .counts = {
            { DAMA_NO_PROGRESS, 50 },
            /* This one runs on into the smaller ending, where the first to run out decides. */
            { DAMA_ENDING_LIMIT, 32, .against_lone_king = { .most = 3, .kings = 1 } },
            { DAMA_ENDING_LIMIT, 10, .against_lone_king = { .most = 2, .kings = 1 } },
        },
    },
};

#define DAMA_KIT_RULES rules
#include <dama/kit/module.h>

const dama_variant dama_module = {
    DAMA_KIT_VARIANT,
    .name = "international",
    .aliases = (const char *const[]){ "polish", "normal", NULL },
    .game_type = "20,W,10,10,N2,0",
    .result_style = DAMA_TWO_POINTS,
    .help = international_help,
    .perfts = (const dama_known_perft[]){ { NULL, 6, 167140 }, { NULL, 10, 258895763 }, { 0 } },
};
