/* The variant interface: what a module exports, and how it is loaded. */
#ifndef DAMA_VARIANT_H
#define DAMA_VARIANT_H

#include <dama/outcome.h>

#define DAMA_ABI_VERSION 1

/* Returned instead of a number of moves or legs. */
#define DAMA_NO_MEMORY SIZE_MAX
#define DAMA_MAX_WORDS 128
#define DAMA_MAX_BURIED 24

/* Its dama_side, plus 2 for a king. */
typedef uint8_t dama_piece;

typedef enum dama_goal {
    DAMA_GOAL_CAPTURE_ALL, /* the side with no move loses */
    DAMA_GOAL_LOSE_ALL,    /* the side with no move wins */
    DAMA_GOAL_FIRST_KING   /* the first king wins; the side with no move loses */
} dama_goal;

typedef enum dama_range {
    DAMA_SHORT,  /* steps one square, and jumps a neighbour */
    DAMA_LONG,   /* slides, captures from a distance, and lands anywhere behind its victim */
    DAMA_HALTING /* as long, but lands right behind its victim */
} dama_range;

typedef enum dama_removal {
    DAMA_REMOVE_AT_END, /* jumped pieces stay as obstacles until the move is complete */
    DAMA_REMOVE_AT_ONCE,
    DAMA_REMOVE_TO_STACK /* at the end, and to the bottom of the column that took them */
} dama_removal;

typedef struct dama_gait {
    unsigned moves, captures; /* masks of directions */
} dama_gait;

/* What the AI and the frontends need to know of any variant. */
typedef struct dama_facts {
    dama_board board;
    const char *start; /* a FEN, which also says who moves first */
    dama_goal goal;
    dama_gait man, king;
    dama_range king_range;
    dama_removal removal;
    dama_side bottom; /* the side that diagrams show at the bottom */
    union {
        struct {
            dama_board_shape shape;
            int too_few; /* a side that is down to so many pieces is as one that has none */
            /* By side, named as holes are. NULL for the far row, and "" if men stay men. */
            const char *crowning[2];
            bool optional_capture;
        };
        DAMA_RESERVED(4);
    };
} dama_facts;

/* A paragraph of help. Any field may be NULL, but one with neither text nor FEN ends the list. */
typedef struct dama_passage {
    const char *heading, *text;
    const char *fen, *move; /* a diagram, and a move to show on it */
} dama_passage;

typedef struct dama_help {
    const char *language; /* "en", "tr"; NULL ends the list */
    const char *title;
    const dama_passage *passages;
    /* Clauses in lower case that explain DAMA_REFUSED_OUTRANKED and DAMA_REFUSED_RESTRICTED. */
    const char *outranked, *restricted;
    DAMA_RESERVED(4);
} dama_help;

typedef struct dama_known_perft {
    const char *fen; /* NULL for the start */
    int depth;       /* 0 ends the list */
    uint64_t nodes;
} dama_known_perft;

typedef enum dama_result_style {
    DAMA_ONE_POINT, /* 1-0, 1/2-1/2 */
    DAMA_TWO_POINTS /* 2-0, 1-1 */
} dama_result_style;

/* The squares that someone named for a move: its origin, perhaps some stops, and its end. */
typedef struct dama_path {
    int count;
    uint8_t cells[DAMA_MAX_CELLS + 1];
} dama_path;

typedef struct dama_variant dama_variant;

/* Writes up to `capacity` moves, each once and always in the same order. Returns how many there
 * are in all, or DAMA_NO_MEMORY. If that exceeds `capacity`, call again with more room. */
typedef size_t dama_generator(const dama_variant *variant, const dama_position *position,
                              dama_move *moves, size_t capacity);

/* Fields are only ever appended, and those that an older module lacks read as 0.
 * Every function may be called from several threads at once. */
struct dama_variant {
    uint32_t abi, size; /* DAMA_VARIANT_HEADER sets both */

    const char *name;           /* lower-case letters, digits, '-' and '_' */
    const char *const *aliases; /* ends in NULL; optional, as are the next five */
    const char *game_type;      /* the value of PDN's GameType tag */
    char capture_mark;          /* between the squares of a capture; 'x' if not given */
    dama_result_style result_style;
    const dama_help *help; /* English first */
    const dama_known_perft *perfts;

    const dama_facts *facts;
    const struct dama_rules *rules; /* if it is built on the kit */
    const void *data;               /* for the variant's own use */

