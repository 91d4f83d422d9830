/* Every position starts as a draw, and a sweep gives it the value of its best move. A value only
 * ever moves away from 0, so the sweeps arrive at the same table in any order, on any threads. */
#include "solver.h"

#include "index.h"
#include "moves.h"

#include <dama/fen.h>

#include <string.h>

enum {
    WORD = 64,
    CHUNK_WORDS = 256
};

typedef enum sweep_kind {
    SOLVING,
    VERIFYING,
    VERIFYING_STORED /* changes nothing, and stops at the first wrong value */
} sweep_kind;

struct solver {
    table_set *below;
    const table_rules *rules;
    const dama_threads *threads;
    solver_report *report;
    bool serves_both_colours;
    table_index index;
    dama_set *placements[GROUPS];
    int8_t *values;            /* during a sweep, only through value_at() and set_value() */
    uint64_t words;            /* in each set of bits */
    _Atomic uint64_t *pending; /* the positions that are to be worked out */
    uint64_t *settled;         /* those that depend on no other of this ending */
    sweep_kind kind;
    atomic_bool changed, failed, lacked_memory;
    dama_error failure;
};

typedef struct entry {
    uint64_t index, word_digit;
    dama_position position;
    bool depends; /* on others of this ending, as far as evaluate() had to look */
} entry;

static int value_at(const solver *s, uint64_t index)
{
    return __atomic_load_n(&s->values[index], __ATOMIC_RELAXED);
}

static void set_value(solver *s, uint64_t index, int value)
{
    __atomic_store_n(&s->values[index], (int8_t)value, __ATOMIC_RELAXED);
}

/* One piece taken off the board and the turn passed, which is most of a move or of its undoing.
 * So a move within the ending is followed by its index alone. */
typedef struct lifted {
    int cell;
    const group *group;
    int others[DAMA_TABLE_PIECES]; /* the cells of the rest of its group, ascending */
    /* The index less its own term and the word's digit, by how many of those are below it. */
    uint64_t bases[DAMA_TABLE_PIECES];
} lifted;

DAMA_INLINE void lift(const table_index *n, const entry *e, dama_side side, int cell, lifted *piece)
{
    int which = group_of(side, dama_set_has(e->position.kings, cell));
    const group *g = &n->groups[which];
    const uint64_t(*terms)[DAMA_MAX_CELLS] = &n->terms[g->first];
    dama_set rest = dama_set_without(group_pieces(&e->position, which), cell);
    uint64_t passed = e->position.turn ? e->index - n->turn_stride : e->index + n->turn_stride;
    int below = 0;

    piece->cell = cell;
    piece->group = g;
    piece->bases[0] = 0;
    for (int i = 0; i < g->pieces - 1; i++) {
        int other = piece->others[i] = dama_set_pop(&rest);
        piece->bases[i + 1] = piece->bases[i] + terms[i][other] - terms[i + 1][other];
        below += other < cell;
    }
    uint64_t offset = passed - e->word_digit - terms[below][cell] - piece->bases[below];
    for (int i = 0; i < g->pieces; i++)
        piece->bases[i] += offset;
}

DAMA_INLINE uint64_t put_down(const table_index *n, const lifted *piece, int cell)
{
    int below = 0;
    for (int i = 0; i < piece->group->pieces - 1; i++)
        below += piece->others[i] < cell;
    return piece->bases[below] + n->terms[piece->group->first + below][cell];
}

/* Fills in the position from the index. False if two pieces would share a square. */
static bool decode(const solver *s, entry *e)
{
    const table_index *n = &s->index;
    dama_set sets[GROUPS], occupied = DAMA_EMPTY_SET;
    bool apart = true;

    for (int which = 0; which < GROUPS; which++) {
        const group *g = &n->groups[which];
        sets[which] = s->placements[which][g->pieces ? e->index / g->stride % g->placements : 0];
        apart &= !dama_set_meets(sets[which], occupied);
        occupied = dama_set_or(occupied, sets[which]);
    }
    e->position = (dama_position){
        .kings = dama_set_or(sets[group_of(DAMA_WHITE, true)], sets[group_of(DAMA_BLACK, true)]),
        .turn = (dama_side)(e->index / n->turn_stride % 2),
    };
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        e->position.pieces[side] =
            dama_set_or(sets[group_of(side, false)], sets[group_of(side, true)]);
    if (apart && n->variant->next_word) {
        uint64_t words[DAMA_MAX_WORDS];
        e->word_digit = e->index % n->words;
        n->variant->list_words(n->variant, &e->position, words);
        e->position.word = words[e->word_digit];
    }
    return apart;
}

