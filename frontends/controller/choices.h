/* What a player chooses before a game. */
#ifndef DAMA_CONTROLLER_CHOICES_H
#define DAMA_CONTROLLER_CHOICES_H

#include "common/options.h"

typedef struct time_control {
    int seconds;   /* for each side's whole game; 0 for no clocks */
    int increment; /* seconds added after each move */
} time_control;

/* The variant and the level belong to the setup. */
typedef struct choices {
    const dama_variant *variant;
    const dama_level *level;
    dama_rule_set rule_set;
    bool against_friend;
    dama_side side; /* the player's, against the computer */
    dama_position start;
    time_control time;
    uint64_t seed;
    int threads; /* 0 leaves it to the level */
} choices;

/* Whether the flags say who is played. A level or a side alone asks for the computer. */
bool choices_name_an_opponent(const options *o);

/* The flags, or where they are silent the scripts' defaults. */
bool choices_from_options(choices *c, const dama_setup *setup, const options *o, dama_error *err);

/* The same, but a name in `remembered` beats the shipped scripts, though not the user's.
 * One that is NULL, or no longer names anything, is passed over. */
bool choices_recall(choices *c, const dama_setup *setup, const options *o,
                    const char *const remembered[DAMA_PREFERENCES], dama_error *err);

bool choices_computer_plays(const choices *c, dama_side side);
/* The side that sits at the bottom of the board. */
dama_side choices_bottom(const choices *c);

/* The name of what is chosen, for choices_recall(); NULL if that is not among the choices. */
const char *choices_name(const choices *c, dama_preference which);

/* The levels to offer: those not hidden, and the one chosen. NULL beyond the last. */
const dama_level *choices_level_at(const choices *c, const dama_setup *setup, size_t index);

/* Changes the variant, with its start position, and keeps to the level of the same name. */
bool choices_set_variant(choices *c, const dama_setup *setup, const char *name, dama_error *err);

/* Applies words that each name a variant, level, side, opponent or rule set. As with the flags,
 * a level or a side alone asks for the computer. */
bool choices_from_words(choices *c, const dama_setup *setup, const char *words, dama_error *err);

#endif
