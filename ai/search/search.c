/* Principal variation search below the root. */
#include "frame.h"

#include <dama/bitboard.h>

enum {
    NEAR_DRAW_PLIES = 12, /* so near a draw by count, the plies left are part of the position */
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
        return search_horizon(w, ply, alpha, beta, 0);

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
