/* Characters of UTF-8, one at a time. */
#ifndef DAMA_PDN_UTF8_H
#define DAMA_PDN_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_LONGEST = 4,
    UTF8_REPLACEMENT = 0xfffd
};

static inline bool utf8_is_character(uint32_t code)
{
    return code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
}

/* Whether a terminal would act on it. That includes what turns the direction of text round. */
static inline bool utf8_is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

/* Reads one character from `size` bytes, at least one, and returns its length.
 * A byte that starts none is read as UTF8_REPLACEMENT, with a length of 1. */
static inline size_t utf8_read(const char *text, size_t size, uint32_t *code)
{
    static const uint32_t least[] = { 0, 0, 0x80, 0x800, 0x10000 };
    uint8_t first = (uint8_t)text[0];
    size_t length = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : 2, got = 1;
    uint32_t value = first & (0xffU >> length);

    *code = first < 0x80 ? first : UTF8_REPLACEMENT;
    if (first < 0xc0 || first > 0xf4)
        return 1;
    for (; got < length && got < size && (text[got] & 0xc0) == 0x80; got++)
        value = value << 6 | (text[got] & 0x3f);
    if (got < length || value < least[length] || !utf8_is_character(value))
        return 1;
    *code = value;
    return length;
}

/* Returns its length. */
static inline size_t utf8_write(char *text, uint32_t code)
{
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        text[i] = (char)(0x80 | (code & 0x3f));
    text[0] = (char)(length == 1 ? code : (0xff00U >> length & 0xff) | code);
    return length;
}

#endif
