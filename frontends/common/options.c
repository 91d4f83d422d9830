#include "options.h"

#include "support/names.h"
#include "support/nearest.h"
#include "support/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define MOST_SECONDS 1e7
#define MOST_ELO 1000.0

typedef enum flag_kind {
    SWITCH,
    TEXT,
    CHOICE,
    NUMBER,
    SECONDS,
    DURATION,
    CLOCK,
    BOUNDS
} flag_kind;

typedef struct flag_spec {
    const char *name;
    flag_kind kind;
    const char *argument, *help;
    uint64_t least, most;
    const char *const *choices;
    uint64_t excludes; /* the flags that it cannot go with */
} flag_spec;

static const flag_spec specs[FLAGS] = {
    [FLAG_VARIANT] = { "variant", TEXT, "NAME", "the game; `dama variants` lists them" },
    [FLAG_RULES] = { "rules", CHOICE, "RULES", "the draw rules: standard or tournament",
                     .choices = rule_set_names },
    [FLAG_FEN] = { "fen", TEXT, "FEN",
                   "the position; for a tool, - reads one from each line of input" },
    [FLAG_OPENINGS] = { "openings", TEXT, "FILE", "a FEN or a list of moves on each line",
                        .excludes = FLAG_BIT(FEN) },
    [FLAG_FRONTEND] = { "frontend", TEXT, "NAME", "where to play: cli, gui, hub or dxp" },
    [FLAG_LISTEN] = { "listen", TEXT, "ADDRESS", "be the server at [HOST:]PORT (127.0.0.1:27531)" },
    [FLAG_CONNECT] = { "connect", TEXT, "ADDRESS", "be the client of [HOST:]PORT",
                       .excludes = FLAG_BIT(LISTEN) },
    [FLAG_INITIATE] = { "initiate", SWITCH, "", "ask for the games, instead of accepting them" },
    [FLAG_OPPONENT] = { "opponent", CHOICE, "WHO", "computer or friend",
                        .choices = opponent_names },
    [FLAG_LEVEL] = { "level", TEXT, "NAME", "how the computer plays; `dama levels` lists them" },
    [FLAG_SIDE] = { "side", CHOICE, "SIDE", "your colour: white or black", .choices = side_names },
    [FLAG_DEPTH] = { "depth", NUMBER, "N", "how many plies deep", 1, DAMA_MAX_DEPTH },
    [FLAG_NODES] = { "nodes", NUMBER, "N", "how many nodes for a search", 1, INT64_MAX },
    [FLAG_TIME] = { "time", SECONDS, "SECONDS", "how long for a search" },
    [FLAG_CLOCK] = { "clock", CLOCK, "MIN+INC",
                     "minutes a game and seconds a move: 3+2, or in seconds 1s+0.01",
                     .excludes = FLAG_BIT(DEPTH) | FLAG_BIT(NODES) | FLAG_BIT(TIME) },
    [FLAG_MINUTES] = { "minutes", NUMBER, "N", "each side's time for a game (1)", 1, 999 },
    [FLAG_PATIENCE] = { "patience", SECONDS, "SECONDS",
                        "how late an engine may be before it is taken to have hung" },
    [FLAG_LINES] = { "lines", NUMBER, "N", "how many of the best moves to show", 1, 1000 },
    [FLAG_DIVIDE] = { "divide", SWITCH, "", "also count after each first move" },
    [FLAG_NO_COUNT] = { "no-count", SWITCH, "",
                        "list the last ply's moves instead of counting them" },
    [FLAG_QUICK] = { "quick", SWITCH, "", "do a small part of the work" },
    [FLAG_HASH] = { "hash", NUMBER, "MB", "the size of the hash table", 1, 65536 },
    [FLAG_GAMES] = { "games", NUMBER, "N", "how many games (100 in a match)", 1, 10000000 },
    [FLAG_SPRT] = { "sprt", SWITCH, "", "play until it is clear whether the first is stronger" },
    [FLAG_BOUNDS] = { "bounds", BOUNDS, "ELO0,ELO1", "--sprt, between these differences (0,10)" },
    [FLAG_JOBS] = { "jobs", NUMBER, "N", "how many games at a time (1)", 1, DAMA_MAX_THREADS },
    [FLAG_MAX_PLIES] = { "max-plies", NUMBER, "N",
                         "the length at which a game is called a draw (600)", 1, 100000 },
    [FLAG_PDN] = { "pdn", TEXT, "FILE", "write the games to this new file" },
    [FLAG_GAME] = { "game", NUMBER, "N", "which of the file's games, counting from 1", 1,
                    INT64_MAX },
    [FLAG_ENCODING] = { "encoding", TEXT, "NAME", "the file's code page, if the guess is wrong" },
    [FLAG_RESUME] = { "resume", SWITCH, "", "go on with the last unfinished game",
                      .excludes = FLAG_BIT(FEN) },
    [FLAG_PIECES] = { "pieces", NUMBER, "N", "every ending of up to so many pieces", 2, 12 },
    [FLAG_MATERIAL] = { "material", TEXT, "ENDING", "one ending and those below it: KKvKM",
                        .excludes = FLAG_BIT(PIECES) },
    [FLAG_MEMORY] = { "memory", NUMBER, "MB", "the most memory to use", 1, 1 << 24 },
    [FLAG_BUDGET] = { "budget", DURATION, "TIME", "how long to learn for: 90s, 10m or 2h (10m)" },
    [FLAG_FROM] = { "from", TEXT, "FILE", "the weights file to begin with" },
    [FLAG_WIDTH] = { "width", NUMBER, "N", "the size of a new network: 128, 256, 384... (256)", 128,
                     1024, .excludes = FLAG_BIT(FROM) },
    [FLAG_EPOCHS] = { "epochs", NUMBER, "N", "how many times to go through the games (4)", 1,
                      10000 },
    [FLAG_LAMBDA] = { "lambda", NUMBER, "N",
                      "0 learns from the search's scores, 100 from results (80)", 0, 100 },
    [FLAG_TERMS] = { "terms", SWITCH, "", "fit only the named terms, and print them as Lua",
                     .excludes =
                         FLAG_BIT(OUTPUT) | FLAG_BIT(FROM) | FLAG_BIT(WIDTH) | FLAG_BIT(EPOCHS) },
    [FLAG_OUTPUT] = { "output", TEXT, "FILE", "the file to write" },
    [FLAG_SEED] = { "seed", NUMBER, "N", "repeat the same random choices", 0, UINT64_MAX },
    [FLAG_THREADS] = { "threads", NUMBER, "N", "how many threads to work with", 1,
                       DAMA_MAX_THREADS },
    [FLAG_CONFIG] = { "config", TEXT, "FILE", "a Lua script to run last; may be repeated" },
    [FLAG_JSON] = { "json", SWITCH, "", "print one JSON object on each line" },
    [FLAG_HELP] = { "help", SWITCH, "", "show this help" },
    [FLAG_VERSION] = { "version", SWITCH, "", "show the version" },
};

