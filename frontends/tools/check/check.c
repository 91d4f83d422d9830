/* dama check-variant. */
#include "checker.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/private/turn.h>

#include <string.h>

/* If the file being worked on failed to load, another of the same name must not pass for it. */
static bool find_variant(checker *c, const char *name)
{
    const char *note = NULL;
    dama_error why;
    autofree char *file = strf("/%s.", name);
    c->variant = dama_setup_variant(c->setup, name, &why);
    for (size_t i = 0; (note = dama_setup_note(c->setup, i)); i++)
        if (strstr(note, "skipped ") == note && strstr(note, file))
            return fault(c, "%s", note);
    if (!c->variant)
        return fault(c, "%s\n  Give a variant's name, and put its file's folder in DAMA_PATH.",
                     why.message);
    report_stage(c, "%s", dama_setup_variant_path(c->setup, c->variant));
    return true;
}

static void check_all(checker *c)
{
    const task *t = c->task;
    c->quick = option_given(t->options, "quick");
    c->random = option_number(t->options, "seed", 0);
    begin_stage(c, "loading");
    dama_setup *setup = load_setup(t->setup_options, &c->fault);
    c->setup = setup;

    if (setup && find_variant(c, t->options->words[1]) && check_description(c) &&
        check_random_games(c) && check_scattered_positions(c) && check_perfts(c))
        survey_by_self_play(c);
    dama_turn_free(&c->turn);
    dama_setup_free(setup);
}

static bool run(const task *t)
{
    return checker_run(t, check_all);
}

static const flag flags[] = {
    { "quick", NULL, "play fewer games" },
    SEED_FLAG,
    JSON_FLAG,
    { 0 },
};

const tool check_variant_tool = {
    "check-variant", "NAME", "Test a variant for faults, and see how it plays",
    flags,           run,    .loads_own_setup = true,
};
