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

char *printable(const char *text, char line_break)
{
    strbuf safe = { 0 };
    for (size_t control = 0; text && *text; text += control ? control : 1) {
        control = control_length(text);
        if (*text == '\n' || *text == '\r' || *text == '\t')
            strbuf_add(&safe, *text == '\n' ? &line_break : " ", 1);
        else
            strbuf_add(&safe, control ? "\ufffd" : text, control ? strlen("\ufffd") : 1);
    }
    return strbuf_take(&safe);
}