static bool read_number(const flag_spec *spec, flag_value *value, dama_error *err)
{
    char *end = NULL;
    errno = 0;
    value->number = strtoull(value->text, &end, 10);
    if (ascii_is_digit(value->text[0]) && !*end && !errno && value->number >= spec->least &&
        value->number <= spec->most)
        return true;
    return dama_fail(err, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                     spec->name, spec->least, spec->most, value->text);
}

/* A number alone is minutes. */
static bool read_duration(const flag_spec *spec, flag_value *value, dama_error *err)
{
    char *end = NULL;
    value->seconds = strtod(value->text, &end);
    value->seconds *= *end == 's' ? 1 : *end == 'h' ? 3600 : 60;
    end += *end && strchr("smh", *end);
    return (!*end && value->seconds > 0 && value->seconds <= MOST_SECONDS) ||
           dama_fail(err, "--%s takes a time such as 90s, 10m or 2h, not '%s'", spec->name,
                     value->text);
}

static bool read_clock(flag_value *value, dama_error *err)
{
    char *end = NULL;
    double time = strtod(value->text, &end), increment = 0;
    if (*end == 's')
        end++;
    else
        time *= 60;
    if (*end == '+' && ascii_is_digit(end[1]))
        increment = strtod(end + 1, &end);
    value->pair[0] = time;
    value->pair[1] = increment;
    return (!*end && time > 0 && time <= MOST_SECONDS && increment <= MOST_SECONDS) ||
           dama_fail(err, "--clock takes minutes+seconds, such as 3+2, or 1s+0.01, not '%s'",
                     value->text);
}

static bool read_bounds(flag_value *value, dama_error *err)
{
    char *end = NULL;
    double low = strtod(value->text, &end), high = low;
    if (end != value->text && *end == ',' && end[1])
        high = strtod(end + 1, &end);
    value->pair[0] = low;
    value->pair[1] = high;
    return (!*end && low >= -MOST_ELO && low < high && high <= MOST_ELO) ||
           dama_fail(err, "--bounds takes a lower and a higher Elo, such as 0,10, not '%s'",
                     value->text);
}

