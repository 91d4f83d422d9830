#include "escape.h"

#include "utf8.h"

#include "support/ascii.h"

#include <stdlib.h>

/* The length of the &#125; at `text`, or 0 if there is none. */
static size_t read_reference(const char *text, const char *end, uint32_t *code)
{
    if (end - text < 4 || text[0] != '&' || text[1] != '#')
        return 0;
    const char *c = text + 2;
    for (*code = 0; c < end && ascii_is_digit(*c) && *code <= 0x10ffff; c++)
        *code = *code * 10 + (uint32_t)(*c - '0');
    return c < end && *c == ';' && *code && utf8_is_character(*code) ? (size_t)(c + 1 - text) : 0;
}

static bool needs_number(uint32_t code, const char *at, const char *end, pdn_quoting quoting,
                         bool starts_line)
{
    uint32_t unused;
    if (code == '\n' || code == '\t')
        return quoting == PDN_IN_TAG;
    if (utf8_is_control(code))
        return true;
    if (quoting == PDN_AS_READ)
        return false;
    if (code == '&')
        return read_reference(at, end, &unused) > 0;
    /* Many programs take a line that starts with a bracket for a tag, wherever it is. */
    bool like_a_tag = code == '[' && starts_line && (at + 1 == end || at[1] != '%');
    return quoting == PDN_IN_COMMENT && (code == '}' || like_a_tag);
}

size_t pdn_escape(FILE *out, const char *text, size_t length, pdn_quoting quoting, size_t column)
{
    bool starts_line = false;
    for (const char *end = text + length; text < end;) {
        uint32_t code;
        char bytes[UTF8_LONGEST];
        size_t size = utf8_read(text, (size_t)(end - text), &code);

        /* Outside a text, the reader takes a control character for a space. */
        if (quoting == PDN_AS_READ && code != '\n' && code != '\t' && utf8_is_control(code))
            code = ' ';
        if (needs_number(code, text, end, quoting, starts_line)) {
            column += (size_t)fprintf(out, "&#%u;", (unsigned)code);
        } else {
            if (quoting == PDN_IN_TAG && (code == '"' || code == '\\'))
                putc('\\', out);
            for (size_t i = 0, count = utf8_write(bytes, code); i < count; i++)
                putc(bytes[i], out);
            column = code == '\n' ? 0 : column + 1;
        }
        starts_line = code == '\n' || (starts_line && (code == ' ' || code == '\t'));
        text += size;
    }
    return column;
}

char *pdn_unescape(const char *text, size_t length, pdn_quoting quoting)
{
    char *plain = malloc(length + 1), *next = plain;
    if (!plain)
        return NULL;
    for (const char *end = text + length; text < end;) {
        uint32_t code = 0;
        size_t size = quoting == PDN_AS_READ ? 0 : read_reference(text, end, &code);
        if (size) {
            next += utf8_write(next, code);
            text += size;
            continue;
        }
        if (quoting == PDN_IN_TAG && *text == '\\' && text + 1 < end && strchr("\"\\", text[1]))
            text++;
        *next++ = *text++;
    }
    *next = '\0';
    return plain;
}
