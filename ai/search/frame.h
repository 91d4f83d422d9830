/* What the search and its horizon both ask of a position on their path. */
#ifndef DAMA_AI_FRAME_H
#define DAMA_AI_FRAME_H

#include "moves.h"
#include "search.h"

#include <string.h>

enum {
    SLOW_CAPTURE = 8, /* finding captures this long can take milliseconds */
    SHORTEST_CYCLE = 4
};

static inline int greater(int a, int b)
{
    return a > b ? a : b;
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

/* The score of a frame where the game has ended. Having no move comes before any draw. */
static inline int final_score(worker *w, int ply)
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
static inline int static_score(worker *w, const frame *f, dama_outcome standing)
{
    int score = evaluator_score(w->search->evaluator, &w->memory, &f->position, f->placement);
    return standing.count ? score - score * standing.count / (2 * standing.limit) : score;
}

static inline void keep_line(worker *w, int ply, const dama_move *move)
{
    frame *f = &w->frames[ply];
    const frame *child = f + 1;
    int kept = child->pv_length < DAMA_MAX_PV ? child->pv_length : DAMA_MAX_PV - 1;
    f->pv[0] = *move;
    memcpy(f->pv + 1, child->pv, (size_t)kept * sizeof *move);
    f->pv_length = kept + 1;
}

#endif