static int greater(int a, int b)
{
    return a > b ? a : b;
}

static int value_of_leaving(const solver *s, const dama_position *before, const dama_move *move)
{
    dama_position after = dama_play(s->rules->variant, before, move);
    int value = table_set_value(s->below, &after);
    return value == VALUE_UNKNOWN ? VALUE_UNKNOWN
                                  : value_of_move(value, rules_converts(s->rules, before, move));
}

static int best_move_value(const solver *s, entry *e, const dama_move_list *legal)
{
    const table_index *n = &s->index;
    const dama_position *before = &e->position;
    const dama_move *move = legal->moves, *end = move + legal->count;
    int best = -VALUE_WON, weakest_reply = VALUE_WON;
    lifted piece;

    lift(n, e, before->turn, move->from, &piece);
    for (; move < end && best < VALUE_WON - 1; move++) {
        if (move->from != piece.cell)
            lift(n, e, before->turn, move->from, &piece);
        bool by_man = !dama_set_has(before->kings, move->from);
        if (dama_set_any(move->captured) ||
            (by_man && (move->crowns || !dama_set_has(piece.group->cells, move->to)))) {
            int value = value_of_leaving(s, before, move);
            if (value == VALUE_UNKNOWN)
                return VALUE_UNKNOWN;
            best = greater(best, value);
            continue;
        }

        uint64_t index = put_down(n, &piece, move->to);
        if (n->variant->next_word) {
            dama_position after = dama_play(n->variant, before, move);
            if (!index_add_word(n, &after, &index))
                return VALUE_UNKNOWN;
        }
        int reply = value_at(s, index);
        e->depends = true;
        if (by_man && reply && rules_irreversible(s->rules, before, move))
            best =
                greater(best, value_of_move(reply, rules_restarts_counts(s->rules, before, move)));
        else
            weakest_reply = reply < weakest_reply ? reply : weakest_reply;
    }
    return greater(best, value_of_move(weakest_reply, false));
}

/* That of its best move so far. VALUE_UNKNOWN if one leads to a position that no table holds. */
static int evaluate(const solver *s, entry *e, const dama_move_list *legal)
{
    dama_outcome standing = rules_outcome(s->rules, &e->position, legal->count > 0);
    if (standing.result != DAMA_ONGOING || !legal->count)
        return value_of_result(standing.result, e->position.turn);
    int best = best_move_value(s, e, legal);
    return best == VALUE_UNKNOWN || value_holds(best, plies_left(standing)) ? best
                                                                            : value_sign(best);
}

/* A move from the position at `index` may now have the value `offer`, where it had `was`. A win
 * matters if it is the quickest. A loss matters only if that move was the one holding out. */
DAMA_INLINE void reconsider(solver *s, uint64_t index, int was, int offer)
{
    int value = value_at(s, index);
    bool matters =
        offer > 0 ? offer > value : (value <= 0) & ((value >= -VALUE_UNPROVEN) | (value <= was));
    uint64_t bit = (uint64_t)matters << index % WORD;
    if (bit & ~atomic_load_explicit(&s->pending[index / WORD], memory_order_relaxed))
        atomic_fetch_or(&s->pending[index / WORD], bit);
}

