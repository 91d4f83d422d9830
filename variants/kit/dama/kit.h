/* The kit: a variant as a table of rules, with hooks for whatever a table cannot say.
 *
 * A module defines a constant dama_rules, names it in DAMA_KIT_RULES, includes
 * <dama/kit/module.h> and starts its descriptor with DAMA_KIT_VARIANT. A capture always goes on
 * while it can. */
#ifndef DAMA_KIT_H
#define DAMA_KIT_H

#include <dama/variant.h>

typedef enum dama_precedence {
    DAMA_MOST_PIECES,
    DAMA_FREE_CHOICE
} dama_precedence;

/* Which of two captures comes first. */
typedef enum dama_capture_test {
    DAMA_NO_TEST,
    DAMA_MORE_PIECES,
    DAMA_MORE_KINGS,
    DAMA_BY_A_KING,
    DAMA_BY_A_MAN,
    DAMA_EARLIER_KINGS /* the one that takes a king where the other first takes a man */
} dama_capture_test;

enum {
    DAMA_CAPTURE_TESTS = 4
};

/* Masks of kinds of piece. */
enum {
    DAMA_MEN = 1,
    DAMA_KINGS = 2
};

/* What becomes of a man that lands on the far row during a capture. */
typedef enum dama_promotion {
    DAMA_CROWN_AT_END,   /* it jumps on as a man, and is crowned only if it ends there */
    DAMA_CROWN_AND_STOP, /* it is crowned, and the move ends */
    DAMA_CROWN_AND_GO_ON /* it is crowned, and jumps on as a king */
} dama_promotion;

/* A count of plies that ends in a draw. */
typedef struct dama_count_rule {
    /* Says what restarts the count: DAMA_NO_PROGRESS, DAMA_NO_ADVANCE or DAMA_NO_CHANGE. Nothing
     * restarts a DAMA_ENDING_LIMIT while it applies. DAMA_NO_REASON marks a count not in use. */
    dama_reason reason;
    int plies;
    /* If `most` is set, it applies only while a lone king faces from `fewest` to `most` pieces,
     * `kings` or more of them kings. It starts after the move that brings that about. */
    struct {
        int fewest, most, kings;
    } against_lone_king;
    /* Optional, in place of `plies`: the limit in this position, or 0 if it does not apply. */
    int (*limit)(const dama_topology *topology, const dama_position *position);
    DAMA_RESERVED(2);
} dama_count_rule;

typedef struct dama_draw_rules {
    int repetitions; /* drawn when a position stands this many times; 0 for never */
    dama_count_rule counts[DAMA_DRAW_COUNTS];
    /* Optional: whether a position that nobody has won is drawn on the spot. */
    bool (*is_dead)(const dama_variant *variant, const dama_position *position);
    DAMA_RESERVED(2);
} dama_draw_rules;

/* For `draws`, where the rule set makes no difference. Takes the fields of a dama_draw_rules. */
#define DAMA_UNDER_BOTH(...) \
    {                        \
        { __VA_ARGS__ },     \
        {                    \
            __VA_ARGS__      \
        }                    \
    }

/* All are optional. `position` is as it stood before the move. */
typedef struct dama_hooks {
    /* Orders captures, in place of `precedence`: only those of the highest rank are legal. It may
     * look at the origin and the victims in their order, but not at the stops. */
    uint64_t (*rank)(const dama_topology *topology, const dama_position *position,
                     const dama_route *route);
    /* Which of the pieces, of either side, an opposing man may take. */
    dama_set (*prey_of_men)(const dama_topology *topology, const dama_position *position);
    /* Whether a capture may end with this leg. Landing right behind the victim must be allowed. */
    bool (*may_end)(const dama_topology *topology, const dama_position *position, dama_leg leg);
    /* Where the piece on `from` can go without capturing, given where the table would let it. */
    dama_set (*quiet_targets)(const dama_topology *topology, const dama_position *position,
                              int from, dama_set usual);
    /* Why the hooks cannot serve a variant that inherits them on this board, or NULL. */
    const char *(*misfit)(const dama_facts *facts);
    union {
        void *context; /* for the hooks' own use; they find it through the topology's owner */
        DAMA_RESERVED(8);
    };
} dama_hooks;

typedef struct dama_rules {
    dama_facts facts;
    dama_precedence precedence;
    dama_promotion promotion;
    bool may_turn_back;       /* between two jumps; only possible with DAMA_REMOVE_AT_ONCE */
    dama_draw_rules draws[2]; /* by dama_rule_set */
    dama_hooks hooks;
    union {
        struct {
            uint8_t spares[2]; /* the kinds that a man, and that a king, may not take */
            /* In place of `precedence`: each test settles the ties of those before it. */
            dama_capture_test order[DAMA_CAPTURE_TESTS];
        };
        DAMA_RESERVED(8);
    };
} dama_rules;

/* The moves by the variant's table and hooks, for a module whose own generator starts from them. */
DAMA_API size_t dama_kit_legal_moves(const dama_variant *variant, const dama_position *position,
                                     dama_move *moves, size_t capacity);

/* Starts the descriptor of such a module, in place of <dama/kit/module.h>. It goes on to give
 * `legal_moves`, whose captures must be among the kit's. */
#define DAMA_KIT_AROUND(table)                                                           \
    DAMA_VARIANT_HEADER, .facts = &(table).facts, .rules = &(table),                     \
                         .kit = &(const dama_variant){ 0 }, .outcome = dama_kit_outcome, \
                         .advance = dama_kit_advance, .next_legs = dama_kit_next_legs,   \
                         .next_stops = dama_kit_next_stops, .explain = dama_kit_explain

/* What <dama/kit/module.h> leaves to the library. See dama_variant for their contracts. */
DAMA_API size_t dama_kit_next_legs(const dama_variant *variant, const dama_position *position,
                                   const dama_move *move, const dama_route *prefix,
                                   dama_leg legs[DAMA_MAX_CELLS]);
DAMA_API bool dama_kit_next_stops(const dama_variant *variant, const dama_position *position,
                                  const dama_move *moves, size_t count, const dama_route *prefix,
                                  dama_set *stops);
DAMA_API dama_outcome dama_kit_outcome(const dama_variant *variant, dama_rule_set rule_set,
                                       const dama_position *position, dama_draw_state draw,
                                       bool can_move);
DAMA_API dama_draw_state dama_kit_advance(const dama_variant *variant, dama_rule_set rule_set,
                                          dama_draw_state draw, const dama_position *before,
                                          const dama_move *move, const dama_position *after);
DAMA_API dama_refusal dama_kit_explain(const dama_variant *variant, const dama_position *position,
                                       const dama_path *path);

/* The legal captures, found with heap memory in time that grows with the states of a capture
 * rather than its routes. The inline generator falls back on it when a capture explodes. */
DAMA_API size_t dama_kit_long_captures(const dama_variant *variant, const dama_position *position,
                                       dama_move *moves, size_t capacity);

#endif
