#include "strbuf.h"

#include "array.h"

#include <stdio.h>
#include <string.h>

/* Where `size` more bytes go, or NULL. */
static char *extend(strbuf *buffer, size_t size)
{
    buffer->failed |= !ARRAY_RESERVE(buffer->text, buffer->capacity, buffer->length + size + 1);
    if (buffer->failed || !buffer->text)
        return NULL;
    buffer->length += size;
    buffer->text[buffer->length] = '\0';
    return buffer->text + buffer->length - size;
}

void strbuf_add(strbuf *buffer, const char *bytes, size_t size)
{
    char *end = extend(buffer, size);
    if (end)
        memcpy(end, bytes, size);
}

void strbuf_vaddf(strbuf *buffer, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it loses track of va_copy() */
    int size = vsnprintf(NULL, 0, format, copy);
    va_end(copy);

    buffer->failed |= size < 0;
    char *end = size < 0 ? NULL : extend(buffer, (size_t)size);
    if (end)
        vsnprintf(end, (size_t)size + 1, format, arguments);
}

void strbuf_addf(strbuf *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    strbuf_vaddf(buffer, format, arguments);
    va_end(arguments);
}

const char *strbuf_text(const strbuf *buffer)
{
    return buffer->text ? buffer->text : "";
}

char *strbuf_take(strbuf *buffer)
{
    char *text = extend(buffer, 0) ? buffer->text : NULL;
    if (text)
        buffer->text = NULL;
    strbuf_free(buffer);
    return allocated(text);
}

void strbuf_free(strbuf *buffer)
{
    free(buffer->text);
    *buffer = (strbuf){ 0 };
}

char *strf(const char *format, ...)
{
    strbuf buffer = { 0 };
    va_list arguments;
    va_start(arguments, format);
    strbuf_vaddf(&buffer, format, arguments);
    va_end(arguments);
    return strbuf_take(&buffer);
}

size_t control_length(const char *text)
{
    const uint8_t *c = (const uint8_t *)text;
    if (c[0] == 0xc2) /* U+0080 to U+009F */
        return c[1] >= 0x80 && c[1] <= 0x9f ? 2 : 0;
    if (c[0] == 0xe2 && c[1] == 0x80) /* U+2028 to U+202E */
        return c[2] >= 0xa8 && c[2] <= 0xae ? 3 : 0;
    if (c[0] == 0xe2 && c[1] == 0x81) /* U+2066 to U+2069 */
        return c[2] >= 0xa6 && c[2] <= 0xa9 ? 3 : 0;
    return c[0] < ' ' || c[0] == 0x7f;
}

/* 0 if it is not UTF-8, which also rules out overlong forms, surrogates and what is too large. */
static size_t character_length(const uint8_t *c)
{
    if (c[0] < 0x80)
        return 1;
    size_t length = c[0] < 0xe0 ? 2 : c[0] < 0xf0 ? 3 : 4;
    int least = c[0] == 0xe0 ? 0xa0 : c[0] == 0xf0 ? 0x90 : 0x80;
    int most = c[0] == 0xed ? 0x9f : c[0] == 0xf4 ? 0x8f : 0xbf;
    bool valid = c[0] >= 0xc2 && c[0] <= 0xf4 && c[1] >= least && c[1] <= most;
    for (size_t i = 2; valid && i < length; i++)
        valid = (c[i] & 0xc0) == 0x80;
    return valid ? length : 0;
}

void strbuf_add_printable(strbuf *buffer, const char *text, size_t size, char line_break)
{
    for (const char *end = text + size; text < end;) {
        size_t length = 0; /* of a run of plain ASCII, or else of one character */
        while (text + length < end && text[length] >= ' ' && text[length] <= '~')
            length++;
        length = length ? length : character_length((const uint8_t *)text);
        if (*text == '\n' || *text == '\r' || *text == '\t')
            strbuf_add(buffer, line_break == '\n' && *text != '\r' ? text : " ", 1);
        else if (!length || control_length(text))
            strbuf_add(buffer, "\ufffd", strlen("\ufffd"));
        else
            strbuf_add(buffer, text, length);
        text += length ? length : 1;
    }
}

char *printable(const char *text, char line_break)
{
    strbuf safe = { 0 };
    if (text)
        strbuf_add_printable(&safe, text, strlen(text), line_break);
    return strbuf_take(&safe);
}
