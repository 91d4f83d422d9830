#include "tool.h"

#include "common/interrupt.h"

#include "support/array.h"
#include "support/text.h"

#include <dama/fen.h>

#include <stdlib.h>

extern const tool variants_tool, levels_tool, weights_tool, bindings_tool, moves_tool, perft_tool,
    analyse_tool, match_tool;

const tool *tool_at(size_t index)
{
    static const tool *const tools[] = {
        &variants_tool, &levels_tool, &weights_tool, &bindings_tool,
        &moves_tool,    &perft_tool,  &analyse_tool, &match_tool,
    };
    return index < COUNT_OF(tools) ? tools[index] : NULL;
}

const dama_variant *task_variant(const task *t)
{
    return dama_setup_variant(t->setup, t->options->flags[FLAG_VARIANT].text, t->err);
}

bool task_level(const task *t, const dama_variant *variant, const char *name, dama_level *level)
{
    const dama_level *found = dama_setup_level(t->setup, variant, name, t->err);
    if (!found)
        return false;
    *level = *found;
    level->threads = (int)option_number(t->options, FLAG_THREADS, (uint64_t)level->threads);
    level->hash_megabytes =
        (int)option_number(t->options, FLAG_HASH, (uint64_t)level->hash_megabytes);
    options_limits(t->options, &level->limits);
    return true;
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

bool task_each_position(const task *t, const dama_variant *variant, position_handler *handle,
                        const void *context)
{
    const char *fen = t->options->flags[FLAG_FEN].text;
    if (!fen || strcmp(fen, "-") != 0)
        return handle_fen(t, variant, fen, handle, context);

    char *line = NULL;
    size_t capacity = 0, failures = 0;
    for (size_t number = 1; !interrupt_pending(NULL) && getline(&line, &capacity, stdin) >= 0;
         number++) {
        if (line[strspn(line, " \t\r\n")] && !handle_fen(t, variant, line, handle, context)) {
            fprintf(stderr, "dama: standard input, line %zu: %s\n", number, t->err->message);
            failures++;
        }
    }
    free(line);
    return !failures || dama_fail(t->err, "%zu of the positions failed", failures);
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
