#include "search.h"

#include "frame.h"
#include "oversight.h"

#include <dama/bitboard.h>

enum {
    NEAR_DRAW_PLIES = 12, /* so near a draw by count, the plies left are part of the position */
    PROBCUT_DEPTH = 3,
    FUTILITY_DEPTH = 3,
    FUTILITY_MOVES = 3, /* with fewer, zugzwang is likely */
    REDUCE_DEPTH = 2
};

/* One call of search_node(). */
typedef struct node {
    int ply, depth, alpha, beta;
    bool pv; /* its window is open, so its line may become the answer */
    uint64_t key;
    uint16_t tt_move;   /* the table's move */
    int futility_bound; /* the most that a move which forces nothing is taken to score */
} node;

/* What a move captures, where a king counts double. */
static int material_of(const frame *f, const dama_move *move)
{
    if (!dama_set_any(move->captured))
        return 0;
    return dama_set_count(move->captured) +
           dama_set_count(dama_set_and(move->captured, f->position.kings));
}

DAMA_INLINE void make_move_on(worker *w, int ply, const dama_move *move, int depth, bool wide)
{
    const dama_variant *variant = w->variant;
    const frame *parent = &w->frames[ply];
    frame *child = &w->frames[ply + 1];

    dama_play_into(wide, variant, &parent->position, move, &child->position);
    child->reversible = is_reversible(w, &parent->position, move) ? parent->reversible + 1 : 0;
    /* At the horizon there is no table to probe, and only a repetition needs the hash. */
    if (depth > 0 || child->reversible >= SHORTEST_CYCLE) {
        uint64_t hash = w->hashes[PAST_PLIES + ply + 1] = dama_position_hash(&child->position);
        __builtin_prefetch(tt_bucket_of(w->search->tt, hash));
    }
    child->draw = variant->advance(variant, w->rule_set, parent->draw, &parent->position, move,
                                   &child->position);
    child->psqt = parent->psqt + psqt_change(w->search->evaluator, &parent->position, move);
    child->gained = w->stalled.limit ? -parent->gained - material_of(parent, move) : 0;
    child->pv_length = 0;
    if (++w->nodes >= w->next_poll)
        worker_poll(w);
}

void make_move(worker *w, int ply, const dama_move *move, int depth)
{
    if (w->variant->topology->wide)
        make_move_on(w, ply, move, depth, true);
    else
        make_move_on(w, ply, move, depth, false);
}

/* The quiescence search plays out forced captures, and is `qply` plies past the horizon. A side
 * that is threatened at the horizon may first get one move to answer. Where capturing is optional,
 * a side takes the better of its evaluation and its captures. */
static int qsearch(worker *w, int ply, int alpha, int beta, int qply)
{
    bool answers_threats = !qply && w->margins[DAMA_MARGIN_ANSWER_THREATS];
    frame *f = &w->frames[ply];
    dama_outcome outcome = outcome_of(w, f, true);
    int score = 0;
    if (is_solved(w, ply, outcome, &score))
        return score;
    if (ply == MAX_PLY - 1 || (qply && qply == w->margins[DAMA_MARGIN_CAPTURE_PLIES]))
        return static_eval(w, f, outcome);

    dama_side us = f->position.turn;
    bool must_move =
        must_capture(w, f, us) || (answers_threats && must_capture(w, f, dama_opponent(us)));
    int best = must_move ? -INFINITE : static_eval(w, f, outcome);
    if (!must_move && (best >= beta || !w->variant->facts->optional_capture))
        return best;
    generate(w, f);
    if (!f->moves.count)
        return terminal_score(w, ply);
    if (w->overlooks && overlook_captures(w, f))
        return static_eval(w, f, outcome);

    for (size_t i = 0; i < f->moves.count && best < beta && !w->stopped; i++) {
        if (!must_move && !dama_set_any(f->moves.moves[i].captured))
            continue;
        make_move(w, ply, &f->moves.moves[i], 0);
        score = -qsearch(w, ply + 1, -beta, -greater(alpha, best), qply + 1);
        if (score > greater(alpha, best) && beta - alpha > 1)
            update_pv(w, ply, &f->moves.moves[i]);
        best = greater(best, score);
    }
    return best;
}

/* The table counts a win from its own position, and the search from the root. */
static int win_distance_from(int score, int plies)
{
    return !is_decisive(score) ? score : score > 0 ? score + plies : score - plies;
}

