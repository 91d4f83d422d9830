/* Every position starts as a draw, and a sweep gives it the worth of its best move. A worth only
 * ever moves away from 0, so the sweeps arrive at the same table in any order, on any threads. */
#include "solver.h"

#include "draft.h"
#include "moves.h"
#include "worth.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

enum {
    CHUNK_WORDS = 256
};

struct solver {
    draft draft;
    uint64_t words;    /* in each set of bits */
    uint64_t *settled; /* the positions that depend on no other in the draft */
    atomic_bool changed, failed;
    dama_error failure;
};

uint64_t solver_memory(const dama_topology *topology, ending e)
{
    numbering n;
    numbering_init(&n, topology, e);
    uint64_t bytes = n.size + 2 * (n.size / CHAR_BIT);
    for (int which = 0; which < GROUPS; which++)
        bytes += n.groups[which].placements * sizeof(dama_set);
    return bytes;
}

static void make_all_stale(solver *s)
{
    uint64_t spare_bits = s->words * WORD - s->draft.numbering.size;
    for (uint64_t word = 0; word < s->words; word++) {
        s->draft.stale[word] = word + 1 < s->words ? UINT64_MAX : UINT64_MAX >> spare_bits;
        s->settled[word] = 0;
    }
}

solver *solver_new(shelf *below, ending e)
{
    solver *s = calloc(1, sizeof *s);
    if (!s)
        return NULL;

    draft *d = &s->draft;
    d->below = below;
    d->rules = &below->rules;
    numbering_init(&d->numbering, d->rules->variant->topology, e);
    s->words = (d->numbering.size + WORD - 1) / WORD;
    d->worths = calloc(d->numbering.size, sizeof *d->worths);
    d->stale = calloc(s->words, sizeof *d->stale);
    s->settled = calloc(s->words, sizeof *s->settled);

    bool whole = d->worths && d->stale && s->settled;
    for (int which = 0; which < GROUPS; which++)
        whole &= (d->placements[which] = numbering_placements(&d->numbering, which)) != NULL;
    if (!whole) {
        solver_free(s);
        return NULL;
    }
    make_all_stale(s);
    return s;
}

void solver_free(solver *s)
{
    if (!s)
        return;
    for (int which = 0; which < GROUPS; which++)
        free(s->draft.placements[which]);
    free(s->draft.stale);
    free(s->draft.worths);
    free(s->settled);
    free(s);
}

int8_t *solver_worths(solver *s)
{
    return s->draft.worths;
}

static bool fail_at(solver *s, const entry *e, const char *reason)
{
    if (!atomic_exchange(&s->failed, true))
        dama_fail(&s->failure, "cannot solve %s: %s",
                  dama_fen_write(s->draft.rules->variant, &e->position).text, reason);
    return false;
}

static bool work_out(solver *s, entry *e, dama_move_list *legal)
{
    draft *d = &s->draft;
    const dama_variant *variant = d->rules->variant;
    if (!entry_decode(d, e)) {
        draft_set(d, e->index, WORTH_UNKNOWN);
        return true;
    }
    if (!fill_moves(legal, variant->legal_moves, variant, &e->position))
        return fail_at(s, e, "out of memory");

    int was = draft_worth(d, e->index), worth = entry_worth(d, e, legal);
    if (worth == was)
        return true;
    if (worth == WORTH_UNKNOWN)
        return fail_at(s, e, "a move leads to a position that no table holds");
    if (was && worth * worth_sign(was) < abs(was))
        return fail_at(s, e, "it fails verification, as the variant's answers have changed");

    draft_set(d, e->index, worth);
    entry_spread(d, e, was, worth);
    if (!s->changed)
        s->changed = true;
    return true;
}

/* Works out the stale positions of one word, and adds their number to `worked`. */
static bool sweep_word(solver *s, uint64_t word, dama_move_list *legal, uint64_t *worked)
{
    uint64_t bits = s->draft.stale[word] ? atomic_exchange(&s->draft.stale[word], 0) : 0;
    for (bits &= ~s->settled[word]; bits; bits &= bits - 1, ++*worked) {
        int bit = __builtin_ctzll(bits);
        entry e = { .index = word * WORD + (uint64_t)bit };
        if (!work_out(s, &e, legal))
            return false;
        s->settled[word] |= (uint64_t)!e.depends << bit;
    }
    return true;
}

/* Stays until the chunk is at rest, since later ones build on it and it is in the cache. */
static bool sweep_chunk(void *work, uint64_t chunk)
{
    solver *s = work;
    uint64_t first = chunk * CHUNK_WORDS;
    uint64_t end = first + CHUNK_WORDS < s->words ? first + CHUNK_WORDS : s->words;
    dama_move_list legal = { 0 };
    bool good = true;

    for (uint64_t worked = 1; worked && good;) {
        worked = 0;
        for (uint64_t word = first; word < end && good; word++)
            good = sweep_word(s, word, &legal, &worked);
    }
    dama_move_list_free(&legal);
    return good;
}

static bool sweep(solver *s, const crew *c, dama_error *err)
{
    s->changed = false;
    return crew_run(c, sweep_chunk, s, (s->words + CHUNK_WORDS - 1) / CHUNK_WORDS) ||
           dama_fail(err, "%s", s->failure.message);
}

bool solver_solve(solver *s, const crew *c, dama_error *err)
{
    do {
        if (!sweep(s, c, err))
            return false;
    } while (s->changed);
    return true;
}

bool solver_verify(solver *s, const crew *c, bool *proven, dama_error *err)
{
    make_all_stale(s);
    bool done = sweep(s, c, err);
    *proven = done && !s->changed;
    return done;
}