    /* The loader fills in these three, in the copy that every function receives. */
    const dama_topology *topology;
    dama_position start;
    bool modern; /* functions built with DAMA_MODERN may run; DAMA_PORTABLE=1 turns it off */

    dama_generator *legal_moves;
    /* Writes every leg that can follow `prefix` on a route of the legal `move`, nearest landing
     * first along each line. `prefix` holds legs that earlier calls gave. Returns their number,
     * which is 0 once the route is complete, or DAMA_NO_MEMORY. */
    size_t (*next_legs)(const dama_variant *variant, const dama_position *position,
                        const dama_move *move, const dama_route *prefix,
                        dama_leg legs[DAMA_MAX_CELLS]);
    dama_outcome (*outcome)(const dama_variant *variant, dama_rule_set rule_set,
                            const dama_position *position, dama_draw_state draw, bool can_move);
    /* The draw counts once `move` has led from `before` to `after`. */
    dama_draw_state (*advance)(const dama_variant *variant, dama_rule_set rule_set,
                               dama_draw_state draw, const dama_position *before,
                               const dama_move *move, const dama_position *after);

    /* The rest are optional. Two shortcuts: the number of legal moves, */
    size_t (*count_moves)(const dama_variant *variant, const dama_position *position);
    /* and whether `side` would have only captures if it were to move. */
    bool (*must_capture)(const dama_variant *variant, const dama_position *position,
                         dama_side side);

    /* And one for a player's sake: where next_legs() would land for each of up to 64 moves of one
     * piece, which may share the work. False if memory runs out. */
    bool (*next_stops)(const dama_variant *variant, const dama_position *position,
                       const dama_move *moves, size_t count, const dama_route *prefix,
                       dama_set *stops);

    /* The position's word: its value after a move, and its form as the last field of a FEN. */
    uint64_t (*next_word)(const dama_variant *variant, const dama_position *before,
                          const dama_move *move);
    bool (*read_word)(const dama_variant *variant, const char *field, dama_position *position,
                      dama_error *err);
    void (*write_word)(const dama_variant *variant, const dama_position *position, char field[64]);

    /* Why `path`, which starts on a piece of the side to move and has two squares or more, is no
     * legal move. */
    dama_refusal (*explain)(const dama_variant *variant, const dama_position *position,
                            const dama_path *path);

    /* Set by DAMA_KIT_VARIANT: the kit's functions, which shows whether any has been replaced. */
    const dama_variant *kit;

    /* A variant with a word has endgame tables only if it gives this. Writes every word that a
     * position in a table could have, whatever its own is, and returns how many: a number
     * that depends only on how many men and kings each side has. */
    size_t (*list_words)(const dama_variant *variant, const dama_position *position,
                         uint64_t words[DAMA_MAX_WORDS]);

    /* For rules that can go wrong as they run, such as a script's. Once it gives a reason in place
     * of NULL, the other functions still answer, but their answers are not to be used. */
    const char *(*failure)(const dama_variant *variant);

    /* For columns, whose top pieces are in the sets and the rest in the word. The first puts into
     * `after` the pieces that a move lays bare. The second writes those under a top piece, from
     * the top down, and returns how many. */
    void (*uncover)(const dama_position *before, const dama_move *move, dama_position *after);
    size_t (*buried)(const dama_variant *variant, const dama_position *position, int cell,
                     dama_piece pieces[DAMA_MAX_BURIED]);

    dama_generator *own_moves; /* the loader's */
};

#define DAMA_VARIANT_HEADER .abi = DAMA_ABI_VERSION, .size = sizeof(dama_variant)

/* The one symbol that a module defines. */
extern DAMA_API const dama_variant dama_module;

/* Loads the module at `path`, which must contain a slash. The caller releases the result with
 * dama_variant_free(). On failure returns NULL and says why. */
DAMA_API dama_variant *dama_variant_load(const char *path, dama_error *err);

/* Accepts NULL. */
DAMA_API void dama_variant_free(dama_variant *variant);

/* The help in `language` ("tr", or a locale such as "tr_TR.UTF-8"; may be NULL), or else in
 * English. Never NULL, and its title and passages are never NULL. */
DAMA_API const dama_help *dama_variant_help(const dama_variant *variant, const char *language);

/* The position after a legal move. */
DAMA_API dama_position dama_play(const dama_variant *variant, const dama_position *before,
                                 const dama_move *move);

#endif
