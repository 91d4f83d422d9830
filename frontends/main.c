/* dama: runs a tool, or hands over to a frontend to play. */
#include "common/i18n.h"
#include "common/streams.h"
#include "controller/actions.h"
#include "loader.h"
#include "tools/tool.h"

#include "support/nearest.h"
#include "support/text.h"

#include <errno.h>
#include <locale.h>
#include <unistd.h>

#define EVERYWHERE (FLAG_BIT(CONFIG) | FLAG_BIT(HELP) | FLAG_BIT(VERSION))
#define FOR_PLAY                                                                                  \
    (FLAG_BIT(VARIANT) | FLAG_BIT(RULES) | FLAG_BIT(FEN) | FLAG_BIT(FRONTEND) |                   \
     FLAG_BIT(OPPONENT) | FLAG_BIT(LEVEL) | FLAG_BIT(SIDE) | FLAG_BIT(SEED) | FLAG_BIT(THREADS) | \
     FLAG_BIT(RESUME))
#define FOR_A_FILE                                                                         \
    ((FOR_PLAY & ~(FLAG_BIT(FEN) | FLAG_BIT(RULES) | FLAG_BIT(RESUME))) | FLAG_BIT(GAME) | \
     FLAG_BIT(ENCODING))

static int complain(int status, const dama_error *err)
{
    fflush(stdout);
    fprintf(stderr, "dama: %s\n", err->message);
    return status;
}

static void print_help(const tool *chosen, const protocol *spoken)
{
    if (spoken) {
        printf("Usage: dama %s [FLAGS]\n%s.\n\n", spoken->name, spoken->summary);
        flags_print_help(stdout, (spoken->flags & ~FLAG_BIT(FRONTEND)) | EVERYWHERE);
        if (spoken->initiator_flags)
            printf("\nWith --initiate:\n");
        flags_print_help(stdout, spoken->initiator_flags);
        return;
    }
    if (chosen) {
        printf("Usage: dama %s %s%s[FLAGS]\n%s.\n\n", chosen->name, chosen->arguments,
               *chosen->arguments ? " " : "", chosen->summary);
        flags_print_help(stdout, chosen->flags | EVERYWHERE);
        return;
    }
    printf("Usage: dama [FILE.pdn] [FLAGS]\n"
           "Play draughts against the computer or a friend, or open a saved game.\n\n");
    flags_print_help(stdout, FOR_PLAY | FOR_A_FILE | EVERYWHERE);
    printf("\nTools, each with its own --help:\n");
    for (size_t i = 0; tool_at(i); i++)
        printf("  dama %-13s %s\n", tool_at(i)->name, tool_at(i)->summary);
    for (size_t i = 0; protocol_at(i); i++)
        printf("  dama %-13s %s\n", protocol_at(i)->name, protocol_at(i)->summary);
}

static const tool *find_tool(const char *name, dama_error *err)
{
    nearest search = { .typed = name };
    for (size_t i = 0; tool_at(i); i++) {
        if (strcmp(tool_at(i)->name, name) == 0)
            return tool_at(i);
        nearest_consider(&search, tool_at(i)->name);
    }
    for (size_t i = 0; protocol_at(i); i++)
        nearest_consider(&search, protocol_at(i)->name);
    if (nearest_is_close(&search))
        dama_fail(err, "unknown command '%s'; did you mean '%s'?", name, search.name);
    else
        dama_fail(err, "unknown command '%s'; see dama --help. For a game, use --variant %s", name,
                  name);
    return NULL;
}

static bool check_protocol_usage(const options *o, const protocol *spoken, dama_error *err)
{
    const char *also_named = o->flags[FLAG_FRONTEND].text;
    uint64_t allowed = spoken->flags | EVERYWHERE;
    const char *extra = o->words[protocol_named(o->words[0]) != NULL];
    if (extra)
        return dama_fail(err, "unexpected '%s'; see dama %s --help", extra, spoken->name);
    if (also_named && protocol_named(also_named) != spoken)
        return dama_fail(err, "--frontend %s does not go with dama %s", also_named, spoken->name);
    return options_check(o, allowed | spoken->initiator_flags, spoken->name, err) &&
           (o->flags[FLAG_INITIATE].given ||
            options_check(o, allowed, "a follower; add --initiate", err));
}

/* A command comes before a file of the same name. */
static bool names_a_file(const char *word)
{
    return !protocol_named(word) && !find_tool(word, NULL) &&
           (strpbrk(word, "./") || access(word, F_OK) == 0);
}

static bool check_play_usage(const options *o, const char *file, dama_error *err)
{
    const char *frontend_name = o->flags[FLAG_FRONTEND].text;
    if (o->word_count > 1)
        return dama_fail(err, "unexpected '%s'; one file is opened at a time", o->words[1]);
    if (frontend_name && !frontend_exists(frontend_name, err))
        return false;
    if (file)
        return options_check(o, FOR_A_FILE | EVERYWHERE, "opening a file", err);
    if (o->flags[FLAG_RESUME].given)
        return options_check(o, (FOR_PLAY & ~FLAG_BIT(RULES)) | EVERYWHERE,
                             "a game that is resumed", err);
    return options_check(o, FOR_PLAY | EVERYWHERE, "playing", err);
}

