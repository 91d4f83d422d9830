/* The thorough way through the captures of one piece. Routes that reach the same state are
 * followed once from there, so that millions of routes cost only thousands of steps. If memory
 * runs out, it is slower but still right. */
#ifndef DAMA_KIT_WALK_H
#define DAMA_KIT_WALK_H

#include "memo.h"

#include <dama/kit/jump.h>

/* Is shown each complete capture, legal or outranked, at least once. Returns a bit for each of the
 * walk's goals that it meets. */
typedef uint64_t walk_visitor(void *context, const dama_move *move, uint64_t rank);

typedef struct walk_state {
    dama_set taken;
    int at;
    unsigned turns; /* the directions that are open */
    bool king;
} walk_state;

typedef struct walk {
    kit_view view;
    const dama_position *position;
    kit_field field;
    dama_route route;
    walk_state state; /* where `route` has led */
    dama_set only;    /* victims outside it are not followed; all cells unless changed */
    uint64_t goals;   /* the walk turns back once it has met them all; 1 unless changed */
    walk_visitor *visit;
    void *context;
    memo seen;
} walk;

/* Picks up the piece on `from`. Every walk ends in walk_end(). */
void walk_begin(walk *w, const dama_variant *variant, const dama_position *position, int from,
                walk_visitor *visit, void *context);
void walk_end(walk *w);

/* The jump that the piece could make next along `direction`. */
kit_jump walk_jump(const walk *w, int direction);
/* Makes a leg that walk_jump() has offered. */
void walk_take(walk *w, dama_leg leg);

/* Visits the captures that go on from here, and returns the goals that they meet. */
uint64_t walk_on(walk *w);
/* The same for those that go on with `jump`, also noting in `met` the goals by landing cell. */
void walk_landings(walk *w, kit_jump jump, int direction, uint64_t met[DAMA_MAX_CELLS]);

/* The rank that a capture needs to be legal here. */
uint64_t walk_best_rank(const dama_variant *variant, const dama_position *position);

#endif
