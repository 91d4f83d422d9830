#include <dama/base.h>

#include <stdarg.h>
#include <stdio.h>

bool dama_fail(dama_error *err, const char *format, ...)
{
    if (!err)
        return false;

    /* Formatted aside, so that the old message can be one of the arguments. */
    dama_error reason;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason.message, sizeof reason.message, format, arguments);
    va_end(arguments);
    *err = reason;
    return false;
}
