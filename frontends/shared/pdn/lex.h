/* The words of PDN other than moves, as people and programs really spell them. Each function looks
 * at `text`, and returns the place after what it recognises there, or NULL. */
#ifndef DAMA_PDN_LEX_H
#define DAMA_PDN_LEX_H

#include <dama/base.h>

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

static inline pdn_span span_between(const char *start, const char *end)
{
    return (pdn_span){ start, (size_t)(end - start) };
}

/* A string, which the caller frees. */
char *span_copy(pdn_span span);
/* Tells texts apart within one run of the program. Never 0. */
uint64_t span_digest(pdn_span span);
/* Without any white space at its end. */
pdn_span span_trimmed(const char *start, const char *end);
/* Both in any letter case. */
bool span_equal(pdn_span a, pdn_span b);
bool span_is(pdn_span span, const char *word);
bool has_blank_line(const char *from, const char *to);

/* Never NULL. A word runs up to a space or a bracket. */
const char *lex_word(const char *text, bool *has_digit);
const char *lex_result(const char *text, written_result *result);
/* "!", "?!", "(?)". */
const char *lex_mark(const char *text);
/* "$14". */
const char *lex_glyph(const char *text);

/* Whether a tag starts here, though it may be broken. */
bool lex_is_tag(const char *text, bool even_unquoted);
const char *lex_tag(const char *text, written_tag *tag);

/* A comment in braces; never NULL. One that is not closed ends where the next game starts. */
const char *lex_comment(const char *text, bool *closed);

#endif
