#include "flags.h"

#include "support/names.h"
#include "support/nearest.h"
#include "support/text.h"

#include <dama/engine.h>
#include <dama/private/level.h>

static const flag_spec specs[FLAGS] = {
    [FLAG_VARIANT] = { "variant", TAKES_TEXT, "NAME", "the game; `dama variants` lists them" },
    [FLAG_RULES] = { "rules", TAKES_CHOICE, "RULES", "the draw rules: standard or tournament",
                     .choices = rule_set_names },
    [FLAG_FEN] = { "fen", TAKES_TEXT, "FEN",
                   "the position; for a tool, - reads one from each line of input" },
    [FLAG_OPENINGS] = { "openings", TAKES_TEXT, "FILE", "a FEN or a list of moves on each line",
                        .excludes = FLAG_BIT(FEN) },
    [FLAG_FRONTEND] = { "frontend", TAKES_TEXT, "NAME",
                        "the interface, for a person or a program: cli, gui, hub or dxp" },
    [FLAG_LISTEN] = { "listen", TAKES_TEXT, "ADDRESS",
                      "be the server at [HOST:]PORT (127.0.0.1:27531)" },
    [FLAG_CONNECT] = { "connect", TAKES_TEXT, "ADDRESS", "be the client of [HOST:]PORT",
                       .excludes = FLAG_BIT(LISTEN) },
    [FLAG_INITIATE] = { "initiate", TAKES_NOTHING, "",
                        "ask for the games, instead of accepting them" },
    [FLAG_OPPONENT] = { "opponent", TAKES_CHOICE, "WHO", "computer or friend",
                        .choices = opponent_names },
    [FLAG_LEVEL] = { "level", TAKES_TEXT, "NAME",
                     "how the computer plays; `dama levels` lists them" },
    [FLAG_SIDE] = { "side", TAKES_CHOICE, "SIDE", "your colour: white or black",
                    .choices = side_names },
    [FLAG_DEPTH] = { "depth", TAKES_NUMBER, "N", "how many plies deep", 1, DAMA_MAX_DEPTH },
    [FLAG_NODES] = { "nodes", TAKES_NUMBER, "N", "how many nodes for a search", 1, INT64_MAX },
    [FLAG_TIME] = { "time", TAKES_SECONDS, "SECONDS", "how long for a search" },
    [FLAG_CLOCK] = { "clock", TAKES_CLOCK, "MIN+INC",
                     "minutes a game and seconds a move: 3+2, or in seconds 1s+0.01",
                     .excludes = FLAG_BIT(DEPTH) | FLAG_BIT(NODES) | FLAG_BIT(TIME) },
    [FLAG_MINUTES] = { "minutes", TAKES_NUMBER, "N", "each side's time for a game (1)", 1, 999 },
    [FLAG_PATIENCE] = { "patience", TAKES_SECONDS, "SECONDS",
                        "how late an engine may be before it is taken to have hung" },
    [FLAG_LINES] = { "lines", TAKES_NUMBER, "N", "how many of the best moves to show", 1, 1000 },
    [FLAG_DIVIDE] = { "divide", TAKES_NOTHING, "", "also count after each first move" },
    [FLAG_NO_COUNT] = { "no-count", TAKES_NOTHING, "",
                        "list the last ply's moves instead of counting them" },
    [FLAG_QUICK] = { "quick", TAKES_NOTHING, "", "do a small part of the work" },
    [FLAG_HASH] = { "hash", TAKES_NUMBER, "MB", "the size of the hash table (the level's)", 1,
                    65536 },
    [FLAG_GAMES] = { "games", TAKES_NUMBER, "N",
                     "how many games (100 in a match, 10000 in self-play, 1 in DXP)", 1, 10000000 },
    [FLAG_SPRT] = { "sprt", TAKES_NOTHING, "",
                    "play until it is clear whether the first is stronger" },
    [FLAG_BOUNDS] = { "bounds", TAKES_BOUNDS, "ELO0,ELO1",
                      "--sprt, between these differences (0,10)" },
    [FLAG_JOBS] = { "jobs", TAKES_NUMBER, "N",
                    "how many games at a time (1; to learn, one for each core)", 1,
                    DAMA_MAX_THREADS },
    [FLAG_MAX_PLIES] = { "max-plies", TAKES_NUMBER, "N",
                         "the length at which a game is called a draw (600)", 1, 100000 },
    [FLAG_GAME] = { "game", TAKES_NUMBER, "N", "which of the file's games, counting from 1", 1,
                    INT64_MAX },
    [FLAG_ENCODING] = { "encoding", TAKES_TEXT, "NAME",
                        "the file's code page, if the guess is wrong" },
    [FLAG_RESUME] = { "resume", TAKES_NOTHING, "", "go on with the last unfinished game",
                      .excludes = FLAG_BIT(FEN) },
    [FLAG_PIECES] = { "pieces", TAKES_NUMBER, "N", "every ending of up to so many pieces", 2, 8 },
    [FLAG_MATERIAL] = { "material", TAKES_TEXT, "ENDING", "one ending and those below it: KKvKM",
                        .excludes = FLAG_BIT(PIECES) },
    [FLAG_MEMORY] = { "memory", TAKES_NUMBER, "MB",
                      "the most memory to use (three quarters of the machine's)", 1, 1 << 24 },
    [FLAG_BUDGET] = { "budget", TAKES_DURATION, "TIME",
                      "how long to learn for: 90s, 10m or 2h (10m)" },
    [FLAG_FROM] = { "from", TAKES_TEXT, "FILE", "the weights file to begin with" },
    [FLAG_WIDTH] = { "width", TAKES_NUMBER, "N",
                     "the size of a new network: 128, 256, 384... (256)", 128, 1024,
                     .excludes = FLAG_BIT(FROM) },
    [FLAG_EPOCHS] = { "epochs", TAKES_NUMBER, "N", "how many times to go through the games (4)", 1,
                      10000 },
    [FLAG_LAMBDA] = { "lambda", TAKES_NUMBER, "N",
                      "0 learns from the search's scores, 100 from results (80)", 0, 100 },
    [FLAG_TERMS] = { "terms", TAKES_NOTHING, "", "fit only the named terms, and print them as Lua",
                     .excludes =
                         FLAG_BIT(OUTPUT) | FLAG_BIT(FROM) | FLAG_BIT(WIDTH) | FLAG_BIT(EPOCHS) },
    [FLAG_OUTPUT] = { "output", TAKES_TEXT, "FILE", "the file to write" },
    [FLAG_SEED] = { "seed", TAKES_NUMBER, "N", "repeat the same random choices", 0, UINT64_MAX },
    [FLAG_THREADS] = { "threads", TAKES_NUMBER, "N",
                       "how many threads (1, or the level's; for tables, one for each core)", 1,
                       DAMA_MAX_THREADS },
    [FLAG_CONFIG] = { "config", TAKES_TEXT, "FILE", "a Lua script to run last; may be repeated" },
    [FLAG_JSON] = { "json", TAKES_NOTHING, "", "print one JSON object on each line" },
    [FLAG_HELP] = { "help", TAKES_NOTHING, "", "show this help" },
    [FLAG_VERSION] = { "version", TAKES_NOTHING, "", "show the version" },
};

const flag_spec *flag_spec_of(flag which)
{
    return &specs[which];
}

flag flag_named(const char *word, dama_error *err)
{
    const char *name = word + strspn(word, "-");
    dama_text typed = text_of("%.*s", (int)strcspn(name, "="), name);
    nearest search = { .typed = typed.text };

    if (strcmp(word, "-h") == 0)
        return FLAG_HELP;
    for (flag which = 0; which < FLAGS; which++) {
        if (name == word + 2 && strcmp(specs[which].name, typed.text) == 0)
            return which;
        nearest_consider(&search, specs[which].name);
    }
    dama_fail(err, "unknown flag '%s'%s", word, did_you_mean("--", search.name).text);
    return FLAGS;
}

void flags_print_help(FILE *out, uint64_t mask)
{
    for (int i = 0; i < FLAGS; i++)
        if (mask >> i & 1)
            fprintf(out, "  %-19s %s\n", text_of("--%s %s", specs[i].name, specs[i].argument).text,
                    specs[i].help);
}