static bool read_value(const flag_spec *spec, flag_value *value, dama_error *err)
{
    char *end = NULL;
    switch (spec->kind) {
    case NUMBER:
        return read_number(spec, value, err);
    case SECONDS:
        value->seconds = strtod(value->text, &end);
        return (!*end && value->seconds > 0 && value->seconds <= MOST_SECONDS) ||
               dama_fail(err, "--%s takes seconds, such as 0.5, not '%s'", spec->name, value->text);
    case DURATION:
        return read_duration(spec, value, err);
    case CLOCK:
        return read_clock(value, err);
    case BOUNDS:
        return read_bounds(value, err);
    case CHOICE:
        value->number = (uint64_t)index_of(value->text, spec->choices);
        return value->number != UINT64_MAX ||
               dama_fail(err, "--%s takes %s or %s, not '%s'", spec->name, spec->choices[0],
                         spec->choices[1], value->text);
    default:
        return true;
    }
}

static const flag_spec *find_spec(const char *word, dama_error *err)
{
    const char *name = word + strspn(word, "-");
    dama_text typed = text_of("%.*s", (int)strcspn(name, "="), name);
    nearest search = { .typed = typed.text };

    if (strcmp(word, "-h") == 0)
        return &specs[FLAG_HELP];
    for (const flag_spec *spec = specs; spec < specs + FLAGS; spec++) {
        if (name == word + 2 && strcmp(spec->name, typed.text) == 0)
            return spec;
        nearest_consider(&search, spec->name);
    }
    dama_fail(err, "unknown flag '%s'; did you mean '--%s'?", word, search.name);
    return NULL;
}

/* Reads the flag at `*next`, and its value if it takes one. Returns which it was, or FLAGS. */
static flag read_flag(options *o, char ***next, dama_error *err)
{
    const char *word = *(*next)++, *attached = strchr(word, '=');
    const flag_spec *spec = find_spec(word, err);
    if (!spec)
        return FLAGS;

    flag_value *value = &o->flags[spec - specs];
    value->given = true;
    value->text = attached ? attached + 1 : spec->kind != SWITCH && **next ? *(*next)++ : NULL;
    bool good = false;
    if (spec->kind == SWITCH)
        good = !attached || dama_fail(err, "--%s takes no value", spec->name);
    else if (!value->text)
        dama_fail(err, "--%s needs a value: --%s %s", spec->name, spec->name, spec->argument);
    else
        good = read_value(spec, value, err);
    return good ? (flag)(spec - specs) : FLAGS;
}

bool options_parse(options *o, int argc, char **argv, dama_error *err)
{
    *o = (options){ .words = calloc((size_t)argc + 1, sizeof(char *)),
                    .configs = calloc((size_t)argc + 1, sizeof(char *)) };
    if (!o->words || !o->configs)
        return dama_fail(err, "out of memory");

    size_t configs = 0;
    bool only_words = false;
    for (char **next = argv + (argc > 0); *next;) {
        if (!only_words && strcmp(*next, "--") == 0) {
            only_words = true;
            next++;
        } else if (only_words || (*next)[0] != '-' || !(*next)[1]) {
            o->words[o->word_count++] = *next++;
        } else {
            flag read = read_flag(o, &next, err);
            if (read == FLAGS)
                return false;
            if (read == FLAG_CONFIG)
                o->configs[configs++] = o->flags[FLAG_CONFIG].text;
        }
    }
    return true;
}

void options_free(options *o)
{
    free(o->words);
    free(o->configs);
}

bool options_check(const options *o, uint64_t allowed, const char *command, dama_error *err)
{
    for (int i = 0; i < FLAGS; i++)
        if (o->flags[i].given && !(allowed >> i & 1))
            return dama_fail(err, "--%s does not apply to %s", specs[i].name, command);
    for (int i = 0; i < FLAGS; i++)
        for (int j = 0; o->flags[i].given && j < FLAGS; j++)
            if (o->flags[j].given && specs[i].excludes >> j & 1)
                return dama_fail(err, "--%s does not go with --%s", specs[i].name, specs[j].name);
    return true;
}

void options_print_help(FILE *out, uint64_t allowed)
{
    for (int i = 0; i < FLAGS; i++)
        if (allowed >> i & 1)
            fprintf(out, "  %-19s %s\n", text_of("--%s %s", specs[i].name, specs[i].argument).text,
                    specs[i].help);
}

uint64_t options_seed(const options *o)
{
    struct timespec now = { 0 };
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t fresh =
        dama_hash_mix((uint64_t)now.tv_sec << 32 | (uint64_t)getpid(), (uint64_t)now.tv_nsec);
    /* Short enough to type back in. */
    return option_number(o, FLAG_SEED, fresh % 1000000000);
}

void options_limits(const options *o, dama_limits *limits)
{
    const flag_value *flags = o->flags;
    if (flags[FLAG_DEPTH].given || flags[FLAG_NODES].given || flags[FLAG_TIME].given)
        *limits = (dama_limits){ (int)flags[FLAG_DEPTH].number, flags[FLAG_NODES].number,
                                 flags[FLAG_TIME].seconds };
}
