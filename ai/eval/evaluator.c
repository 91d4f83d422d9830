#include "evaluator.h"

#include <stdlib.h>
#include <string.h>

enum {
    DRAWISH_DIVISOR = 8
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* Not always the edge of the board: some games start with that row empty. */
static int rearmost_starting_row(const dama_variant *variant, dama_side side)
{
    int rearmost = variant->topology->rows;
    for (dama_set men = dama_men_of(&variant->start, side); dama_set_any(men);)
        rearmost = least(rearmost, dama_rank_for(variant->topology, side, dama_set_pop(&men)));
    return rearmost;
}

/* The cone ahead of a man: anything outside it is too far to the side to get in front in time. */
static dama_set cone_ahead(const dama_topology *topology, dama_side side, int cell)
{
    dama_set cone = DAMA_EMPTY_SET;
    for (int i = 0; i < topology->count; i++) {
        int other = topology->order[i];
        int ahead = dama_rank_for(topology, side, other) - dama_rank_for(topology, side, cell);
        if (ahead > 0 && abs(topology->square[other].x - topology->square[cell].x) <= ahead + 1)
            cone = dama_set_with(cone, other);
    }
    return cone;
}

/* Where the goal is to lose everything, what wins material is a burden. */
static int sign_of(const dama_variant *variant, int term)
{
    bool material = term == DAMA_TERM_MAN || term == DAMA_TERM_KING || term == DAMA_TERM_FREE_RUN ||
                    term == DAMA_TERM_TRADE || term == DAMA_TERM_PURSUIT;
    return material && variant->facts->goal == DAMA_GOAL_LOSE_ALL ? -1 : 1;
}

/* The network takes the place of the weights that it was trained under. So the named terms count
 * by how far they have been moved from those, and cost no time until they are. */
static int weight_of(const evaluator *e, const dama_weights *weights, dama_owner owner, int term)
{
    int replaced = e->network ? e->network->fields[FIELD_REPLACED + term] * e->learned / 100 : 0;
    return sign_of(e->variant, term) * (weights->terms[owner][term] - replaced);
}

static void set_side_weights(evaluator *e, dama_side side, const dama_weights *weights,
                             dama_owner owner)
{
    const dama_topology *topology = e->variant->topology;
    int *weight = e->weight[side];
    int back_row = rearmost_starting_row(e->variant, side), sign = side == DAMA_WHITE ? 1 : -1;

    for (int term = 0; term < DAMA_TERMS; term++) {
        weight[term] = weight_of(e, weights, owner, term);
        if (weight[term] && term >= DAMA_TERM_SUPPORT && term <= DAMA_TERM_PURSUIT)
            e->relations = relations_for(e->variant);
    }
    for (int i = 0; i < topology->count; i++) {
        int cell = topology->order[i];
        int rank = dama_rank_for(topology, side, cell), x = topology->square[cell].x;
        int man = weight[DAMA_TERM_MAN] + weight[DAMA_TERM_ADVANCE] * rank +
                  weight[DAMA_TERM_CENTRE] * least(x, topology->width - 1 - x) +
                  weight[DAMA_TERM_BACK_ROW] * (rank == back_row);
        e->psqt[side][false][cell] = sign * (man + weights->squares[owner][side][false][cell]);
        e->psqt[side][true][cell] =
            sign * (weight[DAMA_TERM_KING] + weights->squares[owner][side][true][cell]);
    }
}

static void set_patterns(evaluator *e, const dama_weights *weights, dama_side own)
{
    e->weighed_count = 0;
    for (int i = 0; weights->patterns && i < weights->patterns->count; i++) {
        weighed_pattern *p = &e->weighed[e->weighed_count];
        bool counts = false;
        p->pattern = &weights->patterns->patterns[i];
        for (int form = 0; form < DAMA_PATTERN_FORMS; form++) {
            dama_side side = (dama_side)(form / 2);
            const int *pair = &weights->terms[side != own][DAMA_TERMS + 2 * i];
            for (int phase = 0; phase < 2; phase++)
                p->weights[form][phase] = side == DAMA_WHITE ? pair[phase] : -pair[phase];
            counts |= pair[0] || pair[1];
        }
        e->weighed_count += counts;
    }
    e->patterns = e->weighed_count ? patterns_for(e->variant) : NULL;
}

static void set_weights(evaluator *e, const dama_weights *weights, dama_side own)
{
    e->learned = weights->terms[DAMA_OWN][DAMA_TERM_LEARNED];
    e->network = e->learned ? weights->network : NULL;
    e->relations = NULL;
    set_side_weights(e, own, weights, DAMA_OWN);
    set_side_weights(e, dama_opponent(own), weights, DAMA_OPPOSING);
    set_patterns(e, weights, own);
}

static void map_far_half(evaluator *e, dama_side side)
{
    const dama_topology *topology = e->variant->topology;
    for (int i = 0; i < topology->count; i++) {
        int cell = topology->order[i];
        if (2 * dama_rank_for(topology, side, cell) >= topology->rows) {
            e->far_half[side] = dama_set_with(e->far_half[side], cell);
            e->interceptors[side][cell] = cone_ahead(topology, side, cell);
        }
    }
}

void evaluators_init(evaluator by_side[2], const dama_variant *variant, const dama_weights *weights)
{
    int pieces = dama_set_count(dama_occupied(&variant->start));
    evaluator *e = &by_side[DAMA_WHITE];
    *e = (evaluator){ .variant = variant, .starting_pieces = pieces ? pieces : 1 };
    map_far_half(e, DAMA_WHITE);
    map_far_half(e, DAMA_BLACK);
    by_side[DAMA_BLACK] = *e;
    for (dama_side own = DAMA_WHITE; own <= DAMA_BLACK; own++)
        set_weights(&by_side[own], weights, own);
}

void evaluator_reset(const evaluator *e, accumulator accumulators[2])
{
    for (dama_side side = DAMA_WHITE; e->network && side <= DAMA_BLACK; side++)
        accumulator_reset(e->network, &accumulators[side]);
}

int psqt_sum(const evaluator *e, const dama_position *position)
{
    int sum = 0;
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        for (dama_set pieces = position->pieces[side]; dama_set_any(pieces);) {
            int cell = dama_set_pop(&pieces);
            sum += e->psqt[side][dama_set_has(position->kings, cell)][cell];
        }
    }
    return sum;
}

