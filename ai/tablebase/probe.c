#include "probe.h"

#include "rules.h"

#include "support/array.h"

enum {
    TABLE_WIN = 25000,       /* between any evaluation and DAMA_DECISIVE */
    MOST_MEMORY = 512 << 20, /* once the open tables take up this much, a search does without */
    MEN_TO_A_KING = 3,
    ALL_REPLIES = 1000
};

static dama_side winner_of(int value, const dama_position *position)
{
    return value > 0 ? position->turn : dama_opponent(position->turn);
}

static void avoid_repeating(prober *p, const dama_ply *past)
{
    const table_rules *rules = &p->set->rules;
    dama_draw_state again = { .repeats = (uint16_t)(past->draw.repeats + 1) };
    if (rules->variant->outcome(rules->variant, rules->rule_set, &past->position, again, true)
            .result != DAMA_DRAW)
        return;

    int value = table_set_value(p->set, &past->position);
    int *safe = &p->safe_distance[winner_of(value, &past->position)];
    if (value != VALUE_DRAW && value_holds(value, *safe))
        *safe = value_distance(value);
}

prober prober_for(table_set *set, int most_pieces, const dama_game *game)
{
    ending e = ending_of(&dama_game_turn(game)->position);
    prober p = { set, most_pieces, ending_code(e), { INT_MAX, INT_MAX } };

    /* The present position counts too, since a search looks up those that come after it. */
    for (size_t ply = dama_game_ply(game); ending_pieces(e) <= most_pieces; ply--) {
        const dama_ply *then = dama_game_at(game, ply);
        avoid_repeating(&p, then);
        if (ply == 0 ||
            rules_irreversible(&set->rules, &dama_game_at(game, ply - 1)->position, &then->move))
            break;
    }
    return p;
}

bool prober_is_irreversible(const prober *p, const dama_position *before, const dama_move *move)
{
    return rules_irreversible(&p->set->rules, before, move);
}

static probe_result result_at(const prober *p, const dama_position *position, dama_outcome standing)
{
    int value = table_set_value(p->set, position), plies = plies_left(standing);
    int safe = p->safe_distance[winner_of(value, position)];
    if (safe < plies && ending_code(ending_of(position)) == p->ending_code)
        plies = safe;
    return (probe_result){ value, value_holds(value, plies) };
}

probe_result prober_result(const prober *p, const dama_game *game)
{
    const dama_position *position = &dama_game_turn(game)->position;
    dama_outcome standing = dama_game_outcome(game);
    if (standing.result != DAMA_ONGOING)
        return (probe_result){ value_of_result(standing.result, position->turn), true };
    prober now = prober_for(p->set, DAMA_TABLE_PIECES, game);
    return result_at(&now, position, standing);
}

dama_verdict result_verdict(probe_result result)
{
    if (!result.proven)
        return DAMA_UNSOLVED;
    return result.value > 0 ? DAMA_WON : result.value < 0 ? DAMA_LOST : DAMA_DRAWN;
}

int result_score(probe_result result, int ply)
{
    int distance = value_distance(result.value);
    if (!result.proven)
        return value_sign(result.value);
    return value_sign(result.value) * (distance ? TABLE_WIN - ply - distance : DAMA_WIN - ply);
}

bool tablebase_look_up(const prober *p, const dama_position *position, dama_outcome standing,
                       int ply, int *score)
{
    if (p->set->memory > MOST_MEMORY)
        return false;
    probe_result result = result_at(p, position, standing);
    *score = result_score(result, ply);
    return result.proven;
}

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

static replies replies_in(const prober *p, const dama_game *game, bool drawn)
{
    const dama_turn *turn = dama_game_turn(game);
    dama_side us = dama_opponent(turn->position.turn);
    size_t count = dama_game_outcome(game).result == DAMA_ONGOING ? turn->legal.count : 0;
    size_t blunders = 0;
    int least = lead_of(turn->variant, &turn->position, us);

    for (size_t i = 0; i < count; i++) {
        dama_position after = dama_play(turn->variant, &turn->position, &turn->legal.moves[i]);
        if (drawn && table_set_value(p->set, &after) > VALUE_UNPROVEN)
            blunders++;
        else if (lead_of(turn->variant, &after, us) < least)
            least = lead_of(turn->variant, &after, us);
    }
    return (replies){ count ? (int)(ALL_REPLIES * blunders / count) : 0, least };
}

/* The game stands after the move. */
static bool weigh(const prober *p, const dama_game *game, ranked_move *m)
{
    const dama_ply *now = dama_game_at(game, dama_game_ply(game));
    const dama_position *before = &dama_game_at(game, dama_game_ply(game) - 1)->position;
    probe_result after = prober_result(p, game);
    if (after.value == VALUE_UNKNOWN)
        return false;

    bool converts = rules_converts(&p->set->rules, before, &m->move);
    m->result = (probe_result){ value_of_move(after.value, converts), after.proven };
    m->repeats = now->draw.repeats > 0;

    replies r = replies_in(p, game, after.value == VALUE_DRAW);
    if (after.value == VALUE_DRAW) {
        /* All draws are alike against best play, but not against a player. */
        m->tie_breaks[0] = r.least_lead;
        m->tie_breaks[1] = r.blunders;
        m->tie_breaks[2] = !m->repeats;
    } else {
        /* Every conversion has the same distance, so what follows it decides. */
        m->tie_breaks[0] = after.value == -VALUE_WON;
        m->tie_breaks[1] = r.least_lead;
        m->tie_breaks[2] = -after.value;
    }
    return true;
}

/* A win that a count may cut off is better than a draw, and such a loss than a certain one. */
static int class_of(probe_result result)
{
    return value_sign(result.value) * (1 + result.proven);
}

static int best_first(const void *first, const void *second)
{
    const ranked_move *a = first, *b = second;
    int order = class_of(b->result) - class_of(a->result);
    if (!order)
        order = b->result.value - a->result.value;
    for (size_t i = 0; !order && i < COUNT_OF(a->tie_breaks); i++)
        order = b->tie_breaks[i] - a->tie_breaks[i];
    return order ? order : (a->lot > b->lot) - (a->lot < b->lot);
}

ranked_move *prober_rank_moves(const prober *p, dama_game *game, uint64_t seed)
{
    size_t ply = dama_game_ply(game), count = dama_game_turn(game)->legal.count;
    ranked_move *moves = calloc(count, sizeof *moves);
    bool known = moves != NULL;

    seed = dama_hash_mix(seed + ply, dama_position_hash(&dama_game_turn(game)->position));
    for (size_t i = 0; known && i < count; i++) {
        moves[i].move = dama_game_turn(game)->legal.moves[i];
        moves[i].lot = dama_hash_mix(seed, i);
        known = dama_game_play(game, &moves[i].move, NULL) && weigh(p, game, &moves[i]);
        known &= dama_game_seek(game, ply);
    }
    if (!known) {
        free(moves);
        return NULL;
    }
    qsort(moves, count, sizeof *moves, best_first);
    return moves;
}
