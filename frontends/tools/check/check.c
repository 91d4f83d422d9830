#include "check.h"

#include "support/text.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

bool beat(void *log)
{
    ((logbook *)log)->heartbeat++;
    return false;
}

void begin_stage(checker *c, const char *stage)
{
    c->log->stage = text_of("%s", stage);
    c->log->fen.text[0] = '\0';
    c->positions = 0;
    beat(c->log);
}

void note_position(checker *c, const dama_position *position)
{
    /* First without the word, in case it is writing the word that goes wrong. */
    dama_position plain = *position;
    plain.word = 0;
    c->log->fen = dama_fen_write(c->variant, &plain);
    if (position->word)
        c->log->fen = dama_fen_write(c->variant, position);
    beat(c->log);
}

bool fault(checker *c, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(c->log->fault.message, sizeof c->log->fault.message, format, arguments);
    va_end(arguments);
    return false;
}

void report_stage(const checker *c, const char *format, ...)
{
    dama_text detail = { "" };
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&detail, format, arguments);
    va_end(arguments);
    progress_clear(&c->log->line);
    if (c->task->json)
        print_json(
            json_pack("{ss so}", "stage", c->log->stage.text, "detail", json_text(detail.text)));
    else
        printf("%-20s %s\n", c->log->stage.text, detail.text);
    fflush(stdout);
}

/* If the file being worked on failed to load, another of the same name must not pass for it. */
static bool find_variant(checker *c, const char *name)
{
    const char *note = NULL;
    dama_error why;
    c->variant = dama_setup_variant(c->setup, name, &why);
    for (size_t i = 0; (note = dama_setup_note(c->setup, i)); i++)
        if (strstr(note, "skipped ") == note && strstr(note, text_of("/%s.", name).text))
            return fault(c, "%s", note);
    if (!c->variant)
        return fault(c, "%s\n  Give a variant's name, and put its file's folder in DAMA_PATH.",
                     why.message);
    report_stage(c, "%s", dama_setup_variant_path(c->setup, c->variant));
    return true;
}

static bool check_all(const task *t, logbook *log)
{
    checker c = { t, log, .quick = option_given(t->options, "quick"),
                  .random = option_number(t->options, "seed", 0) };
    begin_stage(&c, "loading");
    dama_setup *setup = load_setup(t->setup_options, &log->fault);
    c.setup = setup;

    bool sound = setup && find_variant(&c, t->options->words[1]) && check_description(&c) &&
                 check_random_games(&c) && check_scattered_positions(&c) && check_perfts(&c) &&
                 survey_by_self_play(&c);
    dama_turn_free(&c.turn);
    dama_setup_free(setup);
    return sound;
}

static bool run(const task *t)
{
    return supervise(t, check_all);
}

static const flag flags[] = {
    { "quick", NULL, "play fewer games" },
    SEED_FLAG,
    JSON_FLAG,
    { 0 },
};

const tool check_variant_tool = {
    "check-variant",
    "NAME",
    "Test a variant for faults, and see how it plays",
    flags,
    run,
    .least_words = 1,
    .most_words = 1,
    .loads_own_setup = true,
};
