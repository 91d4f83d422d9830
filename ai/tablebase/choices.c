#include "choices.h"

#include "shelf.h"
#include "worth.h"

#include "support/array.h"

enum {
    MEN_TO_A_KING = 3,
    ALL_REPLIES = 1000
};

/* How far ahead `side` is in pieces, as far as having them is the goal. */
static int lead_of(const dama_variant *variant, const dama_position *position, dama_side side)
{
    ending e = ending_of(position);
    dama_side other = dama_opponent(side);
    int lead = e.men[side] - e.men[other] + MEN_TO_A_KING * (e.kings[side] - e.kings[other]);
    return variant->facts->goal == DAMA_GOAL_LOSE_ALL ? -lead : lead;
}

/* What the opponent, who is to move, can do about a move. */
typedef struct replies {
    int blunders;   /* the share that turn a draw into a loss */
    int least_lead; /* that any other leaves */
} replies;

static replies replies_in(shelf *s, const dama_game *game, bool drawn)
{
    const dama_turn *turn = dama_game_turn(game);
    dama_side us = dama_opponent(turn->position.turn);
    size_t count = dama_game_outcome(game).result == DAMA_ONGOING ? turn->legal.count : 0;
    size_t blunders = 0;
    int least = lead_of(turn->variant, &turn->position, us);

    for (size_t i = 0; i < count; i++) {
        dama_position after = dama_play(turn->variant, &turn->position, &turn->legal.moves[i]);
        if (drawn && shelf_worth(s, &after) > WORTH_FAR)
            blunders++;
        else if (lead_of(turn->variant, &after, us) < least)
            least = lead_of(turn->variant, &after, us);
    }
    return (replies){ count ? (int)(ALL_REPLIES * blunders / count) : 0, least };
}

/* The game stands after the choice's move. */
static bool weigh(shelf *s, const dama_game *game, choice *c)
{
    const dama_ply *now = dama_game_at(game, dama_game_ply(game));
    const dama_position *before = &dama_game_at(game, dama_game_ply(game) - 1)->position;
    prospect after = prospect_of(s, game);
    if (after.worth == WORTH_UNKNOWN)
        return false;

    bool converts = rules_converts(&s->rules, before, &c->move, &now->position);
    c->prospect = (prospect){ worth_of_move(after.worth, converts), after.proven };
    c->repeats = now->draw.repeats > 0;

    replies r = replies_in(s, game, after.worth == WORTH_DRAW);
    if (after.worth == WORTH_DRAW) {
        /* All draws are alike against best play, but not against a player. */
        c->preferences[0] = r.least_lead;
        c->preferences[1] = r.blunders;
        c->preferences[2] = !c->repeats;
    } else {
        /* Every conversion has the same distance, so what follows it decides. */
        c->preferences[0] = after.worth == -WORTH_OVER;
        c->preferences[1] = r.least_lead;
        c->preferences[2] = -after.worth;
    }
    return true;
}

/* A win that a count may cut off is better than a draw, and such a loss than a certain one. */
static int class_of(prospect p)
{
    return worth_sign(p.worth) * (1 + p.proven);
}

static int best_first(const void *first, const void *second)
{
    const choice *a = first, *b = second;
    int order = class_of(b->prospect) - class_of(a->prospect);
    if (!order)
        order = b->prospect.worth - a->prospect.worth;
    for (size_t i = 0; !order && i < COUNT_OF(a->preferences); i++)
        order = b->preferences[i] - a->preferences[i];
    return order ? order : (a->lot > b->lot) - (a->lot < b->lot);
}

choice *choices_of(shelf *s, dama_game *game, uint64_t seed)
{
    size_t ply = dama_game_ply(game), count = dama_game_turn(game)->legal.count;
    choice *choices = calloc(count, sizeof *choices);
    bool known = choices != NULL;

    seed = dama_hash_mix(seed + ply, dama_position_hash(&dama_game_turn(game)->position));
    for (size_t i = 0; known && i < count; i++) {
        choices[i].move = dama_game_turn(game)->legal.moves[i];
        choices[i].lot = dama_hash_mix(seed, i);
        known = dama_game_play(game, &choices[i].move, NULL) && weigh(s, game, &choices[i]);
        known &= dama_game_seek(game, ply);
    }
    if (!known) {
        free(choices);
        return NULL;
    }
    qsort(choices, count, sizeof *choices, best_first);
    return choices;
}
