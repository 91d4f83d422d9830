#include "tool.h"

#include "lines.h"

#include "native/interrupt.h"

#include "support/nearest.h"

#include <dama/private/notation.h>
#include <dama/private/turn.h>

dama_setup *load_setup(const dama_setup_options *wanted, dama_error *err)
{
    dama_setup *setup = dama_setup_load(wanted, err);
    for (size_t i = 0; setup && dama_setup_note(setup, i); i++)
        complain("%s", dama_setup_note(setup, i));
    return setup;
}

dama_rule_set task_rule_set(const task *t)
{
    const char *preferred = dama_setup_default(t->setup, DAMA_DEFAULT_RULES, NULL);
    return (dama_rule_set)option_number(
        t->options, "rules", preferred && index_of(preferred, rule_set_names) == DAMA_TOURNAMENT);
}

static bool adjust_level(const task *t, const dama_level *found, dama_level *level)
{
    if (!found)
        return false;
    *level = *found;
    options_adjust(t->options, level);
    return true;
}

bool task_level(const task *t, const dama_variant *variant, const char *name, dama_level *level)
{
    return adjust_level(t, dama_setup_level(t->setup, variant, name, t->err), level);
}

bool task_analyst(const task *t, const dama_variant *variant, dama_level *level)
{
    const char *name = option_text(t->options, "level");
    return adjust_level(t, dama_setup_analyst(t->setup, variant, name, t->err), level);
}

/* Ctrl-C is held back only during the work, so that it still ends a wait for input. */
static bool handle_fen(const task *t, const char *fen, position_handler *handle,
                       const void *context)
{
    dama_position position = t->variant->start;
    dama_turn turn = { 0 };
    if (fen && !dama_fen_read_typed(t->variant, fen, &position, t->err))
        return false;

    interrupt_hold(true);
    bool done = dama_turn_set(&turn, t->variant, &position) ? handle(t, &turn, context)
                                                            : dama_fail(t->err, "out of memory");
    fflush(stdout);
    interrupt_hold(interrupt_pending(NULL));
    dama_turn_free(&turn);
    return done;
}

static bool handle_lines(const task *t, position_handler *handle, const void *context)
{
    line_reader lines = lines_open("-");
    size_t failures = 0;
    while (lines_next(&lines)) {
        bool done = lines.flaw ? dama_fail(t->err, "%s", lines.flaw)
                               : handle_fen(t, lines.text, handle, context);
        if (interrupt_pending(NULL))
            return dama_fail(t->err, "%s, line %zu: interrupted", lines.name, lines.number);
        if (!done) {
            complain("%s, line %zu: %s", lines.name, lines.number, t->err->message);
            failures++;
        }
    }
    return lines_close(&lines, t->err) &&
           (!failures || dama_fail(t->err, "%zu of the positions failed", failures));
}

bool task_each_position(const task *t, position_handler *handle, const void *context)
{
    const char *fen = option_text(t->options, "fen");
    return fen && strcmp(fen, "-") == 0 ? handle_lines(t, handle, context)
                                        : handle_fen(t, fen, handle, context);
}
