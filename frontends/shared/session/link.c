#include "link.h"

#include "shared/text/i18n.h"

#include "support/ascii.h"
#include "support/memory.h"
#include "support/strbuf.h"

#include <zlib.h>

#define SPACES " \t\r\n"

enum {
    LONGEST_GAME = 1 << 22 /* bytes, since a short link can inflate a thousandfold */
};

const char *link_fragment(const char *text)
{
    size_t start = strcspn(text, "#" SPACES);
    const char *scheme = strstr(text, "://");
    bool is_link = text[start] == '#' && (!start || (scheme && scheme < text + start));
    return is_link ? text + start + 1 : NULL;
}

static int hex_digit(char c)
{
    const char *digits = "0123456789abcdef", *found = c ? strchr(digits, ascii_lower(c)) : NULL;
    return found ? (int)(found - digits) : -1;
}

/* Spaces are left out, since mail wraps a long link. */
static char *unescaped(const char *text, size_t length)
{
    strbuf bytes = { 0 }, safe = { 0 };
    for (const char *end = text + length; text < end; text++) {
        bool is_escape = *text == '%' && hex_digit(text[1]) >= 0 && hex_digit(text[2]) >= 0;
        int byte = is_escape ? hex_digit(text[1]) * 16 + hex_digit(text[2]) : *text;
        if (!strchr(SPACES, *text))
            strbuf_addf(&bytes, "%c", *text == '+' ? ' ' : byte);
        text += is_escape ? 2 : 0;
    }
    strbuf_add_printable(&safe, strbuf_text(&bytes), bytes.length, ' ');
    strbuf_free(&bytes);
    return strbuf_take(&safe);
}

json_t *link_fields(const char *fragment)
{
    json_t *fields = json_object();
    while (*(fragment += strspn(fragment, "&" SPACES))) {
        size_t length = strcspn(fragment, "&"), split = strcspn(fragment, "=&");
        size_t start = split + (split < length);
        autofree char *key = unescaped(fragment, split);
        autofree char *value = unescaped(fragment + start, length - start);
        json_object_set_new(fields, key, json_string(value));
        fragment += length;
    }
    return fields;
}

/* Up to the first character that is not base64url, such as the full stop of a sentence. */
static strbuf from_base64(const char *code)
{
    const char *digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    strbuf bytes = { 0 };
    unsigned held = 0;
    for (unsigned bits = 0; *code && strchr(digits, *code); code++) {
        held = (held & 0xff) << 6 | (unsigned)(strchr(digits, *code) - digits);
        bits += 6;
        if (bits >= 8)
            strbuf_add(&bytes, &(char){ (char)(held >> (bits -= 8)) }, 1);
    }
    return bytes;
}

char *link_game(const char *code, dama_error *err)
{
    strbuf packed = from_base64(code), game = { 0 };
    char *bytes = allocated(malloc(LONGEST_GAME + 1));
    uLongf size = LONGEST_GAME;
    int status = uncompress((Bytef *)bytes, &size, (const Bytef *)packed.text, packed.length);
    strbuf_free(&packed);
    bytes[size] = '\0';
    if (status == Z_OK)
        strbuf_add_printable(&game, bytes, size, '\n');
    else
        dama_fail(err, "%s", _("it is damaged, or was cut short"));
    free(bytes);
    return status == Z_OK ? strbuf_take(&game) : NULL;
}