/* For White. */
static int named_terms(const evaluator *e, const dama_position *position, int psqt)
{
    int patterns = e->patterns ? e->patterns(e, position) : 0;
    return psqt + patterns + (e->relations ? e->relations(e, position) : 0);
}

/* The score without a bias is the mean of what the computer would make of it from either side. */
int style_bias(const evaluator by_side[2], const dama_position *position)
{
    const evaluator *own = &by_side[position->turn];
    const evaluator *other = &by_side[dama_opponent(position->turn)];
    return (named_terms(own, position, psqt_sum(own, position)) -
            named_terms(other, position, psqt_sum(other, position))) /
           2;
}

bool dama_is_drawish(const dama_variant *variant, const dama_position *position)
{
    if (!dama_set_any(position->kings) || dama_set_count(dama_occupied(position)) > DRAWISH_PIECES)
        return false;
    dama_reason reason =
        variant->outcome(variant, DAMA_TOURNAMENT, position, (dama_draw_state){ 0 }, true).reason;
    return reason == DAMA_ENDING_LIMIT || reason == DAMA_DEAD_MATERIAL;
}

DAMA_INLINE int sum_of_terms(const evaluator *e, accumulator accumulators[2],
                             const dama_position *position, int psqt)
{
    int named = named_terms(e, position, psqt);
    int learned =
        e->network ? network_score(e->network, &accumulators[position->turn], position) : 0;
    return (position->turn == DAMA_WHITE ? named : -named) + learned * e->learned / 100;
}

static int scaled(const evaluator *e, const dama_position *position, int sum)
{
    if (dama_set_any(position->kings) && dama_is_drawish(e->variant, position))
        sum /= DRAWISH_DIVISOR;
    return sum < -EVALUATION_LIMIT ? -EVALUATION_LIMIT : least(sum, EVALUATION_LIMIT);
}

int evaluate(const evaluator *e, accumulator accumulators[2], const dama_position *position,
             int psqt)
{
    if (e->variant->uncover) /* which psqt_change() knows nothing of */
        psqt = psqt_sum(e, position);
    return scaled(e, position, sum_of_terms(e, accumulators, position, psqt));
}

static int sum_under(evaluator *e, const dama_weights *weights, const dama_position *position)
{
    accumulator accumulators[2];
    set_weights(e, weights, position->turn);
    evaluator_reset(e, accumulators);
    return sum_of_terms(e, accumulators, position, psqt_sum(e, position));
}

/* Each figure comes from the search's own evaluation, run with every other weight at 0. */
static void break_down(evaluator *e, const dama_weights *weights, dama_owner owner,
                       const dama_position *position, dama_breakdown *parts)
{
    int sign = owner == DAMA_OWN ? 1 : -1;
    dama_weights alone = { .patterns = weights->patterns };
    for (int term = 0; dama_weight_setting(weights, term); term++) {
        alone.terms[owner][term] = weights->terms[owner][term];
        parts->terms[owner][term] = sign * sum_under(e, &alone, position);
        alone.terms[owner][term] = 0;
    }
    memcpy(alone.squares[owner], weights->squares[owner], sizeof alone.squares[owner]);
    parts->squares[owner] = sign * sum_under(e, &alone, position);
}

dama_breakdown dama_evaluate(const dama_variant *variant, const dama_weights *weights,
                             const dama_position *position)
{
    evaluator by_side[2], *e = &by_side[position->turn];
    evaluators_init(by_side, variant, weights);
    int bias = style_bias(by_side, position), sum = sum_under(e, weights, position);
    dama_breakdown parts = { .style = position->turn == DAMA_WHITE ? -bias : bias };
    parts.total = scaled(e, position, sum + parts.style);
    parts.adjustment = parts.total - sum - parts.style;
    break_down(e, weights, DAMA_OWN, position, &parts);
    break_down(e, weights, DAMA_OPPOSING, position, &parts);

    dama_weights named = *weights;
    named.network = NULL;
    parts.terms[DAMA_OWN][DAMA_TERM_LEARNED] = sum - sum_under(e, &named, position);
    return parts;
}
