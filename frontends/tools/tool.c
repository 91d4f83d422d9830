#include "tool.h"

#include "support/array.h"
#include "support/names.h"
#include "support/nearest.h"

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
