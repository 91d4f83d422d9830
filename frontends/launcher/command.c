#include "command.h"

#include "play.h"

#include "shared/text/i18n.h"

#include "support/memory.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <glib.h>

extern const tool variants_tool, progress_tool, levels_tool, weights_tool, bindings_tool,
    moves_tool, perft_tool, analyse_tool, match_tool, pdn_tool, review_tool, puzzles_tool,
    diagram_tool, learn_tool, selfplay_tool, tune_tool, script_tool, train_tool, tablebase_tool,
    book_tool, check_variant_tool, bench_tool, hub_tool, dxp_tool, web_tool;

/* In the order of the help. */
static const tool *const tools[] = {
    &web_tool,      &progress_tool,      &variants_tool, &levels_tool,  &weights_tool,
    &bindings_tool, &moves_tool,         &perft_tool,    &analyse_tool, &match_tool,
    &tune_tool,     &script_tool,        &pdn_tool,      &review_tool,  &puzzles_tool,
    &diagram_tool,  &learn_tool,         &selfplay_tool, &train_tool,   &tablebase_tool,
    &book_tool,     &check_variant_tool, &bench_tool,    &hub_tool,     &dxp_tool,
    NULL,
};

static const flag general_flags[] = {
    { "config", "FILE", "a Lua script to run last; may be repeated" },
    { "language", "CODE", "en, fr, nl, pt, ru or tr" },
    { "help", NULL, "show this help" },
    { "version", NULL, "show the version" },
    { 0 },
};

static const flag *flag_in(const flag *table, nearest *search)
{
    for (; table->name; table++) {
        if (strcmp(table->name, search->typed) == 0)
            return table;
        nearest_consider(search, table->name);
    }
    return NULL;
}

/* The flag of any command that a word such as "--depth" or "--depth=3" names. */
static const flag *find_flag(const char *word, dama_error *err)
{
    word = strcmp(word, "-h") == 0 ? "--help" : word;
    size_t dashes = strspn(word, "-");
    g_autofree char *name = g_strndup(word + dashes, strcspn(word + dashes, "="));
    nearest search = { .typed = name };

    const flag *found = flag_in(general_flags, &search);
    found = found ? found : flag_in(play_flags, &search);
    for (const tool *const *each = tools; *each && !found; each++)
        found = flag_in((*each)->flags, &search);
    if (found && dashes == 2)
        return found;

    if (found || search.name)
        dama_fail(err, "unknown flag '%s'; did you mean '--%s'?", word, found ? name : search.name);
    else
        dama_fail(err, "unknown flag '%s'; see dama --help", word);
    return NULL;
}

/* Takes the flag at `*next`, and its value if it has one. */
static bool take_flag(command *c, char ***next, dama_error *err)
{
    const char *word = *(*next)++, *attached = strchr(word, '=');
    const flag *f = find_flag(word, err);
    if (!f)
        return false;
    if (attached && !f->argument)
        return dama_fail(err, "--%s takes no value", f->name);
    if (!attached && f->argument && !**next)
        return dama_fail(err, "--%s needs a value: --%s %s", f->name, f->name, f->argument);

    const char *text = attached ? attached + 1 : f->argument ? *(*next)++ : NULL;
    if (strcmp(f->name, "config") == 0)
        c->options.configs[c->config_count++] = text;
    else
        c->options.given[c->options.count++] = (option){ f->name, text };
    return true;
}

static const tool *find_tool(const char *name, dama_error *err)
{
    nearest search = { .typed = name };
    for (const tool *const *each = tools; *each; each++) {
        if (strcmp((*each)->name, name) == 0)
            return *each;
        nearest_consider(&search, (*each)->name);
    }
    if (search.name)
        dama_fail(err, "unknown command '%s'; did you mean '%s'?", name, search.name);
    else
        dama_fail(err, "unknown command '%s'; see dama --help. For a game, use --variant NAME",
                  name);
    return NULL;
}

/* A command comes before a file of the same name, and `--frontend hub` is `dama hub`. */
static bool choose_tool(command *c, dama_error *err)
{
    options *o = &c->options;
    const char *word = o->words[0], *frontend = option_text(o, "frontend");
    c->tool = word ? find_tool(word, err) : NULL;
    if (c->tool || (word && !strpbrk(word, "./") && !g_file_test(word, G_FILE_TEST_EXISTS)))
        return c->tool != NULL;

    const tool *named = frontend ? find_tool(frontend, NULL) : NULL;
    if (named && named->is_frontend) {
        c->tool = named;
        memmove(o->words + 1, o->words, o->word_count++ * sizeof *o->words);
        o->words[0] = named->name;
    }
    return true;
}

