/* Principal variation search below the root, and the quiescence search at its horizon. */
#include "search.h"

#include "moves.h"

#include <dama/bitboard.h>

#include <string.h>

enum {
    NEAR_DRAW_PLIES = 12, /* so near a draw by count, the plies left are part of the position */
    SLOW_CAPTURE = 8,     /* finding captures this long can take milliseconds */
    SHORTEST_CYCLE = 4,
    PRUNE_DEPTH = 3,
    FUTILE_DEPTH = 3,
    FUTILE_MOVES = 3, /* with fewer, having to move at all may be ruin */
    REDUCE_DEPTH = 2
};

/* One call of search_node(). */
typedef struct node {
    int ply, depth, alpha, beta;
    bool pv; /* its window is open, so its line may become the answer */
    uint64_t key;
    uint16_t hint; /* the table's move */
    int hope;      /* the most that a move which forces nothing is taken to score */
} node;

static int greater(int a, int b)
{
    return a > b ? a : b;
}

DAMA_INLINE void enter(worker *w, int ply, const dama_move *move, int depth, bool wide)
{
    const dama_variant *variant = w->variant;
    const frame *parent = &w->frames[ply];
    frame *child = &w->frames[ply + 1];

    dama_play_into(wide, variant, &parent->position, move, &child->position);
    child->reversible = is_reversible(w, &parent->position, move) ? parent->reversible + 1 : 0;
    /* At the horizon there is no table to probe, and only a repetition needs the hash. */
    if (depth > 0 || child->reversible >= SHORTEST_CYCLE) {
        uint64_t hash = w->hashes[PAST_PLIES + ply + 1] = dama_position_hash(&child->position);
        __builtin_prefetch(table_bucket_of(w->search->table, hash));
    }
    child->draw = variant->advance(variant, w->rule_set, parent->draw, &parent->position, move,
                                   &child->position);
    child->placement =
        parent->placement + evaluator_change(w->search->evaluator, &parent->position, move);
    child->pv_length = 0;
    if (++w->nodes >= w->next_poll)
        worker_poll(w);
}

void search_enter(worker *w, int ply, const dama_move *move, int depth)
{
    if (w->variant->topology->wide)
        enter(w, ply, move, depth, true);
    else
        enter(w, ply, move, depth, false);
}

static inline void generate(worker *w, frame *f)
{
    if (!fill_moves(&f->moves, w->variant->legal_moves, w->variant, &f->position))
        worker_run_out_of_memory(w);
    if (f->moves.count && dama_set_any(f->moves.moves[0].captured) &&
        dama_set_count(f->moves.moves[0].captured) >= SLOW_CAPTURE)
        w->next_poll = w->nodes;
}

/* Whether `side` would have to capture, from the variant or else from its moves. */
static inline bool must_capture(worker *w, frame *f, dama_side side)
{
    if (w->variant->must_capture)
        return w->variant->must_capture(w->variant, &f->position, side);

    dama_side turn = f->position.turn;
    f->position.turn = side;
    generate(w, f);
    f->position.turn = turn;
    bool must = f->moves.count > 0;
    for (size_t i = 0; i < f->moves.count; i++)
        must &= dama_set_any(f->moves.moves[i].captured);
    return must;
}

static bool repeats(const worker *w, int ply)
{
    const uint64_t *now = &w->hashes[PAST_PLIES + ply];
    for (int back = SHORTEST_CYCLE; back <= w->frames[ply].reversible; back += 2)
        if (now[-back] == *now)
            return true;
    return false;
}

static dama_outcome outcome_of(const worker *w, const frame *f, bool can_move)
{
    return w->variant->outcome(w->variant, w->rule_set, &f->position, f->draw, can_move);
}

/* The score of a frame where the game has ended. Having no move comes before any draw. */
static int final_score(worker *w, int ply)
{
    frame *f = &w->frames[ply];
    generate(w, f);
    dama_result result = outcome_of(w, f, f->moves.count > 0).result;
    if (result != DAMA_WHITE_WINS && result != DAMA_BLACK_WINS)
        return w->draw_score[f->position.turn];
    return (result == DAMA_WHITE_WINS) == (f->position.turn == DAMA_WHITE) ? DAMA_WIN - ply
                                                                           : ply - DAMA_WIN;
}

