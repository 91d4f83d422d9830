#include "solve.h"

#include "native/interrupt.h"
#include "shared/review/review.h"

#include "support/memory.h"

enum {
    LONGEST_SOLUTION = 21,
    MOST_QUIET_TURNS = 3, /* in which neither side captures */
    RUN_PLIES = 7,        /* a runner is plain to see when it is this near to a crown */
    GLANCE = 100          /* nodes */
};

/* The two best lines of the last depth that has both. */
typedef struct ranking {
    dama_line first, best;
    int second;
} ranking;

static void on_line(void *context, const dama_line *line)
{
    ranking *r = context;
    if (line->rank == 1) {
        r->first = *line;
        return;
    }
    bool overtakes = line->score > r->first.score;
    r->best = overtakes ? *line : r->first;
    r->second = overtakes ? r->first.score : line->score;
}

int trusted(const dama_game *game, int score)
{
    bool estimated = abs(score) <= REVIEW_GREATEST_ESTIMATE;
    return estimated && dama_game_variant(game)->facts->goal == DAMA_GOAL_LOSE_ALL ? 0 : score;
}

static ranking rank_moves(analyst *a, const dama_game *game, uint64_t nodes, int lines)
{
    ranking r = { 0 };
    dama_request request = { .analyse = true,
                             .lines = lines,
                             .limits = &(dama_limits){ .nodes = nodes },
                             .interrupted = interrupt_pending,
                             .report = lines > 1 ? on_line : NULL,
                             .context = &r };
    dama_line best;
    a->failed = a->failed || !dama_engine_search(a->engine, game, &request, &best, a->err) ||
                (interrupt_pending(NULL) && !dama_fail(a->err, "interrupted"));
    if (a->failed)
        return (ranking){ 0 };
    if (!r.best.length)
        r = (ranking){ .best = best, .second = -DAMA_WIN };
    r.best.score = trusted(game, r.best.score);
    r.second = trusted(game, r.second);
    return r;
}

static bool is_over(const dama_game *game)
{
    return dama_game_outcome(game).result != DAMA_ONGOING;
}

int analyst_score(analyst *a, const dama_game *game, uint64_t nodes)
{
    if (!is_over(game))
        return rank_moves(a, game, nodes, 1).best.score;
    dama_result result = dama_game_outcome(game).result;
    dama_result win = dama_win_for(dama_game_turn(game)->position.turn, DAMA_NO_REASON).result;
    return result == DAMA_DRAW ? 0 : result == win ? DAMA_WIN : -DAMA_WIN;
}

/* One position while it is being solved. */
typedef struct attempt {
    analyst *analyst;
    dama_game *game; /* at the end of the solution so far */
    uint64_t nodes;
    puzzle *puzzle;
    dama_line expected; /* from the last search, of which `next` moves have been played */
    int next;
} attempt;

static bool expects_capture(const attempt *t, int ahead)
{
    return t->next + ahead < t->expected.length &&
           dama_set_any(t->expected.moves[t->next + ahead].captured);
}

static void play_expected(attempt *t)
{
    const dama_move *move = &t->expected.moves[t->next++];
    t->puzzle->solution.moves[t->puzzle->solution.length++] = *move;
    if (!dama_game_play(t->game, move, NULL))
        allocated(NULL); /* the move is legal, so nothing else can fail */
}

/* Before the defender's move: whether the solver has won something, and stays ahead. */
static bool has_gained(const attempt *t)
{
    const dama_variant *variant = dama_game_variant(t->game);
    dama_side solver = t->puzzle->start.turn;
    dama_position settled = dama_game_turn(t->game)->position;
    if (expects_capture(t, 0))
        settled = dama_play(variant, &settled, &t->expected.moves[t->next]);
    int lead = shot_balance(variant, &settled, solver);
    return variant->facts->goal != DAMA_GOAL_LOSE_ALL && lead > 0 &&
           lead > shot_balance(variant, &t->puzzle->start, solver);
}

/* Likewise: whether one of the solver's men goes straight on to be crowned. */
static bool has_runner(const attempt *t)
{
    const dama_move *moves = t->expected.moves;
    for (int i = t->next + 1; i < t->expected.length && i < t->next + RUN_PLIES; i += 2) {
        if (dama_set_any(moves[i].captured) ||
            (i > t->next + 1 && moves[i].from != moves[i - 2].to))
            return false;
        if (moves[i].crowns)
            return !expects_capture(t, i + 1 - t->next);
    }
    return false;
}

/* Whether the solution may end with the solver's move that was just played. */
static bool is_plain(attempt *t)
{
    bool runs = !has_gained(t) && has_runner(t);
    bool plain =
        (runs || has_gained(t)) && -analyst_score(t->analyst, t->game, GLANCE) > DOES_NOT_WIN;
    t->puzzle->themes = (unsigned)(plain && runs) << PUZZLE_BREAKTHROUGH;
    return plain;
}

/* Makes sure of the next move, which is the solver's unless `defends`. A search is spent only on a
 * choice of the solver's, or where the last line has run out. */
static finding look_ahead(attempt *t, bool defends)
{
    bool chooses = !defends && dama_game_turn(t->game)->legal.count > 1;
    if (!chooses && t->next < t->expected.length)
        return FOUND_PUZZLE;

    ranking r = rank_moves(t->analyst, t->game, t->nodes, chooses ? 2 : 1);
    t->expected = r.best;
    t->next = 0;
    if ((defends ? -r.best.score : r.best.score) < WINS)
        return FOUND_NO_WIN;
    return r.second > DOES_NOT_WIN ? FOUND_NO_PUZZLE : FOUND_PUZZLE;
}

static finding follow(attempt *t)
{
    review_line *solution = &t->puzzle->solution;
    bool could_end = false; /* before the defender's last move */
    for (int quiet = 0; solution->length < LONGEST_SOLUTION && quiet <= MOST_QUIET_TURNS;) {
        bool won = is_over(t->game) && analyst_score(t->analyst, t->game, 0) > 0;
        finding found = is_over(t->game) ? FOUND_NO_PUZZLE : look_ahead(t, false);
        if (won || (could_end && found == FOUND_NO_PUZZLE)) {
            solution->length--;
            return FOUND_PUZZLE;
        }
        if (found != FOUND_PUZZLE)
            return found;

        quiet += !expects_capture(t, 0) && !expects_capture(t, 1);
        play_expected(t);
        if (is_over(t->game))
            return analyst_score(t->analyst, t->game, 0) < 0 ? FOUND_PUZZLE : FOUND_NO_PUZZLE;
        if (look_ahead(t, true) != FOUND_PUZZLE)
            return FOUND_NO_WIN;
        /* An exchange is played out, unless there are several ways to finish it. */
        could_end = is_plain(t);
        if (could_end && !(expects_capture(t, 0) && expects_capture(t, 1)))
            return FOUND_PUZZLE;
        play_expected(t);
    }
    return FOUND_NO_PUZZLE;
}

finding analyst_solve(analyst *a, const dama_game *game, uint64_t nodes, puzzle *p)
{
    const dama_turn *turn = dama_game_turn(game);
    *p = (puzzle){ turn->position };
    /* Without the game's history, which a puzzle does not have. */
    attempt t = { a, allocated(dama_game_new(turn->variant, dama_game_rule_set(game), &p->start)),
                  nodes, p };
    finding found = turn->legal.count > 1 && !is_over(t.game) ? follow(&t) : FOUND_NO_PUZZLE;
    dama_game_free(t.game);
    return a->failed ? FOUND_NO_PUZZLE : found;
}
