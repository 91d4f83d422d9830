/* How long work is going: one line on a terminal, written over a few times a second. */
#ifndef DAMA_TOOLS_PROGRESS_H
#define DAMA_TOOLS_PROGRESS_H

#include <dama/base.h>

/* Start from { 0 }. */
typedef struct progress_line {
    double shown_at;
} progress_line;

/* Whether standard error is a terminal, and the line is old or cleared. */
bool progress_is_due(const progress_line *line);
/* Does nothing unless it is due. */
void progress_show(progress_line *line, const char *format, ...) DAMA_PRINTF(2, 3);
/* To be called before anything else is printed. */
void progress_clear(progress_line *line);

#endif