/* Walks a piece back every way that it could have come, by the variant's facts, with any word. */
static void retract(solver *s, const entry *e, int cell, int was, int value)
{
    const table_index *n = &s->index;
    const dama_facts *facts = s->rules->variant->facts;
    const dama_square *square = s->rules->variant->topology->square;
    dama_side mover = dama_opponent(e->position.turn);
    bool king = dama_set_has(e->position.kings, cell);
    bool slides = king && facts->king_range != DAMA_SHORT;
    unsigned directions = dama_directions_for(mover, king ? facts->king.moves : facts->man.moves);
    /* A man's move may or may not convert, so assume whichever would matter more. */
    int before = value_of_move(was, false), offer = value_of_move(value, !king);
    lifted piece;

    lift(n, e, mover, cell, &piece);
    dama_set vacant = dama_set_minus(piece.group->cells, dama_occupied(&e->position));
    for (; directions; directions &= directions - 1) {
        int back = dama_opposite(__builtin_ctz(directions)), from = square[cell].neighbour[back];
        for (; from != DAMA_NO_CELL && dama_set_has(vacant, from);
             from = slides ? square[from].neighbour[back] : DAMA_NO_CELL)
            for (uint64_t first = put_down(n, &piece, from), digit = 0; digit < n->words; digit++)
                reconsider(s, first + digit, before, offer);
    }
}

static bool fail_at(solver *s, const entry *e, const char *reason)
{
    if (!atomic_exchange(&s->failed, true))
        dama_fail(&s->failure, "cannot solve %s: %s",
                  dama_fen_write(s->rules->variant, &e->position).text, reason);
    return false;
}

static bool run_out_of_memory(solver *s, const entry *e)
{
    s->lacked_memory = true;
    return fail_at(s, e, "out of memory");
}

static bool check_other_rule_set(solver *s, const entry *e, const dama_position *position,
                                 bool can_move)
{
    const dama_variant *variant = s->rules->variant;
    if (!s->rules->shared)
        return true;
    dama_outcome a =
        variant->outcome(variant, DAMA_STANDARD, position, (dama_draw_state){ 0 }, can_move);
    dama_outcome b =
        variant->outcome(variant, DAMA_TOURNAMENT, position, (dama_draw_state){ 0 }, can_move);
    return (a.result == b.result && plies_left(a) == plies_left(b)) ||
           fail_at(s, e, "the two rule sets are alike nearly everywhere, but not here");
}

/* That the rule sets are alike, or the colours, was judged from a sample. A table that serves both
 * must prove it. */
static bool check_sharing(solver *s, const entry *e, dama_move_list *legal)
{
    const dama_variant *variant = s->rules->variant;
    if (!check_other_rule_set(s, e, &e->position, legal->count > 0))
        return false;
    if (!s->serves_both_colours)
        return true;

    uint64_t digest = rules_digest(s->rules, &e->position, legal, false);
    dama_position swapped = position_swapped(variant->topology, &e->position);
    if (!fill_moves(legal, variant->legal_moves, variant, &swapped))
        return run_out_of_memory(s, e);
    if (rules_digest(s->rules, &swapped, legal, true) != digest)
        return fail_at(s, e, "the colours play alike nearly everywhere, but not here");
    return check_other_rule_set(s, e, &swapped, legal->count > 0);
}

static bool work_out(solver *s, entry *e, dama_move_list *legal)
{
    const dama_variant *variant = s->rules->variant;
    if (!decode(s, e)) {
        set_value(s, e->index, VALUE_UNKNOWN);
        return true;
    }
    if (!fill_moves(legal, variant->legal_moves, variant, &e->position))
        return run_out_of_memory(s, e);

    int was = value_at(s, e->index), value = evaluate(s, e, legal);
    if (value == VALUE_UNKNOWN)
        return fail_at(s, e, "a move leads to a position that no table holds");
    if (value == was)
        return s->kind == SOLVING || check_sharing(s, e, legal);
    if (!s->changed)
        s->changed = true;
    if (s->kind == VERIFYING_STORED)
        return false;
    if (was && value * value_sign(was) < abs(was))
        return fail_at(s, e, "it fails verification, as the variant's answers have changed");

    set_value(s, e->index, value);
    for (dama_set moved = e->position.pieces[dama_opponent(e->position.turn)]; dama_set_any(moved);)
        retract(s, e, dama_set_pop(&moved), was, value);
    return true;
}