/* Fills in the node's key and move. True if the table already knows its score. */
static bool probe_tt(const worker *w, node *n, dama_outcome outcome, int *score)
{
    int plies_left = outcome.limit - outcome.count;
    n->key = w->hashes[PAST_PLIES + n->ply];
    if (outcome.limit && plies_left <= NEAR_DRAW_PLIES)
        n->key = dama_hash_mix(n->key, (uint64_t)plies_left);

    tt_entry entry;
    if (!tt_probe(w->search->tt, n->key, &entry))
        return false;
    n->tt_move = entry.move;
    *score = win_distance_from(entry.score, -n->ply);
    return !n->pv && entry.depth >= n->depth &&
           entry.bounds & (*score >= n->beta ? BOUND_LOWER : BOUND_UPPER);
}

static int store_tt(const worker *w, const node *n, int score, uint16_t move)
{
    if (!w->stopped)
        tt_store(w->search->tt, n->key,
                 (tt_entry){
                     .score = (int16_t)win_distance_from(score, n->ply),
                     .move = move,
                     .depth = (uint8_t)n->depth,
                     .bounds = (uint8_t)((score > n->alpha ? BOUND_LOWER : 0) |
                                         (score < n->beta ? BOUND_UPPER : 0)),
                 });
    return score;
}

/* Near the horizon, a quiet position is taken to stay about as good as it looks. True if that is
 * good enough. Otherwise the node may learn that only a sacrifice can help it. */
static bool reverse_futility(worker *w, node *n, dama_outcome outcome, int *score)
{
    const frame *f = &w->frames[n->ply];
    int margin = w->margins[DAMA_MARGIN_FUTILITY] * n->depth;
    if (!margin || n->pv || n->depth > FUTILITY_DEPTH || is_decisive(n->beta) ||
        f->moves.count < FUTILITY_MOVES || dama_set_any(f->moves.moves[0].captured))
        return false;

    int eval = static_eval(w, f, outcome);
    if (n->depth == 1)
        n->futility_bound = eval + margin;
    *score = eval - margin;
    return *score >= n->beta;
}

/* A much shallower search that clears beta by a margin is believed. The null move of chess
 * programs would not work in a game so full of zugzwang. */
static bool probcut(worker *w, const node *n, int *score)
{
    int margin = w->margins[DAMA_MARGIN_PRUNE] * n->depth;
    if (!margin || n->pv || n->depth < PROBCUT_DEPTH || is_decisive(n->beta) ||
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

    make_move(w, n->ply, move, depth);
    if (tried == 0)
        return -search_node(w, ply, depth, -n->beta, -alpha);

    frame *child = &w->frames[ply];
    if (n->futility_bound <= alpha && !move->crowns &&
        !must_capture(w, child, child->position.turn))
        return n->futility_bound;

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

    picker_begin(&moves, &f->moves, success, n->tt_move);
    for (const dama_move *move; best < n->beta && !w->stopped && (move = picker_next(&moves));) {
        int alpha = greater(n->alpha, best);
        int score = search_move(w, n, move, moves.taken - 1, alpha);
        if (score > alpha) {
            best_nth = moves.taken - 1;
            if (n->pv)
                update_pv(w, n->ply, move);
        }
        best = greater(best, score);
    }

    if (best <= n->alpha)
        return store_tt(w, n, best, 0);
    if (moves.count > 1)
        update_history(success, &moves, best_nth);
    return store_tt(w, n, best, move_code(picker_at(&moves, best_nth)));
}

int search_node(worker *w, int ply, int depth, int alpha, int beta)
{
    if (depth <= 0 || ply == MAX_PLY - 1)
        return qsearch(w, ply, alpha, beta, 0);

    frame *f = &w->frames[ply];
    dama_outcome outcome = outcome_of(w, f, true);
    int score = 0;
    if (is_solved(w, ply, outcome, &score))
        return score;
    if (alpha >= DAMA_WIN - ply)
        return alpha; /* a quicker win is already known */

    /* The moves and the evaluation come first, while the table's entry arrives from memory. */
    generate(w, f);
    if (!f->moves.count)
        return terminal_score(w, ply);
    if (w->overlooks && overlook_captures(w, f))
        return static_eval(w, f, outcome);

    node n = { ply, depth, alpha, beta, .pv = beta - alpha > 1, .futility_bound = INFINITE };
    int standing = 0;
    bool stands = reverse_futility(w, &n, outcome, &standing);
    if (probe_tt(w, &n, outcome, &score))
        return score;
    if (stands)
        return standing;
    if (probcut(w, &n, &score))
        return store_tt(w, &n, score, 0);

    return search_moves(w, &n);
}
