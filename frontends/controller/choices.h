/* What a player chooses before a game. */
#ifndef DAMA_CONTROLLER_CHOICES_H
#define DAMA_CONTROLLER_CHOICES_H

#include "common/options.h"

/* The variant and the level belong to the setup. */
typedef struct choices {
    const dama_variant *variant;
    const dama_level *level;
    dama_rule_set rule_set;
    bool against_friend;
    dama_side side; /* the player's, against the computer */
    dama_position start;
    uint64_t seed;
    int threads; /* 0 leaves it to the level */
} choices;

/* The flags, or where they are silent the scripts' defaults. */
bool choices_from_options(choices *c, const dama_setup *setup, const options *o, dama_error *err);

/* Changes the variant, with its start position, and keeps to the level of the same name. */
bool choices_set_variant(choices *c, const dama_setup *setup, const char *name, dama_error *err);

/* Applies words that each name a variant, level, side, opponent or rule set. */
bool choices_from_words(choices *c, const dama_setup *setup, const char *words, dama_error *err);

#endif
