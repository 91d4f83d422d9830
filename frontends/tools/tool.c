#include "tool.h"

#include "common/interrupt.h"

#include "support/array.h"
#include "support/ascii.h"
#include "support/names.h"
#include "support/nearest.h"
#include "support/text.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

#include <stdlib.h>
#include <unistd.h>

extern const tool variants_tool, levels_tool, weights_tool, bindings_tool, moves_tool, perft_tool,
    analyse_tool, match_tool, pdn_tool, review_tool, learn_tool, selfplay_tool, train_tool,
    tablebase_tool, check_variant_tool, bench_tool;

const tool *tool_at(size_t index)
{
    static const tool *const tools[] = {
        &variants_tool, &levels_tool,    &weights_tool,       &bindings_tool,
        &moves_tool,    &perft_tool,     &analyse_tool,       &match_tool,
        &pdn_tool,      &review_tool,    &learn_tool,         &selfplay_tool,
        &train_tool,    &tablebase_tool, &check_variant_tool, &bench_tool,
    };
    return index < COUNT_OF(tools) ? tools[index] : NULL;
}

dama_setup *load_setup(const dama_setup_options *wanted, dama_error *err)
{
    dama_setup *setup = dama_setup_load(wanted, err);
    for (size_t i = 0; setup && dama_setup_note(setup, i); i++)
        fprintf(stderr, "dama: %s\n", dama_setup_note(setup, i));
    return setup;
}

const dama_variant *task_variant(const task *t)
{
    return dama_setup_variant(t->setup, t->options->flags[FLAG_VARIANT].text, t->err);
}

dama_rule_set task_rule_set(const task *t)
{
    const char *preferred = dama_setup_default(t->setup, DAMA_DEFAULT_RULES, NULL);
    return (dama_rule_set)option_number(t->options, FLAG_RULES,
                                        preferred &&
                                            index_of(preferred, rule_set_names) == DAMA_TOURNAMENT);
}

static bool adjust_level(const task *t, const dama_level *found, dama_level *level)
{
    if (!found)
        return false;
    *level = *found;
    level->threads = (int)option_number(t->options, FLAG_THREADS, (uint64_t)level->threads);
    level->hash_megabytes =
        (int)option_number(t->options, FLAG_HASH, (uint64_t)level->hash_megabytes);
    options_limits(t->options, &level->limits);
    return true;
}

bool task_level(const task *t, const dama_variant *variant, const char *name, dama_level *level)
{
    return adjust_level(t, dama_setup_level(t->setup, variant, name, t->err), level);
}

bool task_analyst(const task *t, const dama_variant *variant, dama_level *level)
{
    const char *name = t->options->flags[FLAG_LEVEL].text;
    return adjust_level(t, dama_setup_analyst(t->setup, variant, name, t->err), level);
}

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

uint64_t all_cores(void)
{
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online < 1 ? 1 : online > DAMA_MAX_THREADS ? DAMA_MAX_THREADS : (uint64_t)online;
}

void print_json(json_t *object)
{
    json_dumpf(object, stdout, JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(object);
}

json_t *json_text(const char *text)
{
    json_t *string = text ? json_string(text) : json_null();
    if (string)
        return string;

    dama_text plain = text_of("%s", text);
    for (char *c = plain.text; *c; c++)
        *c = (char)(*c & 0x80 ? '?' : *c);
    return json_string(plain.text);
}