bool command_read(command *c, int argc, char **argv, dama_error *err)
{
    *c = (command){
        .options = { g_new0(option, argc), .words = g_new0(const char *, argc + 1),
                     .configs = g_new0(const char *, argc + 1) },
    };
    bool only_words = false;
    for (char **next = argv + (argc > 0); *next;) {
        if (!only_words && strcmp(*next, "--") == 0) {
            only_words = true;
            next++;
        } else if (!c->options.word_count && strcmp(*next, "help") == 0) {
            c->options.given[c->options.count++] = (option){ *next++ };
        } else if (only_words || (*next)[0] != '-' || !(*next)[1]) {
            c->options.words[c->options.word_count++] = *next++;
        } else if (!take_flag(c, &next, err)) {
            return false;
        }
    }
    return choose_tool(c, err);
}

void command_free(command *c)
{
    g_free(c->options.given);
    g_free(c->options.words);
    g_free(c->options.configs);
}

static bool check_flag(const command *c, option *given, dama_error *err)
{
    const options *o = &c->options;
    const char *name = c->tool ? c->tool->name : "playing";
    if (flag_in(general_flags, &(nearest){ given->name }))
        return true;
    if (c->tool && c->tool->is_frontend && strcmp(given->name, "frontend") == 0)
        return strcmp(given->text, name) == 0 ||
               dama_fail(err, "--frontend %s does not go with dama %s", given->text, name);

    const flag *f = flag_in(c->tool ? c->tool->flags : play_flags, &(nearest){ given->name });
    if (!f)
        return dama_fail(err, "--%s does not apply to %s", given->name, name);
    if (f->only_for && !strstr(f->only_for, o->words[1]))
        return dama_fail(err, "--%s does not apply to %s %s", f->name, name, o->words[1]);
    if (f->needs && !option_given(o, f->needs))
        return dama_fail(err, "--%s does not apply here; add --%s", f->name, f->needs);
    for (size_t i = 0; i < G_N_ELEMENTS(f->excludes) && f->excludes[i]; i++)
        if (option_given(o, f->excludes[i]))
            return dama_fail(err, "--%s does not go with --%s", f->name, f->excludes[i]);
    return option_read(given, f, err);
}

/* A tool's `arguments` say what words it takes, as in "check|convert FILE..." or "[FILE...]". */
static bool check_words(const tool *t, const options *o, dama_error *err)
{
    g_auto(GStrv) wanted = g_strsplit(*t->arguments == '-' ? "" : t->arguments, " ", 0);
    size_t count = 1 + g_strv_length(wanted);
    if (o->word_count > count && !strstr(t->arguments, "..."))
        return dama_fail(err, "unexpected '%s'; see dama %s --help", o->words[count], t->name);
    if (o->word_count < count - (strchr(t->arguments, '[') != NULL))
        return dama_fail(err, "usage: dama %s %s", t->name, t->arguments);
    if (!strchr(t->arguments, '|'))
        return true;
    g_auto(GStrv) choices = g_strsplit(wanted[0], "|", 0);
    g_autofree char *all = g_strjoinv(", ", choices);
    const char *last = strrchr(all, ',');
    return g_strv_contains((const char *const *)choices, o->words[1]) ||
           dama_fail(err, "unknown command '%s %s'; it is %.*s or%s", t->name, o->words[1],
                     (int)(last - all), all, last + 1);
}

bool command_check(command *c, dama_error *err)
{
    const options *o = &c->options;
    const tool *t = c->tool;
    if (t && !check_words(t, o, err))
        return false;
    for (size_t i = 0; i < o->count; i++)
        if (!check_flag(c, &o->given[i], err))
            return false;
    return t ? !t->check_usage || t->check_usage(o, err) : play_check_usage(o, err);
}

static void print_flags(const flag *f)
{
    for (; f->name; f++) {
        autofree char *usage = strf("--%s %s", f->name, f->argument ? f->argument : "");
        printf("  %-19s ", usage);
        if (f->needs)
            printf("with --%s: ", f->needs);
        if (f->only_for)
            printf("to %s: ", f->only_for);
        puts(_(f->help));
    }
}

void command_print_help(const command *c)
{
    const tool *t = c->tool;
    if (t)
        printf("Usage: dama %s %s%s[FLAGS]\n%s.\n\n", t->name, t->arguments,
               *t->arguments ? " " : "", t->summary);
    else
        fputs(_("Usage: dama [FILE.pdn] [FLAGS]\n"
                "Play draughts against the computer or a friend, or open a saved game.\n\n"),
              stdout);
    print_flags(t ? t->flags : play_flags);
    print_flags(general_flags);
    if (t)
        return;
    printf("\n%s\n", _("Tools, each with its own --help:"));
    for (const tool *const *each = tools; *each; each++)
        printf("  dama %-13s %s\n", (*each)->name, _((*each)->summary));
}
