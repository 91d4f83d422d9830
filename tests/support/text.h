/* Short strings for tests, which need no freeing. What does not fit is cut off. */
#ifndef DAMA_TESTS_TEXT_H
#define DAMA_TESTS_TEXT_H

#include <dama/base.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

DAMA_PRINTF(2, 0)
static inline void text_add_list(dama_text *text, const char *format, va_list list)
{
    size_t used = strlen(text->text);
    vsnprintf(text->text + used, sizeof text->text - used, format, list);
}

DAMA_PRINTF(2, 3) static inline void text_add(dama_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
}

DAMA_PRINTF(1, 2) static inline dama_text text_of(const char *format, ...)
{
    dama_text text = { "" };
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    return text;
}

#endif
