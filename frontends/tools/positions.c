/* The positions that a tool works on: the start, a FEN, or the lines of its input. */
#include "tool.h"

#include "common/interrupt.h"

#include "support/ascii.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

#include <string.h>

/* Ctrl-C is held back only during the work, so that it still ends a wait for input. */
static bool handle_fen(const task *t, const dama_variant *variant, const char *fen,
                       position_handler *handle, const void *context)
{
    dama_position position = variant->start;
    dama_turn turn = { 0 };
    if (fen && !dama_fen_read(variant, fen, &position, t->err))
        return false;

    interrupt_hold(true);
    bool done = dama_turn_set(&turn, variant, &position) ? handle(t, &turn, context)
                                                         : dama_fail(t->err, "out of memory");
    fflush(stdout);
    interrupt_hold(interrupt_pending(NULL));
    dama_turn_free(&turn);
    return done;
}

/* Any of the three kinds of line end will do. A NUL, or a line too long for any FEN, is turned
 * into something that cannot be mistaken for one. */
static bool read_line(dama_text *line, int *ending)
{
    size_t length = 0;
    int c = getchar();
    /* The second half of CR LF comes late, so as not to wait for input after a lone CR. */
    if (c == '\n' && *ending == '\r')
        c = getchar();
    for (; c != EOF && c != '\n' && c != '\r'; c = getchar()) {
        bool full = length == sizeof line->text - 1;
        length -= full;
        line->text[length++] = (char)(full || !c ? '?' : c);
    }
    line->text[length] = '\0';
    *ending = c;
    return c != EOF || length;
}

bool task_each_position(const task *t, const dama_variant *variant, position_handler *handle,
                        const void *context)
{
    const char *fen = t->options->flags[FLAG_FEN].text;
    if (!fen || strcmp(fen, "-") != 0)
        return handle_fen(t, variant, fen, handle, context);

    dama_text line = { "" };
    size_t failures = 0;
    int ending = 0;
    for (size_t number = 1; !interrupt_pending(NULL) && read_line(&line, &ending); number++) {
        const char *rest = line.text;
        bool blank = true;
        while (blank && *rest)
            blank = ascii_next(&rest) == ' ';
        if (!blank && strspn(line.text, "\xfe\xff") >= 2)
            return dama_fail(t->err, "standard input is in UTF-16; save it as UTF-8");
        if (!blank && !handle_fen(t, variant, line.text, handle, context)) {
            fprintf(stderr, "dama: standard input, line %zu: %s\n", number, t->err->message);
            failures++;
        }
    }
    return !failures || dama_fail(t->err, "%zu of the positions failed", failures);
}
