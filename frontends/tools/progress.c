#include "progress.h"

#include "support/clock.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#define SECONDS_BETWEEN_SHOWINGS 0.2

bool progress_is_due(const progress_line *line)
{
    return clock_now() - line->shown_at >= SECONDS_BETWEEN_SHOWINGS && isatty(STDERR_FILENO);
}

void progress_show(progress_line *line, const char *format, ...)
{
    if (!progress_is_due(line))
        return;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    /* The cursor goes back, so that a stray message still starts at the margin. */
    fputs("\033[K\r", stderr);
    line->shown_at = clock_now();
}

void progress_clear(progress_line *line)
{
    if (line->shown_at > 0)
        fputs("\r\033[K", stderr);
    line->shown_at = 0;
}
