/* What a player chooses before a game. */
#ifndef DAMA_SESSION_CHOICES_H
#define DAMA_SESSION_CHOICES_H

#include "clocks.h"

#include <dama/private/setup.h>

#include <jansson.h>

/* Who plays a side, the first two in the order of opponent_names. */
typedef enum seat {
    SEAT_COMPUTER,
    SEAT_PERSON,
    SEAT_REMOTE /* a person elsewhere */
} seat;

/* The variant and the level belong to the setup. */
typedef struct choices {
    const dama_variant *variant;
    const dama_level *level;
    dama_rule_set rule_set;
    dama_side side; /* the player's */
    seat opponent;  /* on the other */
    dama_position start;
    time_control time;
    uint64_t seed;
    bool automatic; /* each game gets the level that suits the player */
    int odds;       /* as odds.h has them; only against the computer, from the usual start */
} choices;

seat choices_seat(const choices *c, dama_side side);
/* The side that sits at the bottom of the board. */
dama_side choices_bottom(const choices *c);

/* Each has its `name` and `title`, and a level any `description`. The caller releases them. */
json_t *variant_view(const dama_variant *variant);
json_t *level_view(const dama_level *level);
/* The caller frees it. */
char *level_title(const dama_level *level);

#define AUTOMATIC_LEVEL "auto"

/* The numbered level that is nearest to a rating. */
const dama_level *ladder_level(const dama_setup *setup, const dama_variant *variant, double rating);
bool is_on_ladder(const dama_level *level);
/* The level as the player chose it, which may be "auto". */
const dama_level *choices_named_level(const choices *c, const dama_setup *setup);
/* After "auto", a game still needs ladder_match_player(). */
void choices_set_level(choices *c, const dama_level *level);

/* As the fields of the action "new", but for the position. The caller releases it. */
json_t *choices_view(const choices *c);
/* Applies such fields. A level or a side asks for the computer, unless an opponent is named. */
bool choices_apply(choices *c, const dama_setup *setup, const json_t *fields, dama_error *err);
/* Adds to `fields` the words, each of which names a variant, level, side, opponent or rule set,
 * or is like "odds=2". */
bool choices_read_words(const choices *c, const dama_setup *setup, const char *words,
                        json_t *fields, dama_error *err);

/* For the first game: `flags`, or else the user's scripts, `remembered`, or the shipped scripts.
 * What is remembered but no longer names anything is passed over. */
bool choices_first(choices *c, const dama_setup *setup, const json_t *flags,
                   const json_t *remembered, dama_error *err);

/* Refuses a position that no game could reach, such as one with a man on its crowning row. */
bool choices_check_start(const dama_variant *variant, const dama_position *start, dama_error *err);

/* Changes to one of the setup's variants and its start, at the level of the same name if it can. */
bool choices_set_variant(choices *c, const dama_setup *setup, const char *name, dama_error *err);

#endif
