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

char ascii_next_unusual(const char **text);

/* Consumes one character, and gives the ASCII that was meant by it: ' ' for any space or control
 * character, and plain dashes, crosses, quotes and letters for those that look like them. Of any
 * other character it takes a byte. At the end it gives 0, and stays there. */
static inline char ascii_next(const char **text)
{
    bool plain = **text >= ' ' && **text <= '~' && **text != '\\';
    return (char)(plain ? *(*text)++ : ascii_next_unusual(text));
}

static inline char ascii_peek(const char *text)
{
    return ascii_next(&text);
}

static inline const char *ascii_skip_spaces(const char *text)
{
    for (const char *next = text; ascii_next(&next) == ' ';)
        text = next;
    return text;
}

#endif
