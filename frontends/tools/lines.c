#include "lines.h"

#include "support/ascii.h"

#include <errno.h>

line_reader lines_open(const char *path)
{
    if (strcmp(path, "-") == 0)
        return (line_reader){ stdin, "standard input" };
    FILE *file = fopen(path, "re");
    return (line_reader){ file, path, .failure = file ? NULL : strerror(errno) };
}

static bool read_line(line_reader *r)
{
    size_t length = 0;
    int c = getc(r->file);
    /* The second half of CR LF comes late, so as not to wait for input after a lone CR. */
    if (c == '\n' && r->ending == '\r')
        c = getc(r->file);

    r->flaw = NULL;
    for (; c != EOF && c != '\n' && c != '\r'; c = getc(r->file)) {
        if (!c)
            r->flaw = "this is not plain text; if it is in UTF-16, save it as UTF-8";
        else if (length == LONGEST_LINE)
            r->flaw = "the line is too long";
        else
            r->text[length++] = (char)c;
    }
    r->text[length] = '\0';
    r->ending = c;
    r->number++;

    if (ferror(r->file))
        r->failure = strerror(errno);
    else if (strspn(r->text, "\xfe\xff") >= 2)
        r->failure = "it is in UTF-16; save it as UTF-8";
    return !r->failure && (c != EOF || length || r->flaw);
}

static void make_plain(char *text)
{
    for (const char *rest = text; *rest;)
        *text++ = ascii_next(&rest);
    *text = '\0';
}

bool lines_next(line_reader *r)
{
    while (r->file && r->ending != EOF && read_line(r)) {
        make_plain(r->text);
        if (r->flaw || r->text[strspn(r->text, " ")])
            return true;
    }
    return false;
}

bool lines_close(line_reader *r, dama_error *err)
{
    if (r->file && r->file != stdin)
        fclose(r->file);
    return !r->failure || dama_fail(err, "%s: %s", r->name, r->failure);
}
