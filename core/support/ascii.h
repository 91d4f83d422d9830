/* Character tests that ignore the locale: in a Turkish one, tolower('I') is not 'i'. */
#ifndef DAMA_SUPPORT_ASCII_H
#define DAMA_SUPPORT_ASCII_H

#include <stdbool.h>
#include <string.h>

static inline bool ascii_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool ascii_is_letter(char c)
{
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

/* In any letter case. */
static inline bool ascii_starts_with(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if (ascii_lower(*text) != ascii_lower(*prefix))
            return false;
    return true;
}

/* In any letter case. */
static inline bool ascii_equal(const char *a, const char *b)
{
    return strlen(a) == strlen(b) && ascii_starts_with(a, b);
}

/* Consumes one character of text that is not at its end. Any white space comes back as ' ', and
 * what word processors make of spaces, dashes, crosses and quotes as the ASCII that was meant. */
static inline char ascii_next(const char **text)
{
    static const struct {
        const char *utf8;
        char meant;
    } lookalikes[] = {
        { "\t", ' ' },     { "\r", ' ' },     { "\n", ' ' },     { "\u00a0", ' ' },
        { "\u2009", ' ' }, { "\u200b", ' ' }, { "\u202f", ' ' }, { "\ufeff", ' ' },
        { "\u2010", '-' }, { "\u2011", '-' }, { "\u2012", '-' }, { "\u2013", '-' },
        { "\u2014", '-' }, { "\u2212", '-' }, { "\u00d7", 'x' }, { "\u201c", '"' },
        { "\u201d", '"' },
    };
    bool plain = **text >= ' ' && **text <= '~';
    for (size_t i = 0; !plain && i < sizeof lookalikes / sizeof *lookalikes; i++) {
        size_t length = strlen(lookalikes[i].utf8);
        if (strncmp(*text, lookalikes[i].utf8, length) == 0) {
            *text += length;
            return lookalikes[i].meant;
        }
    }
    return *(*text)++;
}

#endif
