/* Finding the next game in a text and cutting it into tokens, with no knowledge of any variant. */
#ifndef DAMA_PDN_SCAN_H
#define DAMA_PDN_SCAN_H

#include "lex.h"

#include <dama/private/notation.h>

typedef enum token_kind {
    TOKEN_MOVE,
    TOKEN_SETUP, /* its text is the FEN */
    TOKEN_MARK,
    TOKEN_GLYPH,
    TOKEN_FORCED, /* a star after a move */
    TOKEN_COMMENT,
    TOKEN_PROSE, /* a comment without braces */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_JUNK /* perhaps a mistyped move, so it cannot be passed over */
} token_kind;

typedef struct token {
    token_kind kind;
    pdn_span text;
    /* For a move, the first of its squares. For an opening bracket, the closing one. */
    uint32_t link;
    uint32_t number; /* as printed before a move; 0 for none */
    uint8_t squares;
    bool captures;
} token;

/* Start from { 0 }, and release with scan_free(). Its spans point into the text. */
typedef struct scan {
    written_tag *tags;
    token *tokens;
    dama_written_square *squares;
    size_t tag_count, token_count, square_count;
    size_t tag_capacity, token_capacity, square_capacity;

    pdn_span preface, whole;
    size_t moves;       /* of the main line */
    bool starts_second; /* its first has dots before it: 1... */
    bool terminated;
    bool unclosed; /* it ends within a comment or a variation */
    written_result result;
    const char *fault, *fault_at; /* the first, or NULL, and where it is */
    int limit; /* if the fault is that one was passed, and then the rest is passed over too */
} scan;

/* False if `text` has only a preface. */
bool scan_game(scan *s, const char *text);
void scan_free(scan *s);

/* Whether what is written after this game could be taken for more of it: the tags of another, if
 * it has no moves, or the numbered heading at which it ended, once that has become a remark. */
bool scan_lacks_ending(const scan *s);

/* The first move, set-up or junk from the token `index` on, passing over variations, or `last`. */
size_t scan_next_step(const scan *s, size_t index, size_t last);

/* The first tag of that name, in any letter case, or NULL. */
const written_tag *scan_tag(const scan *s, const char *name);

#endif