/* True, with the score, if the rules or the endgame tables say how the game ends from here. */
DAMA_INLINE bool is_known(worker *w, int ply, dama_outcome standing, int *score)
{
    const dama_position *position = &w->frames[ply].position;
    if (standing.result != DAMA_ONGOING || repeats(w, ply))
        *score = final_score(w, ply);
    else if (!tablebase_score(&w->search->endgames, position, standing, ply, score))
        return false;
    else if (*score == 0)
        *score = w->draw_score[position->turn];
    return true;
}

/* A lead fades as a draw by count comes nearer, so the side ahead makes progress early. */
static int static_score(worker *w, const frame *f, dama_outcome standing)
{
    int score = evaluator_score(w->search->evaluator, &w->memory, &f->position, f->placement);
    return standing.count ? score - score * standing.count / (2 * standing.limit) : score;
}

static void keep_line(worker *w, int ply, const dama_move *move)
{
    frame *f = &w->frames[ply];
    const frame *child = f + 1;
    int kept = child->pv_length < DAMA_MAX_PV ? child->pv_length : DAMA_MAX_PV - 1;
    f->pv[0] = *move;
    memcpy(f->pv + 1, child->pv, (size_t)kept * sizeof *move);
    f->pv_length = kept + 1;
}

/* Plays out forced captures, `beyond` plies past the horizon. A side that is threatened at the
 * horizon first gets one move to answer. */
static int quiesce(worker *w, int ply, int alpha, int beta, int beyond)
{
    bool vigilant = !beyond && w->margins[DAMA_MARGIN_ANSWER_THREATS];
    frame *f = &w->frames[ply];
    dama_outcome standing = outcome_of(w, f, true);
    int score = 0;
    if (is_known(w, ply, standing, &score))
        return score;
    if (ply == MAX_PLY - 1 || (beyond && beyond == w->margins[DAMA_MARGIN_CAPTURE_PLIES]))
        return static_score(w, f, standing);

    dama_side us = f->position.turn;
    if (!must_capture(w, f, us) && !(vigilant && must_capture(w, f, dama_opponent(us))))
        return static_score(w, f, standing);
    generate(w, f);
    if (!f->moves.count)
        return final_score(w, ply);

    int best = -INFINITE;
    for (size_t i = 0; i < f->moves.count && best < beta && !w->stopped; i++) {
        search_enter(w, ply, &f->moves.moves[i], 0);
        score = -quiesce(w, ply + 1, -beta, -greater(alpha, best), beyond + 1);
        if (score > greater(alpha, best) && beta - alpha > 1)
            keep_line(w, ply, &f->moves.moves[i]);
        best = greater(best, score);
    }
    return best;
}

/* The table counts a win from its own position, and the search from the root. */
static int shift_win(int score, int plies)
{
    return !is_decisive(score) ? score : score > 0 ? score + plies : score - plies;
}

/* Fills in the node's key and hint. True if the table already knows its score. */
static bool recall(const worker *w, node *n, dama_outcome standing, int *score)
{
    int plies_left = standing.limit - standing.count;
    n->key = w->hashes[PAST_PLIES + n->ply];
    if (standing.limit && plies_left <= NEAR_DRAW_PLIES)
        n->key = dama_hash_mix(n->key, (uint64_t)plies_left);

    table_entry entry;
    if (!table_find(w->search->table, n->key, &entry))
        return false;
    n->hint = entry.move;
    *score = shift_win(entry.score, -n->ply);
    return !n->pv && entry.depth >= n->depth &&
           entry.bounds & (*score >= n->beta ? BOUND_LOWER : BOUND_UPPER);
}

static int remember(const worker *w, const node *n, int score, uint16_t move)
{
    if (!w->stopped)
        table_store(w->search->table, n->key,
                    (table_entry){
                        .score = (int16_t)shift_win(score, n->ply),
                        .move = move,
                        .depth = (uint8_t)n->depth,
                        .bounds = (uint8_t)((score > n->alpha ? BOUND_LOWER : 0) |
                                            (score < n->beta ? BOUND_UPPER : 0)),
                    });
    return score;
}

/* Futility: near the horizon, a quiet position is taken to stay about as good as it looks. True if
 * that is good enough. Otherwise the node may learn that only a sacrifice can help it. */
