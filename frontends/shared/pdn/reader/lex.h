/* The words of PDN, as people and programs really spell them. Each function looks at `text`, and
 * returns the place after what it recognises there, or NULL. */
#ifndef DAMA_PDN_LEX_H
#define DAMA_PDN_LEX_H

#include <dama/topology.h>

/* A game beyond one of these is refused, and the next is read. */
enum {
    PDN_MAX_GAME_BYTES = 4 << 20, /* as UTF-8 */
    PDN_MAX_TEXT_BYTES = 1 << 20, /* of one comment, tag or word */
    PDN_MAX_ITEMS = 200000,       /* moves, comments, annotations, brackets and tags in a game */
    PDN_MAX_NESTING = 1000        /* variations within variations */
};

/* A piece of the file, as UTF-8 with \n for line ends. It does not end in a NUL. */
typedef struct pdn_span {
    const char *text;
    size_t length;
} pdn_span;

/* A square as it is written, before any board is known: a number, or a file and a rank. */
typedef struct written_square {
    uint8_t file;   /* from 1; 0 for a numbered square */
    uint8_t number; /* or rank; 0 for the first square of the short form cd4 */
} written_square;

typedef struct written_move {
    size_t count;
    bool captures; /* by its marks, which can mislead */
    written_square squares[DAMA_MAX_CELLS + 1];
} written_move;

/* By who scores, since the first figure is not always White's. */
typedef enum written_result {
    RESULT_OPEN,
    RESULT_FIRST,
    RESULT_SECOND,
    RESULT_DRAW,
    RESULT_NEITHER
} written_result;

typedef struct written_tag {
    pdn_span name, value;
} written_tag;

char lex_foreign_character(const char **text);

/* Consumes one character, and gives the ASCII that was meant by it: ' ' for any space or control
 * character, and 0 at the end, which is not consumed. */
static inline char lex_character(const char **text)
{
    char c = **text;
    if (c & 0x80)
        return lex_foreign_character(text);
    *text += c != 0;
    return (char)((c && c < ' ') || c == 0x7f ? ' ' : c);
}

static inline char lex_peek(const char *text)
{
    return lex_character(&text);
}

/* These two are never NULL. A word runs up to a space or a bracket. */
static inline const char *lex_spaces(const char *text)
{
    for (const char *next = text; lex_character(&next) == ' ';)
        text = next;
    return text;
}

const char *lex_word(const char *text, bool *has_digit);

const char *lex_move(const char *text, written_move *move);
const char *lex_result(const char *text, written_result *result);
/* "12.", "12..." or "...". */
const char *lex_move_number(const char *text, size_t *dots);
/* "!", "?!", "(?)". */
const char *lex_mark(const char *text);
/* "$14". */
const char *lex_glyph(const char *text);

/* Whether a tag starts here, though it may be broken. */
bool lex_is_tag(const char *text, bool even_unquoted);
const char *lex_tag(const char *text, written_tag *tag);

/* A comment in braces; never NULL. One that is not closed ends where the next game starts. */
const char *lex_comment(const char *text, bool *closed);

static inline pdn_span span_between(const char *start, const char *end)
{
    return (pdn_span){ start, (size_t)(end - start) };
}

#endif
