#include "endgame.h"

#include "eval/evaluator.h"
#include "tablebase/rules.h"

#include "support/array.h"
#include "support/clock.h"

enum {
    BRIEF_NODES = 200000,
    PATIENCE = 8, /* plies */
    MEN_TO_A_KING = 3,
    ALL_REPLIES = 1000
};

typedef struct ranked_move {
    dama_move move;
    probe_result result; /* for the side that makes it */
    bool repeats;
    int tie_breaks[4]; /* between equal results, the weightiest first */
    uint64_t lot;      /* and failing those */
} ranked_move;

/* A position that the tables hold. */
typedef struct solved_root {
    const root_query *query;
    dama_game *game; /* a copy, to try moves on */
    ranked_move *moves;
    size_t count;
} solved_root;

/* How far ahead `side` is in pieces, as far as having them is the goal. */
static int lead_of(const dama_variant *variant, const dama_position *position, dama_side side)
{
    ending e = ending_of(position);
    dama_side other = dama_opponent(side);
    int lead = e.men[side] - e.men[other] + MEN_TO_A_KING * (e.kings[side] - e.kings[other]);
    return variant->facts->goal == DAMA_GOAL_LOSE_ALL ? -lead : lead;
}

/* For a step that only a lack of memory can stop, which then fails the whole search. */
static bool had_memory(const root_query *q, bool done)
{
    *q->lacked_memory |= !done;
    return done;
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

    const dama_turn *turn = dama_game_turn(game);
    bool drawn = after.value == VALUE_DRAW;
    int replies = dama_game_outcome(game).result == DAMA_ONGOING ? (int)turn->legal.count : 0;
    int blunders = 0;                                                       /* that lose a draw */
    int least_lead = lead_of(turn->variant, &turn->position, before->turn); /* after any other */
    for (int i = 0; i < replies; i++) {
        dama_position next = dama_play(turn->variant, &turn->position, &turn->legal.moves[i]);
        if (drawn && table_set_value(p->set, &next) > VALUE_UNPROVEN)
            blunders++;
        else if (lead_of(turn->variant, &next, before->turn) < least_lead)
            least_lead = lead_of(turn->variant, &next, before->turn);
    }
    /* All draws are alike against best play, but not against a player. And every conversion has
     * the same distance, so what follows it decides. */
    m->tie_breaks[0] = after.value == -VALUE_WON;
    m->tie_breaks[1] = least_lead;
    m->tie_breaks[2] = blunders ? ALL_REPLIES * blunders / replies : -after.value;
    m->tie_breaks[3] = drawn && !m->repeats;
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

/* Every legal move, the best first; the caller frees them. NULL unless the tables hold the position
 * after each one. Leaves `game` at the same ply, but forgets its later moves. */
static ranked_move *rank_moves(const root_query *q, dama_game *game)
{
    size_t ply = dama_game_ply(game), count = dama_game_turn(game)->legal.count;
    ranked_move *moves = calloc(count, sizeof *moves);
    bool known = moves != NULL;
    had_memory(q, known);

    uint64_t seed =
        dama_hash_mix(q->request.seed + ply, dama_position_hash(&dama_game_turn(game)->position));
    for (size_t i = 0; known && i < count; i++) {
        moves[i].move = dama_game_turn(game)->legal.moves[i];
        moves[i].lot = dama_hash_mix(seed, i);
        known = had_memory(q, dama_game_play(game, &moves[i].move, NULL)) &&
                weigh(&q->tables, game, &moves[i]);
        known &= had_memory(q, dama_game_seek(game, ply));
    }
    if (!known) {
        free(moves);
        return NULL;
    }
    qsort(moves, count, sizeof *moves, best_first);
    return moves;
}

static void report(const root_query *q, const dama_line *line)
{
    if (q->request.report)
        q->request.report(q->request.context, line);
}

static root_query without_tables(root_query q)
{
    q.tables = (prober){ 0 };
    return q;
}

/* With few nodes, for one line, and with no reports. */
static bool search_briefly(root_query q, dama_line *best)
{
    dama_limits limits = *q.request.limits;
    if (!limits.nodes || limits.nodes > BRIEF_NODES)
        limits.nodes = BRIEF_NODES;
    q.request.limits = &limits;
    q.request.report = NULL;
    q.request.lines = 1;
    return q.search(&q, best);
}

/* A win or a loss is followed by best play on both sides. A draw has too many ways to go on. */
static void follow(const solved_root *s, const ranked_move *first, dama_line *line)
{
    size_t ply = dama_game_ply(s->game);
    line->moves[0] = first->move;
    line->length = 1;
    while (abs(first->result.value) > VALUE_UNPROVEN && line->length < DAMA_MAX_PV &&
           had_memory(s->query, dama_game_play(s->game, &line->moves[line->length - 1], NULL)) &&
           dama_game_outcome(s->game).result == DAMA_ONGOING) {
        ranked_move *next = rank_moves(s->query, s->game);
        if (!next)
            break;
        line->moves[line->length++] = next->move;
        free(next);
    }
    had_memory(s->query, dama_game_seek(s->game, ply));
}

static dama_line line_of(const solved_root *s, const ranked_move *c)
{
    dama_line line = {
        .score = result_score(c->result, 0),
        .verdict = result_verdict(c->result),
        .depth = 1,
    };
    follow(s, c, &line);
    return line;
}

static const ranked_move *ranking_of(const solved_root *s, const dama_line *line)
{
    const ranked_move *c = s->moves;
    while (!dama_move_equal(&c->move, &line->moves[0]))
        c++;
    return c;
}

/* Whether a move that the search likes is as good as the tables' first choice. */
static bool is_as_good(const solved_root *s, const ranked_move *c, const dama_line *searched)
{
    probe_result best = s->moves->result;
    if (result_verdict(c->result) != result_verdict(best))
        return false;
    /* A loser does best to trust the search, but for a defence too long for it to see. */
    if (best.value < 0)
        return searched->score < -DAMA_DECISIVE || value_distance(best.value) <= searched->depth;
    /* A winner who goes only to new positions cannot go round in circles. */
    return c->result.value == best.value || (searched->score > DAMA_DECISIVE && !c->repeats);
}

static dama_line decided_line(const solved_root *s, const dama_line *searched)
{
    const ranked_move *c = ranking_of(s, searched);
    if (!is_as_good(s, c, searched))
        return line_of(s, s->moves);
    bool sees_the_end = searched->score * value_sign(c->result.value) > DAMA_DECISIVE;
    return sees_the_end ? *searched : line_of(s, c);
}

static void report_lines(const solved_root *s, const dama_line *best)
{
    const root_query *q = s->query;
    int rank = 1;
    report(q, best);
    for (size_t i = 0; i < s->count && rank < q->request.lines; i++) {
        if (dama_move_equal(&s->moves[i].move, &best->moves[0]))
            continue;
        dama_line line = line_of(s, &s->moves[i]);
        line.rank = ++rank;
        line.depth = best->depth;
        line.nodes = best->nodes;
        line.seconds = clock_now() - q->started;
        report(q, &line);
    }
}

/* The nearest conversion is not always the quickest win, nor does it tell how far off the end is.
 * A brief search without the tables knows better, once that end is near. */
static bool answer_proven(const solved_root *s, dama_line *best)
{
    dama_verdict verdict = result_verdict(s->moves->result);
    dama_line searched = { 0 };
    if (verdict != DAMA_DRAWN && !search_briefly(without_tables(*s->query), &searched))
        return false;

    *best = verdict == DAMA_DRAWN ? line_of(s, s->moves) : decided_line(s, &searched);
    best->rank = 1;
    best->verdict = verdict;
    best->nodes = searched.nodes + s->count;
    best->seconds = clock_now() - s->query->started;
    report_lines(s, best);
    return true;
}

/* A count or a repetition may yet draw the game. The search sees those exactly; if it finds no
 * win, the best chance for either side is still the move that the tables like best. A list of
 * several lines is left as the search ranked it. */
static bool answer_unproven(const solved_root *s, dama_line *best)
{
    if (!s->query->search(s->query, best))
        return false;
    probe_result searched = ranking_of(s, best)->result, wanted = s->moves->result;
    bool agrees = searched.value == wanted.value && !searched.proven;
    if (agrees || best->score > EVALUATION_LIMIT || s->query->request.lines > 1)
        return true;

    follow(s, s->moves, best);
    best->nodes += s->count;
    report(s->query, best);
    return true;
}

/* Whether `move` or a recent one cannot be undone. Those run out, so the win is not put off for
 * ever. */
static bool makes_progress(const root_query *q, const dama_move *move)
{
    size_t ply = dama_game_ply(q->game);
    for (int back = 0; back < PATIENCE; back++, ply--) {
        const dama_ply *from = dama_game_at(q->game, ply);
        if (ply == 0 || rules_irreversible(&q->tables.set->rules, &from->position, move))
            return true;
        move = &from->move;
    }
    return false;
}

/* Makes `line` its first move alone, with the score that the tables lead to. */
static bool rescore(root_query q, dama_line *line)
{
    dama_game *game = dama_game_copy(q.game);
    dama_line reply = { 0 };
    bool done = true;

    if (had_memory(&q, game && dama_game_play(game, &line->moves[0], NULL)) &&
        dama_game_outcome(game).result == DAMA_ONGOING) {
        q.game = game;
        q.request.analyse = true;
        q.enough = DAMA_LOST;
        done = search_briefly(q, &reply);
    }
    dama_game_free(game);
    line->score = -reply.score - 1;
    line->nodes += reply.nodes;
    line->length = 1;
    return done;
}

/* The nearest way to a table's win is often to throw pieces away, which looks absurd and makes the
 * game longer. So once a win is in hand, the move of a search without the tables is preferred, as
 * long as it keeps that win and makes progress. */
static bool prefer_natural_move(const root_query *q, dama_line *best)
{
    dama_line natural;
    if (!search_briefly(without_tables(*q), &natural))
        return false;
    if (natural.score <= DAMA_DECISIVE && makes_progress(q, &natural.moves[0]) &&
        !rescore(*q, &natural))
        return false;

    uint64_t nodes = best->nodes + natural.nodes;
    if (natural.score > EVALUATION_LIMIT)
        *best = natural;
    best->verdict = DAMA_WON;
    best->nodes = nodes;
    best->seconds = clock_now() - q->started;
    report(q, best);
    return true;
}

/* For a position that no table holds, but that may lead to one. */
static bool answer_unsolved(const root_query *q, dama_line *best)
{
    if (q->request.analyse || !q->tables.set)
        return q->search(q, best);

    root_query until_won = *q;
    until_won.enough = DAMA_WON;
    return q->search(&until_won, best) &&
           (best->verdict != DAMA_WON || prefer_natural_move(q, best));
}

bool endgame_search(root_query q, dama_line *best)
{
    bool lacked_memory = false;
    solved_root s = { &q, .count = dama_game_turn(q.game)->legal.count };
    q.lacked_memory = &lacked_memory;
    if (q.tables.set && dama_game_outcome(q.game).result == DAMA_ONGOING &&
        prober_result(&q.tables, q.game).value != VALUE_UNKNOWN) {
        s.game = dama_game_copy(q.game);
        s.moves = had_memory(&q, s.game != NULL) ? rank_moves(&q, s.game) : NULL;
    }

    bool done = !s.moves                 ? answer_unsolved(&q, best)
                : s.moves->result.proven ? answer_proven(&s, best)
                                         : answer_unproven(&s, best);
    free(s.moves);
    dama_game_free(s.game);
    return done && (!lacked_memory || dama_fail(q.err, "out of memory"));
}
