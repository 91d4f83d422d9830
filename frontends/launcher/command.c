#include "command.h"

#include "support/nearest.h"

#include <unistd.h>

#define EVERYWHERE (FLAG_BIT(CONFIG) | FLAG_BIT(HELP) | FLAG_BIT(VERSION))
#define FOR_PLAY                                                                                  \
    (FLAG_BIT(VARIANT) | FLAG_BIT(RULES) | FLAG_BIT(FEN) | FLAG_BIT(FRONTEND) |                   \
     FLAG_BIT(OPPONENT) | FLAG_BIT(LEVEL) | FLAG_BIT(SIDE) | FLAG_BIT(SEED) | FLAG_BIT(THREADS) | \
     FLAG_BIT(RESUME))
#define FOR_A_FILE                                                                         \
    ((FOR_PLAY & ~(FLAG_BIT(FEN) | FLAG_BIT(RULES) | FLAG_BIT(RESUME))) | FLAG_BIT(GAME) | \
     FLAG_BIT(ENCODING))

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
    if (search.name)
        dama_fail(err, "unknown command '%s'; did you mean '%s'?", name, search.name);
    else
        dama_fail(err, "unknown command '%s'; see dama --help. For a game, use --variant NAME",
                  name);
    return NULL;
}

/* A command comes before a file of the same name. */
static bool names_a_file(const char *word)
{
    return !protocol_named(word) && !find_tool(word, NULL) &&
           (strpbrk(word, "./") || access(word, F_OK) == 0);
}

bool command_read(command *c, const options *o, dama_error *err)
{
    const char *const *word = o->words;
    while (*word && strcmp(*word, "help") == 0)
        word++;
    *c = (command){ .wants_help = word != o->words || o->flags[FLAG_HELP].given };

    if (!*word || names_a_file(*word)) {
        c->file = *word;
        c->protocol = protocol_named(o->flags[FLAG_FRONTEND].text);
        return true;
    }
    c->protocol = protocol_named(*word);
    c->tool = c->protocol ? NULL : find_tool(*word, err);
    return c->protocol || c->tool;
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

static bool check_tool_usage(const options *o, const tool *chosen, dama_error *err)
{
    if (o->word_count - 1 > chosen->most_words)
        return dama_fail(err, "unexpected '%s'; see dama %s --help",
                         o->words[chosen->most_words + 1], chosen->name);
    if (o->word_count - 1 < chosen->least_words)
        return dama_fail(err, "usage: dama %s %s", chosen->name, chosen->arguments);
    return options_check(o, chosen->flags | EVERYWHERE, chosen->name, err) &&
           (!chosen->check_usage || chosen->check_usage(o, err));
}

bool command_check(const command *c, const options *o, dama_error *err)
{
    if (c->protocol)
        return check_protocol_usage(o, c->protocol, err);
    return c->tool ? check_tool_usage(o, c->tool, err) : check_play_usage(o, c->file, err);
}

static void print_protocol_help(const protocol *spoken)
{
    printf("Usage: dama %s [FLAGS]\n%s.\n\n", spoken->name, spoken->summary);
    flags_print_help(stdout, (spoken->flags & ~FLAG_BIT(FRONTEND)) | EVERYWHERE);
    if (spoken->initiator_flags)
        printf("\nWith --initiate:\n");
    flags_print_help(stdout, spoken->initiator_flags);
}

static void print_tool_help(const tool *chosen)
{
    printf("Usage: dama %s %s%s[FLAGS]\n%s.\n\n", chosen->name, chosen->arguments,
           *chosen->arguments ? " " : "", chosen->summary);
    flags_print_help(stdout, chosen->flags | EVERYWHERE);
}

static void print_general_help(void)
{
    printf("Usage: dama [FILE.pdn] [FLAGS]\n"
           "Play draughts against the computer or a friend, or open a saved game.\n\n");
    flags_print_help(stdout, FOR_PLAY | FOR_A_FILE | EVERYWHERE);
    printf("\nTools, each with its own --help:\n");
    for (size_t i = 0; tool_at(i); i++)
        printf("  dama %-13s %s\n", tool_at(i)->name, tool_at(i)->summary);
    for (size_t i = 0; protocol_at(i); i++)
        printf("  dama %-13s %s\n", protocol_at(i)->name, protocol_at(i)->summary);
}

void command_print_help(const command *c)
{
    if (c->protocol)
        print_protocol_help(c->protocol);
    else if (c->tool)
        print_tool_help(c->tool);
    else
        print_general_help();
}
