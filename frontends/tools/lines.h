/* Reading a list that a person wrote, with one entry on each line. */
#ifndef DAMA_TOOLS_LINES_H
#define DAMA_TOOLS_LINES_H

#include <dama/base.h>

#include <stdio.h>

enum {
    LONGEST_LINE = 16384
};

typedef struct line_reader {
    FILE *file;
    const char *name;    /* for messages */
    size_t number;       /* of the line in `text`, from 1 */
    const char *flaw;    /* why that line must not be used, or NULL */
    const char *failure; /* why the reading stopped short, or NULL */
    int ending;
    char text[LONGEST_LINE + 1];
} line_reader;

/* "-" is standard input. Borrows `path`. A failure to open it is told by lines_close(). */
line_reader lines_open(const char *path);
/* Reads on to the next line that is not blank, and puts its spaces and dashes into ASCII. Any of
 * the three kinds of line end will do. False if there is no more. */
bool lines_next(line_reader *r);
/* Returns whether nothing has stopped the reading short. */
bool lines_close(line_reader *r, dama_error *err);

#endif
