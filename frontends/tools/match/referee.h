/* Playing one game between two players. */
#ifndef DAMA_MATCH_REFEREE_H
#define DAMA_MATCH_REFEREE_H

#include <dama/engine.h>

typedef struct match_terms {
    const dama_variant *variant;
    dama_rule_set rule_set;
    const dama_position *start; /* NULL for varied openings from the variant's own */
    const dama_level *players[2];
    const dama_level *judge; /* decides whether an opening is balanced */
    size_t max_plies;
    uint64_t seed;
    bool (*interrupted)(void *unused);
} match_terms;

/* How one player went about a game, or about many. */
typedef struct style {
    size_t moves, captures; /* the moves it made and the pieces it took */
    size_t trades;          /* its quiet moves after which both sides captured at once */
    double seconds, slowest;
} style;

typedef struct game_report {
    size_t number;   /* from 0; the first player has White in the even ones */
    dama_game *game; /* for the receiver to free */
    dama_outcome outcome;
    style styles[2]; /* by player */
} game_report;

static inline dama_side first_players_side(size_t number)
{
    return number % 2 ? DAMA_BLACK : DAMA_WHITE;
}

/* The same for both games of a pair. NULL if memory runs out. */
dama_game *opening_for(const match_terms *terms, size_t number);

/* False, with no game to free, if it is interrupted or a player fails. */
bool referee_game(const match_terms *terms, size_t number, game_report *report, dama_error *err);

#endif
