/* The positions that a tool works on: the start, a FEN, or the lines of its input. */
#include "lines.h"
#include "tool.h"

#include "native/interrupt.h"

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

static bool handle_lines(const task *t, const dama_variant *variant, position_handler *handle,
                         const void *context)
{
    line_reader lines = { stdin, "standard input" };
    size_t failures = 0;
    while (lines_next(&lines)) {
        bool done = lines.flaw ? dama_fail(t->err, "%s", lines.flaw)
                               : handle_fen(t, variant, lines.text, handle, context);
        if (interrupt_pending(NULL))
            return dama_fail(t->err, "%s, line %zu: interrupted", lines.name, lines.number);
        if (!done) {
            fprintf(stderr, "dama: %s, line %zu: %s\n", lines.name, lines.number, t->err->message);
            failures++;
        }
    }
    return lines_finish(&lines, t->err) &&
           (!failures || dama_fail(t->err, "%zu of the positions failed", failures));
}

bool task_each_position(const task *t, const dama_variant *variant, position_handler *handle,
                        const void *context)
{
    const char *fen = option_text(t->options, "fen");
    return fen && strcmp(fen, "-") == 0 ? handle_lines(t, variant, handle, context)
                                        : handle_fen(t, variant, fen, handle, context);
}
