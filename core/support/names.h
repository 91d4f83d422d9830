/* The names by which flags, scripts and JSON know core's codes. Each list ends in NULL. */
#ifndef DAMA_SUPPORT_NAMES_H
#define DAMA_SUPPORT_NAMES_H

#include <dama/outcome.h>

#define NAME_LIST static const char *const __attribute__((unused))

NAME_LIST side_names[] = { "white", "black", NULL };
NAME_LIST rule_set_names[] = { "standard", "tournament", NULL };
NAME_LIST opponent_names[] = { "computer", "friend", NULL };
NAME_LIST result_names[] = { "ongoing", "white", "black", "draw", NULL };
NAME_LIST reason_names[] = {
    [DAMA_NO_REASON] = "none",
    [DAMA_NO_PIECES] = "no-pieces",
    [DAMA_NO_MOVES] = "no-moves",
    [DAMA_KING_CROWNED] = "king-crowned",
    [DAMA_REPETITION] = "repetition",
    [DAMA_NO_PROGRESS] = "no-progress",
    [DAMA_NO_ADVANCE] = "no-advance",
    [DAMA_NO_CHANGE] = "no-change",
    [DAMA_ENDING_LIMIT] = "ending-limit",
    [DAMA_DEAD_MATERIAL] = "dead-material",
    [DAMA_SPECIAL_RULE] = "special-rule",
    [DAMA_RESIGNATION] = "resignation",
    [DAMA_AGREEMENT] = "agreement",
    [DAMA_OUT_OF_TIME] = "out-of-time",
    [DAMA_ADJUDICATION] = "adjudication",
    [DAMA_FORFEIT] = "forfeit",
    [DAMA_UNSTATED] = "unstated",
    NULL,
};

#endif
