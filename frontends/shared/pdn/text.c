#include "text.h"

#include "utf8.h"

#include <stdlib.h>
#include <string.h>

static void make_printable(const char *text, char line_break, char *safe, size_t room)
{
    size_t used = 0;
    while (*text && used + UTF8_LONGEST < room) {
        uint32_t code;
        text += utf8_read(text, UTF8_LONGEST, &code);
        if (code == '\n' || code == '\r' || code == '\t')
            safe[used++] = (char)(code == '\n' ? line_break : ' ');
        else
            used += utf8_write(safe + used, utf8_is_control(code) ? UTF8_REPLACEMENT : code);
    }
    safe[used] = '\0';
}

dama_text pdn_printable(const char *text)
{
    dama_text safe;
    make_printable(text ? text : "", ' ', safe.text, sizeof safe.text);
    return safe;
}

char *pdn_printable_lines(const char *text)
{
    size_t room = UTF8_LONGEST * (strlen(text ? text : "") + 1) + 1;
    char *safe = malloc(room);
    if (safe)
        make_printable(text ? text : "", '\n', safe, room);
    return safe;
}