static bool check_usage(const options *o, const tool *chosen, const char *file, dama_error *err)
{
    if (!chosen)
        return check_play_usage(o, file, err);
    if (o->word_count - 1 > chosen->most_words)
        return dama_fail(err, "unexpected '%s'; see dama %s --help",
                         o->words[chosen->most_words + 1], chosen->name);
    if (o->word_count - 1 < chosen->least_words)
        return dama_fail(err, "usage: dama %s %s", chosen->name, chosen->arguments);
    return options_check(o, chosen->flags | EVERYWHERE, chosen->name, err) &&
           (!chosen->check_usage || chosen->check_usage(o, err));
}

static int run_tool(launch *l, const tool *chosen)
{
    dama_error err = { "" };
    json_prepare();
    l->setup = chosen->loads_own_setup ? NULL : load_setup(&l->setup_options, &err);
    if (!l->setup && !chosen->loads_own_setup)
        return complain(EXIT_BAD_INPUT, &err);

    task t = { l->options, l->setup, l->options->flags[FLAG_JSON].given, &err, &l->setup_options };
    if (chosen->run(&t))
        return EXIT_SUCCESS;
    /* One that stopped because its output failed would only say that it was interrupted. */
    return ferror(stdout) ? EXIT_BAD_INPUT : complain(EXIT_BAD_INPUT, &err);
}

static int play(launch *l, const char *name)
{
    dama_error config_error = { "" }, err = { "" };
    if (l->file && access(l->file, R_OK) != 0) {
        dama_fail(&err, "%s: %s", l->file, strerror(errno));
        return complain(EXIT_BAD_INPUT, &err);
    }

    l->setup = load_setup(&l->setup_options, &config_error);
    bool configured = l->setup != NULL;
    if (configured && !name)
        name = dama_setup_default(l->setup, DAMA_DEFAULT_FRONTEND, NULL);

    const frontend *chosen = frontend_load(name, &err);
    if (!configured && !(chosen && chosen->shows_config_errors))
        return complain(EXIT_BAD_INPUT, &config_error);
    if (!chosen)
        return complain(EXIT_BAD_INPUT, &err);
    if (!configured) {
        complain(EXIT_BAD_INPUT, &config_error);
        l->config_error = config_error.message;
        l->setup = dama_setup_load(&(dama_setup_options){ .skip_user_config = true }, &err);
    }
    int status = l->setup ? chosen->run(l) : complain(EXIT_BAD_INPUT, &err);
    l->config_error = NULL;
    return status;
}

static int run(const options *o)
{
    dama_error err = { "" };
    if (o->word_count && strcmp(o->words[0], "help") == 0) {
        print_help(o->word_count > 1 ? find_tool(o->words[1], NULL) : NULL,
                   protocol_named(o->words[1]));
        return EXIT_SUCCESS;
    }

    const char *file = o->word_count && names_a_file(o->words[0]) ? o->words[0] : NULL;
    const char *command = file ? NULL : o->words[0];
    const char *name = command ? command : o->flags[FLAG_FRONTEND].text;
    const protocol *spoken = protocol_named(name);
    const tool *chosen = command && !spoken ? find_tool(name, &err) : NULL;
    if (command && !spoken && !chosen)
        return complain(EXIT_USAGE, &err);
    if (o->flags[FLAG_HELP].given) {
        print_help(chosen, spoken);
        return EXIT_SUCCESS;
    }
    if (o->flags[FLAG_VERSION].given) {
        puts("dama " DAMA_VERSION);
        return EXIT_SUCCESS;
    }
    if (spoken ? !check_protocol_usage(o, spoken, &err) : !check_usage(o, chosen, file, &err))
        return complain(EXIT_USAGE, &err);

    launch l = {
        .options = o,
        .file = file,
        .setup_options = { .configs = o->configs,
                           .frontends = frontend_names(),
                           .actions = action_names() },
    };
    int status = chosen ? run_tool(&l, chosen) : play(&l, name);
    dama_setup_free(l.setup);
    return status;
}

int main(int argc, char **argv)
{
    streams_guard();
    /* Numbers stay in the C locale, since flags and JSON need the decimal point. */
    setlocale(LC_CTYPE, "");
    setlocale(LC_MESSAGES, "");
    bindtextdomain(TEXT_DOMAIN, text_of("%s/frontends/po", dama_shipped_folder().text).text);

    options o;
    dama_error err = { "" };
    int status = options_parse(&o, argc, argv, &err)
                     ? run(&o)
                     : complain(errno == ENOMEM ? EXIT_BAD_INPUT : EXIT_USAGE, &err);
    options_free(&o);
    return streams_finish() ? status : EXIT_BAD_INPUT;
}
