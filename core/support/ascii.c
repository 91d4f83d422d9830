#include "ascii.h"

#include "strbuf.h"

char ascii_next_unusual(const char **text)
{
    /* Those typing in Russian leave the keyboard as it is for the letters that look Latin. */
    static const struct {
        char meant;
        const char *utf8;
    } lookalikes[] = {
        { ' ', "\u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u200b"
               "\u200c\u200d\u200e\u200f\u202f\u3000\ufeff" },
        { '-', "\u00ad\u2010\u2011\u2012\u2013\u2014\u2015\u2212" },
        { '"', "“”" },
        { '.', "…" },
        { 'a', "аА" },
        { 'b', "В" },
        { 'c', "сС" },
        { 'e', "еЕ" },
        { 'h', "Н" },
        { 'k', "К" },
        { 'x', "×хХ" },
    };
    const char *c = *text;
    /* Some sites spell out the carriage return that ends a line. */
    bool spelt_return = c[0] == '\\' && c[1] == 'r' && (c[2] == '\n' || !c[2]);
    size_t length = spelt_return ? 2 : *c ? control_length(c) : 0;
    *text += length;
    if (length || !*c)
        return length ? ' ' : '\0';

    char character[4] = "";
    length = (*c & 0xe0) == 0xc0 ? 2 : (*c & 0xf0) == 0xe0 ? 3 : 0;
    if (length && strnlen(c, length) == length)
        memcpy(character, c, length);
    for (size_t i = 0; *character && i < sizeof lookalikes / sizeof *lookalikes; i++) {
        if (strstr(lookalikes[i].utf8, character)) {
            *text += length;
            return lookalikes[i].meant;
        }
    }
    return *(*text)++;
}
