#include "root.h"

#include "search.h"

#include "support/clock.h"
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    ASPIRATION_DEPTH = 4
};

typedef struct root_move {
    int bonus; /* noise: it sways the choice by at most this much, and never against a win */
    dama_line line;
} root_move;

typedef struct root {
    worker *worker;
    root_move **moves; /* best first */
    size_t count;
    const root_move *leader; /* after the last depth */
    int steady;              /* depths since that changed */
} root;

static int biased(int score, int bonus)
{
    return is_decisive(score) ? score : score + bonus;
}

static int biased_score(const root_move *move)
{
    return biased(move->line.score, move->bonus);
}

static void promote(root *r, size_t from, size_t to)
{
    root_move *move = r->moves[from];
    memmove(&r->moves[to + 1], &r->moves[to], (from - to) * sizeof(root_move *));
    r->moves[to] = move;
}

static void update_pv(const worker *w, dama_line *line, int score, int depth)
{
    const frame *child = &w->frames[1];
    line->score = score;
    line->depth = depth;
    line->length = child->pv_length < DAMA_MAX_PV ? child->pv_length + 1 : DAMA_MAX_PV;
    memcpy(line->moves + 1, child->pv, (size_t)(line->length - 1) * sizeof *line->moves);
}

/* Brings the best of the moves from `first` on to that place, and returns its biased_score. A
 * search that stops half-way has still improved on the last, since it began with that one's choice.
 */
static int search_window(root *r, size_t first, int depth, int alpha, int beta)
{
    worker *w = r->worker;
    for (size_t i = first; i < r->count && alpha < beta; i++) {
        root_move *move = r->moves[i];
        int low = biased(alpha, -move->bonus), high = biased(beta, -move->bonus);

        make_move(w, 0, &move->line.moves[0], depth - 1);
        int score = i == first ? low + 1 : -search_node(w, 1, depth - 1, -low - 1, -low);
        if (score > low)
            score = -search_node(w, 1, depth - 1, -high, -low);
        if (w->stopped)
            break;
        if (score > low) {
            update_pv(w, &move->line, score, depth);
            alpha = biased_score(move);
            promote(r, i, first);
        }
    }
    return alpha;
}

/* Aspiration: expect the last score again, and widen the window each time that proves wrong. */
static void search_depth(root *r, size_t first, int depth)
{
    worker *w = r->worker;
    int expected = biased_score(r->moves[first]);
    int width = depth < ASPIRATION_DEPTH ? 0 : w->margins[DAMA_MARGIN_ASPIRATION];
    int below = width, above = width;

    while (!w->stopped) {
        bool narrow = width && !is_decisive(expected);
        int alpha = narrow && below < 64 * width ? expected - below : -INFINITE;
        int beta = narrow && above < 64 * width ? expected + above : INFINITE;
        alpha = is_decisive(alpha) ? -INFINITE : alpha;
        beta = is_decisive(beta) ? INFINITE : beta;

        int score = search_window(r, first, depth, alpha, beta);
        if (score > alpha && score < beta)
            return;
        *(score <= alpha ? &below : &above) *= 4;
    }
}

/* Only the tables give a score between the greatest evaluation and a win of known length. */
static dama_verdict verdict_of(int score)
{
    if (!is_decisive(score) || abs(score) > DAMA_DECISIVE)
        return DAMA_UNSOLVED;
    return score > 0 ? DAMA_WON : DAMA_LOST;
}

static dama_line line_of(root *r, size_t index)
{
    worker *w = r->worker;
    dama_line line = r->moves[index]->line;
    line.rank = (int)index + 1;
    line.verdict = verdict_of(line.score);
    line.nodes = w->search->nodes + (w->nodes - w->counted_nodes);
    line.seconds = clock_now() - w->search->started;
    return line;
}

static bool is_settled(const root *r, size_t lines, int depth)
{
    const search *s = r->worker->search;
    if ((r->count == 1 && !s->request->analyse) ||
        (s->enough && verdict_of(r->moves[0]->line.score) == s->enough))
        return true;
    /* Reductions can hide a shorter win, so look a good way past the one that was found. */
    for (size_t i = 0; i < lines; i++) {
        int score = r->moves[i]->line.score;
        if (abs(score) <= DAMA_DECISIVE || depth < DAMA_WIN - abs(score) + 4)
            return false;
    }
    return true;
}

/* Called after each depth. A best move that has stood for long is unlikely to change. */
static bool has_thought_enough(root *r)
{
    const move_timer *timer = r->worker->search->timer;
    r->steady = r->moves[0] == r->leader ? r->steady + 1 : 0;
    r->leader = r->moves[0];
    return seconds_used(timer) >= dama_budget_when_steady(timer->budget, r->steady);
}

static void deepen(root *r)
{
    worker *w = r->worker;
    const dama_request *request = w->search->request;
    int deepest = w->search->limits.depth;
    size_t lines = w->id == 0 && request->lines > 1 ? (size_t)request->lines : 1;

    lines = lines < r->count ? lines : r->count;
    deepest = deepest > 0 && deepest < DAMA_MAX_DEPTH ? deepest : DAMA_MAX_DEPTH;
    /* Every other helper skips the odd depths, so that the threads do not march in step. */
    for (int depth = 1 + w->id % 2; depth <= deepest && !w->stopped; depth += 1 + w->id % 2) {
        w->depth = depth;
        for (size_t i = 0; i < lines && !w->stopped; i++) {
            search_depth(r, i, depth);
            if (w->id == 0 && request->report && !w->stopped) {
                dama_line line = line_of(r, i);
                request->report(request->context, &line);
            }
        }
        if (is_settled(r, lines, depth) || (w->id == 0 && has_thought_enough(r)))
            break;
        w->has_answer = true;
        worker_poll(w);
    }
}

/* Shuffled, so that chance decides between equals. */
static void shuffle_moves(root *r, root_move *storage)
{
    const search *s = r->worker->search;
    const dama_turn *turn = dama_game_turn(s->game);
    int noise = s->request->analyse ? 0 : s->level->noise;
    uint64_t random = dama_hash_mix(s->request->seed + dama_game_ply(s->game),
                                    dama_position_hash(&turn->position));

    for (size_t i = 0; i < r->count; i++) {
        storage[i].bonus = (int)random_below(&random, (size_t)noise + 1);
        storage[i].line = (dama_line){ .length = 1, .moves = { turn->legal.moves[i] } };
        size_t place = random_below(&random, i + 1);
        r->moves[i] = r->moves[place];
        r->moves[place] = &storage[i];
    }
}

void root_search(worker *w, dama_line *best)
{
    root r = { w, .count = dama_game_turn(w->search->game)->legal.count };
    root_move *storage = calloc(r.count, sizeof *storage);
    r.moves = calloc(r.count, sizeof(root_move *));

    if (storage && r.moves) {
        shuffle_moves(&r, storage);
        if (!w->search->level->random)
            deepen(&r);
        if (w->id == 0)
            *best = line_of(&r, 0);
    } else {
        worker_run_out_of_memory(w);
    }
    free(r.moves);
    free(storage);
}