/* Works out the pending positions of one word, and adds their number to `worked`. */
static bool sweep_word(solver *s, uint64_t word, dama_move_list *legal, uint64_t *worked)
{
    uint64_t bits = s->pending[word] ? atomic_exchange(&s->pending[word], 0) : 0;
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
static bool sweep_chunk(void *work, uint64_t chunk, int thread)
{
    (void)thread;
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

static bool sweep(solver *s, sweep_kind kind, dama_error *err)
{
    uint64_t chunks = (s->words + CHUNK_WORDS - 1) / CHUNK_WORDS;
    s->kind = kind;
    s->changed = false;
    if (s->report)
        s->report(s->threads->context, kind == SOLVING ? DAMA_BUILD_SOLVING : DAMA_BUILD_VERIFYING);
    return dama_parallel_for(s->threads, chunks, sweep_chunk, s) ||
           dama_fail(err, "%s", s->failure.message);
}

static void make_all_pending(solver *s)
{
    uint64_t spare_bits = s->words * WORD - s->index.size;
    for (uint64_t word = 0; word < s->words; word++) {
        s->pending[word] = word + 1 < s->words ? UINT64_MAX : UINT64_MAX >> spare_bits;
        s->settled[word] = 0;
    }
}

/* Verifying changes something only if a variant has moves that its facts leave out. */
bool solver_solve(solver *s, dama_error *err)
{
    for (sweep_kind kind = SOLVING; sweep(s, kind, err); kind = s->changed ? SOLVING : VERIFYING) {
        if (kind == VERIFYING && !s->changed)
            return true;
        if (!s->changed)
            make_all_pending(s);
    }
    return false;
}

bool solver_verify(solver *s, bool *kept, dama_error *err)
{
    *kept = sweep(s, VERIFYING_STORED, err);
    if (*kept || !s->changed || s->failed)
        return *kept;
    memset(s->values, VALUE_DRAW, s->index.size);
    make_all_pending(s);
    return solver_solve(s, err);
}

uint64_t solver_memory(const dama_variant *variant, ending e)
{
    table_index n;
    index_init(&n, variant, e);
    uint64_t bytes = n.size + 2 * (n.size / CHAR_BIT);
    for (int which = 0; which < GROUPS; which++)
        bytes += n.groups[which].placements * sizeof(dama_set);
    return bytes;
}

solver *solver_new(table_set *below, ending e, const dama_threads *threads, solver_report *report)
{
    solver *s = malloc(sizeof *s);
    if (!s)
        return NULL;

    *s = (solver){ below, &below->rules, threads, report,
                   .serves_both_colours = rules_swap(&below->rules, ending_swapped(e)) };
    index_init(&s->index, s->rules->variant, e);
    s->words = (s->index.size + WORD - 1) / WORD;
    s->values = calloc(s->index.size, sizeof *s->values);
    s->pending = calloc(s->words, sizeof *s->pending);
    s->settled = calloc(s->words, sizeof *s->settled);

    bool whole = s->values && s->pending && s->settled;
    for (int which = 0; which < GROUPS; which++)
        whole &= (s->placements[which] = index_placements(&s->index, which)) != NULL;
    if (!whole) {
        solver_free(s);
        return NULL;
    }
    make_all_pending(s);
    return s;
}

void solver_free(solver *s)
{
    if (!s)
        return;
    for (int which = 0; which < GROUPS; which++)
        free(s->placements[which]);
    free(s->pending);
    free(s->values);
    free(s->settled);
    free(s);
}

bool solver_lacked_memory(const solver *s)
{
    return s->lacked_memory;
}

int8_t *solver_values(solver *s)
{
    return s->values;
}

int solver_value(const solver *s, const dama_position *position)
{
    uint64_t index = 0;
    return index_of_position(&s->index, position, &index) ? value_at(s, index) : VALUE_UNKNOWN;
}
