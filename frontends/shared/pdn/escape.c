#include "escape.h"

#include "support/ascii.h"
#include "support/memory.h"

/* Some sites end every line with these two characters. */
#define SPELT_RETURN "\\r\n"

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* The length of the &#125; at `text`, or 0 if there is none. */
static size_t read_reference(const char *text, uint32_t *code)
{
    if (text[0] != '&' || text[1] != '#')
        return 0;
    const char *c = text + 2;
    for (*code = 0; ascii_is_digit(*c) && *code <= 0x10ffff; c++)
        *code = *code * 10 + (uint32_t)(*c - '0');
    bool is_character = *code && *code <= 0x10ffff && (*code < 0xd800 || *code > 0xdfff);
    return *c == ';' && is_character ? (size_t)(c + 1 - text) : 0;
}

static uint32_t code_of(const char *utf8, size_t size)
{
    uint32_t code = (uint8_t)*utf8 & 0xffU >> size;
    for (size_t i = 1; i < size; i++)
        code = code << 6 | (utf8[i] & 0x3f);
    return code;
}

/* Returns the new end. */
static char *put_code(char *utf8, uint32_t code)
{
    size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, code >>= 6)
        utf8[i] = (char)(0x80 | (code & 0x3f));
    utf8[0] = (char)(size == 1 ? code : (0xff00U >> size & 0xff) | code);
    return utf8 + size;
}

static bool needs_number(const char *at, pdn_quoting quoting, bool starts_line)
{
    bool in_comment = quoting == PDN_IN_COMMENT;
    switch (quoting == PDN_AS_READ ? ' ' : *at) {
    case '\n':
    case '\t':
        return !in_comment;
    case '&':
        return read_reference(at, &(uint32_t){ 0 }) > 0;
    case ':':
        return quoting == PDN_NAME_IN_TAG;
    case '\\': /* the standard has no way to end a string with one */
        return in_comment ? starts_with(at, SPELT_RETURN) : !at[1];
    case '}':
        return in_comment;
    case '[': /* many programs take a line that starts with one for a tag, wherever it is */
        return in_comment && (starts_line ? at[1] != '%' : starts_with(at, PDN_UNREAD));
    default:
        return false;
    }
}

void pdn_escape(strbuf *out, const char *text, size_t length, pdn_quoting quoting)
{
    const char *end = text + length, *plain = text; /* from where nothing has needed escaping */
    bool starts_line = false;
    for (size_t size; text < end; text += size) {
        size_t control = *text == '\n' || *text == '\t' ? 0 : control_length(text);
        bool numbered = control || needs_number(text, quoting, starts_line);
        size = control ? control : 1;
        starts_line = *text == '\n' || (starts_line && (*text == ' ' || *text == '\t'));
        if (!numbered && (quoting >= PDN_IN_COMMENT || (*text != '"' && *text != '\\')))
            continue;

        strbuf_add(out, plain, (size_t)(text - plain));
        plain = text + size;
        if (quoting == PDN_AS_READ)
            strbuf_add(out, " ", 1); /* as the reader takes a control character */
        else if (numbered)
            strbuf_addf(out, "&#%u;", (unsigned)code_of(text, size));
        else
            strbuf_addf(out, "\\%c", *text);
    }
    strbuf_add(out, plain, (size_t)(text - plain));
}

char *pdn_unescape(const char *text, size_t length, pdn_quoting quoting)
{
    char *plain = allocated(strndup(text, length)), *out = plain + strcspn(plain, "&\\");
    /* Nothing grows, so it is done in place. */
    for (const char *c = out; *c;) {
        uint32_t code = 0;
        size_t size = read_reference(c, &code);
        if (size) {
            out = put_code(out, code);
            c += size;
            continue;
        }
        if (*c == '\\' && quoting == PDN_IN_COMMENT)
            c += starts_with(c, SPELT_RETURN) ? 2 : 0;
        else if (*c == '\\')
            c += c[1] == '"' || c[1] == '\\';
        *out++ = *c++;
    }
    *out = '\0';
    return plain;
}
