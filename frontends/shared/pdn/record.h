/* A game as a file holds it: tags, moves, comments, annotations and variations.
 * Its fields may be read freely, and every text is UTF-8. A text from a file can hold control
 * characters, so show it only through pdn_printable(). */
#ifndef DAMA_PDN_RECORD_H
#define DAMA_PDN_RECORD_H

#include <dama/game.h>

typedef struct pdn_line pdn_line;

typedef enum pdn_note_kind {
    PDN_COMMENT,
    PDN_GLYPH,     /* a numbered annotation, such as $14 */
    PDN_VARIATION, /* played in place of the move that it follows */
    PDN_UNPLAYED   /* a variation that is not legal, kept as it was written */
} pdn_note_kind;

typedef struct pdn_note {
    pdn_note_kind kind;
    int glyph;
    char *text; /* of a comment, or of an unplayed variation with its brackets */
    pdn_line *variation;
} pdn_note;

/* In the order in which they are read. */
typedef struct pdn_notes {
    pdn_note *items;
    size_t count, capacity;
} pdn_notes;

typedef struct pdn_move {
    dama_move move;
    char mark[8]; /* "!", "??", "(?)" and the like; empty for none */
    pdn_notes notes;
} pdn_move;

/* Each move is legal after the one before. */
struct pdn_line {
    pdn_notes opening; /* what stands before the first move */
    pdn_move *moves;
    size_t count, capacity;
};

typedef struct pdn_tag {
    char *name, *value;
} pdn_tag;

typedef struct pdn_record {
    const dama_variant *variant; /* borrowed */
    dama_rule_set rule_set;
    dama_position start;
    dama_result result;
    pdn_line line;
    /* All but those that the fields above stand for: GameType, Variant, RuleSet, SetUp, FEN and
     * PlyCount. Result is here only for a score that no dama_result spells, such as 0-0. */
    pdn_tag *tags;
    size_t tag_count, tag_capacity;
} pdn_record;

/* Unless it says otherwise, a function here returns false or NULL only if memory runs out.
 * The caller releases a record with pdn_record_free(), which accepts NULL. */

/* With no moves or tags. NULL stands for the variant's own start. */
pdn_record *pdn_record_new(const dama_variant *variant, dama_rule_set rule_set,
                           const dama_position *start);
pdn_record *pdn_record_copy(const pdn_record *record);
void pdn_record_free(pdn_record *record);

/* The whole length of `game`, including any moves beyond its current ply, with its result. A game
 * that is over gets a Termination tag that says why. */
pdn_record *pdn_record_of(const dama_game *game);

/* Brings a record up to date with `game`, which has the same variant and start. The moves that
 * they share keep their notes. Moves that the game has left become a variation, or are dropped if
 * the game has none in their place. */
bool pdn_record_update(pdn_record *record, const dama_game *game);

/* The main line as a game, standing at its end. A result that the board does not show, such as a
 * resignation, concludes it. The caller frees it. On failure returns NULL and says why. */
dama_game *pdn_record_game(const pdn_record *record, dama_error *err);

/* The value of the first tag of that name, in any letter case, or NULL. */
const char *pdn_tag_value(const pdn_record *record, const char *name);
/* Copies both. A name is letters, digits and '_'. A NULL value removes the tag. */
bool pdn_tag_set(pdn_record *record, const char *name, const char *value);
/* The same, but beside any tag of that name. */
bool pdn_tag_add(pdn_record *record, const char *name, const char *value);
/* The White or Black tag, or what some sites have in its place. NULL if there is none. */
const char *pdn_player(const pdn_record *record, dama_side side);

/* Adds a move, which must be legal there. Pointers to the line's other moves become invalid. */
pdn_move *pdn_line_add(pdn_line *line, const dama_move *move);
/* Drops every move after the first `count`. */
void pdn_line_cut(pdn_line *line, size_t count);

/* Adds a note of any kind but a variation. Copies its text. */
bool pdn_note_add(pdn_notes *notes, pdn_note_kind kind, const char *text, int glyph);
/* Adds an empty variation to a move's notes, and returns it to be filled. */
pdn_line *pdn_variation_add(pdn_notes *notes);
void pdn_note_remove(pdn_notes *notes, size_t index);

#endif
