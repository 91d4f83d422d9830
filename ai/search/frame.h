/* What the search asks of a position on its path: its moves, whether it is over, its evaluation. */
#ifndef DAMA_AI_FRAME_H
#define DAMA_AI_FRAME_H

#include "moves.h"
#include "worker.h"

#include <string.h>

enum {
    SLOW_CAPTURE = 8, /* finding captures this long can take milliseconds */
    SHORTEST_CYCLE = 4,
    EXTENDED_PLIES = 4,    /* how far past its depth an iteration may see a count run out */
    SACRIFICE_PENALTY = 32 /* more than a shipped level's noise */
};

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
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

static inline bool repeats(const worker *w, int ply)
{
    const uint64_t *now = &w->hashes[PAST_PLIES + ply];
    for (int back = SHORTEST_CYCLE; back <= w->frames[ply].reversible; back += 2)
        if (now[-back] == *now)
            return true;
    return false;
}

static inline dama_outcome outcome_of(const worker *w, const frame *f, bool can_move)
{
    return w->variant->outcome(w->variant, w->rule_set, &f->position, f->draw, can_move);
}

/* 1 if the computer is to move at `ply`, and otherwise -1. */
static inline int own_sign(int ply)
{
    return ply % 2 ? -1 : 1;
}

static inline bool has_sacrificed(const worker *w, int ply)
{
    return own_sign(ply) * w->frames[ply].gained < 0;
}

/* Of two ways to a draw, the computer takes the one that keeps its pieces. */
static inline int draw_score(const worker *w, int ply)
{
    return own_sign(ply) * (-w->contempt - has_sacrificed(w, ply) * SACRIFICE_PENALTY);
}

/* The score of a frame where the game has ended. Having no move comes before any draw. */
static inline int terminal_score(worker *w, int ply)
{
    frame *f = &w->frames[ply];
    generate(w, f);
    dama_result result = outcome_of(w, f, f->moves.count > 0).result;
    if (result != DAMA_WHITE_WINS && result != DAMA_BLACK_WINS)
        return draw_score(w, ply);
    return (result == DAMA_WHITE_WINS) == (f->position.turn == DAMA_WHITE) ? DAMA_WIN - ply
                                                                           : ply - DAMA_WIN;
}

/* True, with the score, if the rules or the endgame tables say how the game ends from here. */
DAMA_INLINE bool is_solved(worker *w, int ply, dama_outcome outcome, int *score)
{
    const dama_position *position = &w->frames[ply].position;
    if (outcome.result != DAMA_ONGOING || repeats(w, ply))
        *score = terminal_score(w, ply);
    else if (!tablebase_score(&w->search->endgames, position, outcome, ply, score))
        return false;
    else if (*score == 0)
        *score = draw_score(w, ply);
    return true;
}

/* A lead fades as a draw by count comes nearer, so the side ahead makes progress early. */
static inline int faded(int score, int count, int limit)
{
    return count ? score - score * count / (2 * limit) : score;
}

/* A score under the root's count, taken to run on to the iteration's depth. */
static inline int faded_at_horizon(const worker *w, int score)
{
    int count = w->stalled.count + w->depth;
    return faded(score, lesser(count, w->stalled.limit), w->stalled.limit);
}

/* Losing a piece restarts a count, and anything looks better than the draw. So once the computer
 * has given up material, its score is less than if the root's count had run on; and if that
 * might have run out, or is a limit that fewer pieces would escape, it is below the draw. Only a
 * win that the search can see is exempt. */
static inline int after_sacrifice(const worker *w, int score)
{
    if (w->stalled.count + w->depth + EXTENDED_PLIES < w->stalled.limit &&
        w->stalled.reason != DAMA_ENDING_LIMIT)
        return lesser(score, faded_at_horizon(w, score)) - SACRIFICE_PENALTY;
    /* The little that is left of the score still tells the least bad of several losses. */
    int remnant = lesser(score / SACRIFICE_PENALTY, SACRIFICE_PENALTY);
    return lesser(score, remnant - 2 * SACRIFICE_PENALTY - w->contempt);
}

static inline int static_eval(worker *w, const frame *f, dama_outcome outcome)
{
    int score = evaluate(w->search->evaluator, w->accumulators, &f->position, f->psqt);
    int ply = (int)(f - w->frames), own = own_sign(ply);
    if (has_sacrificed(w, ply))
        return own * after_sacrifice(w, own * score);
    /* While kings manoeuvre, lines of unequal length must fade alike, or that drowns the terms. */
    if (w->stalled.limit && outcome.count == w->stalled.count + ply)
        return faded_at_horizon(w, score);
    return faded(score, outcome.count, outcome.limit);
}

static inline void update_pv(worker *w, int ply, const dama_move *move)
{
    frame *f = &w->frames[ply];
    const frame *child = f + 1;
    int kept = lesser(child->pv_length, DAMA_MAX_PV - 1);
    f->pv[0] = *move;
    memcpy(f->pv + 1, child->pv, (size_t)kept * sizeof *move);
    f->pv_length = kept + 1;
}

#endif
