/* Cutting a game's moves and notes into tokens, with no knowledge of any variant. */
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

/* A scan under way. Start from the scan and the start of its text. */
typedef struct scanner {
    scan *found;
    const char *end;           /* of the last thing scanned */
    size_t dots;               /* since the last move */
    uint32_t number;           /* likewise */
    bool numbered, glued;      /* a move number has had its dot; the last move had no mark in it */
    bool has_start;            /* so that a set-up is not the start */
    size_t moves_before_setup; /* the latest, after which they may be numbered afresh */
    size_t depth;
    uint32_t open; /* the innermost open bracket, whose link is the next one out until it closes */
} scanner;

/* Takes one thing from among the moves, but no tag or final result. Returns its end. */
const char *scan_item(scanner *s, const char *text);
void scan_finish(scanner *s);
/* Notes the first fault, or the first limit that is passed, whose words have a place for it. */
void scan_fail(scan *s, const char *at, const char *fault, int limit);
/* Does so, and returns false, if that is too long for one piece of text. */
bool scan_check_length(scan *s, const char *start, const char *end);
void scan_free(scan *s);

/* The first move, set-up or junk from the token `index` on, passing over variations, or `last`. */
size_t scan_next_step(const scan *s, size_t index, size_t last);

/* The first tag of that name, in any letter case, or NULL. */
const written_tag *scan_tag(const scan *s, const char *name);

#endif
