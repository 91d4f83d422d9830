/* The state of a search and of each of its threads, and the keeping of its limits. */
#ifndef DAMA_AI_WORKER_H
#define DAMA_AI_WORKER_H

#include "eval/evaluator.h"
#include "movepick.h"
#include "tablebase/probe.h"
#include "transposition.h"

#include <dama/engine.h>
#include <dama/private/level.h>
#include <dama/private/timeman.h>

enum {
    MAX_PLY = 128,
    PAST_PLIES = 128, /* how far back into the game repetitions are seen */
    INFINITE = DAMA_WIN + 1
};

/* One search, as all its threads see it. Only the atomics and the table's entries change. */
typedef struct search {
    const dama_game *game;
    const dama_level *level;
    const dama_request *request;
    const evaluator *evaluator;
    int style_bias; /* at the root */
    transposition_table *tt;
    prober endgames;
    dama_verdict enough; /* optional: the search ends once its best line has this verdict */
    dama_limits limits;  /* of depth and nodes */
    const move_timer *timer;
    double started;
    atomic_bool stop, out_of_memory;
    _Atomic uint64_t nodes; /* lags a little behind the workers' own counts */
} search;

/* A position on the path from the root. */
typedef struct frame {
    dama_position position;
    dama_draw_state draw;
    int psqt;
    int gained;     /* material that the side to move has won since the root, if that is stalled */
    int reversible; /* plies since a move that can never be taken back */
    dama_move_list moves;
    int pv_length;
    dama_move pv[DAMA_MAX_PV];
} frame;

/* One thread's share of a search. */
typedef struct worker {
    search *search;
    int id; /* 0 keeps the limits and gives the answer; the others only fill the table */
    const dama_variant *variant;
    dama_rule_set rule_set;
    const int *margins;
    int contempt;
    bool men_retreat, overlooks;
    dama_outcome
        stalled; /* the root's draw count if only a capture may restart it, or else { 0 } */
    int depth;   /* of the iteration */
    bool stopped;
    bool has_answer; /* the first iteration is done, so a limit may end the search */
    uint64_t nodes, counted_nodes, next_poll;
    uint64_t hashes[PAST_PLIES + MAX_PLY]; /* the root's is at PAST_PLIES */
    frame frames[MAX_PLY];
    history history;
    accumulator accumulators[2];
} worker;

/* Won or lost, by the rules or by the endgame tables. */
static inline bool is_decisive(int score)
{
    return score > EVALUATION_LIMIT || score < -EVALUATION_LIMIT;
}

/* Makes a worker ready at the game's current position. */
void worker_begin(worker *w, search *s, int id);
void worker_release(worker *w);
/* Adds the worker's nodes to the search's, and sets `stopped` if it is time to. */
void worker_poll(worker *w);
void worker_run_out_of_memory(worker *w);

/* Whether a position from before `move` could still come again. */
static inline bool is_reversible(const worker *w, const dama_position *before,
                                 const dama_move *move)
{
    const dama_square *square = w->variant->topology->square;
    bool quiet = !dama_set_any(move->captured), by_king = dama_set_has(before->kings, move->from);
    return quiet & (by_king | (square[move->from].y == square[move->to].y) | w->men_retreat);
}

#endif
