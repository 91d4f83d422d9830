/* Fitting text to the terminal. */
#include "session.h"

#include "shared/pdn/text.h"
#include "shared/text/i18n.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    WIDEST_TEXT = 78
};

size_t text_width(void)
{
    struct winsize window = { 0 };
    bool narrow = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 20 &&
                  window.ws_col <= WIDEST_TEXT;
    return narrow ? window.ws_col - 1U : WIDEST_TEXT;
}

void rub_out(session *s)
{
    if (s->passing_lines)
        printf("\033[%zuF\033[J", s->passing_lines);
    s->passing_lines = 0;
}

void show_words(const char *indent, const char *text, size_t *column)
{
    size_t width = text_width() - strlen(indent);

    while (*(text += strspn(text, " \n"))) {
        size_t bytes = strcspn(text, " \n"), columns = 0;
        for (size_t i = 0; i < bytes; i++)
            columns += (text[i] & 0xc0) != 0x80; /* each UTF-8 character once */
        if (*column && *column + 1 + columns > width) {
            putchar('\n');
            *column = 0;
        }
        printf("%s%.*s", *column ? " " : indent, (int)bytes, text);
        *column += (*column > 0) + columns;
        text += bytes;
    }
}

void show_wrapped(const char *indent, const char *text)
{
    show_words(indent, text, &(size_t){ 0 });
    putchar('\n');
}

void show_paragraph(dama_text text)
{
    show_wrapped("", text.text);
}

void show_error(const char *message)
{
    fflush(stdout);
    fprintf(stderr, "dama: %s\n", message);
}

void show_refusal(const session *s, const char *reason)
{
    dama_text printable = pdn_printable(reason);
    const char *clause = printable.text;
    printf(s->style.colour ? "\033[1m%s\033[0m%s%s\n" : "%s%s%s\n", _("Refused: "), clause,
           *clause && strchr("?.!", clause[strlen(clause) - 1]) ? "" : ".");
}