static bool stays_ahead(worker *w, node *n, dama_outcome standing, int *score)
{
    const frame *f = &w->frames[n->ply];
    int margin = w->margins[DAMA_MARGIN_FUTILITY] * n->depth;
    if (!margin || n->pv || n->depth > FUTILE_DEPTH || is_decisive(n->beta) ||
        f->moves.count < FUTILE_MOVES || dama_set_any(f->moves.moves[0].captured))
        return false;

    int looks = static_score(w, f, standing);
    if (n->depth == 1)
        n->hope = looks + margin;
    *score = looks - margin;
    return *score >= n->beta;
}

/* Forward pruning: a much shallower search that clears beta by a margin is believed. Passing the
 * move, as chess programs do, would not work in a game where having to move is often ruin. */
static bool prunes(worker *w, const node *n, int *score)
{
    int margin = w->margins[DAMA_MARGIN_PRUNE] * n->depth;
    if (!margin || n->pv || n->depth < PRUNE_DEPTH || is_decisive(n->beta) ||
        is_decisive(n->beta + margin))
        return false;

    int shallow = search_node(w, n->ply, n->depth * 2 / 5, n->beta + margin - 1, n->beta + margin);
    *score = is_decisive(shallow) ? shallow : shallow - margin;
    return shallow >= n->beta + margin;
}

/* Late-move reductions: moves that rarely succeed get a shallower look first. */
static int reduction(const worker *w, const node *n, const dama_move *move, size_t tried)
{
    size_t in_full = (size_t)w->margins[DAMA_MARGIN_REDUCE_AFTER];
    if (!in_full || n->depth < REDUCE_DEPTH || tried < (n->pv ? in_full + 2 : in_full) ||
        move->crowns || dama_set_any(move->captured))
        return 0;
    return !n->pv && tried >= in_full + 3 ? 2 : 1;
}

static int search_move(worker *w, const node *n, const dama_move *move, size_t tried, int alpha)
{
    bool only_move = w->frames[n->ply].moves.count == 1;
    int ply = n->ply + 1;
    int depth = n->depth - !(only_move && w->margins[DAMA_MARGIN_EXTEND_SINGLE]);

    search_enter(w, n->ply, move, depth);
    if (tried == 0)
        return -search_node(w, ply, depth, -n->beta, -alpha);

    frame *child = &w->frames[ply];
    if (n->hope <= alpha && !move->crowns && !must_capture(w, child, child->position.turn))
        return n->hope;

    int reduced = reduction(w, n, move, tried);
    int score = -search_node(w, ply, depth - reduced, -alpha - 1, -alpha);
    if (score > alpha && (reduced || score < n->beta))
        score = -search_node(w, ply, depth, -n->beta, -alpha);
    return score;
}

static int search_moves(worker *w, const node *n)
{
    frame *f = &w->frames[n->ply];
    int16_t *success = w->history.success[f->position.turn];
    int best = -INFINITE;
    size_t best_nth = 0;
    picker moves;

    picker_begin(&moves, &f->moves, success, n->hint);
    for (const dama_move *move; best < n->beta && !w->stopped && (move = picker_next(&moves));) {
        int alpha = greater(n->alpha, best);
        int score = search_move(w, n, move, moves.taken - 1, alpha);
        if (score > alpha) {
            best_nth = moves.taken - 1;
            if (n->pv)
                keep_line(w, n->ply, move);
        }
        best = greater(best, score);
    }

    if (best <= n->alpha)
        return remember(w, n, best, 0);
    if (moves.count > 1)
        history_reward(success, &moves, best_nth);
    return remember(w, n, best, move_code(picker_at(&moves, best_nth)));
}

int search_node(worker *w, int ply, int depth, int alpha, int beta)
{
    if (depth <= 0 || ply == MAX_PLY - 1)
        return quiesce(w, ply, alpha, beta, 0);

    frame *f = &w->frames[ply];
    dama_outcome standing = outcome_of(w, f, true);
    int score = 0;
    if (is_known(w, ply, standing, &score))
        return score;
    if (alpha >= DAMA_WIN - ply)
        return alpha; /* a quicker win is already known */

    /* Before the table is read, so that its entry has time to arrive from memory. */
    generate(w, f);
    if (!f->moves.count)
        return final_score(w, ply);

    node n = { ply, depth, alpha, beta, .pv = beta - alpha > 1, .hope = INFINITE };
    if (recall(w, &n, standing, &score))
        return score;
    if (stays_ahead(w, &n, standing, &score))
        return score;
    if (prunes(w, &n, &score))
        return remember(w, &n, score, 0);

    return search_moves(w, &n);
}
