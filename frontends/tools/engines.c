/* dama hub, dama dxp and dama web, whose work is done by modules. */
#include "tool.h"

#include "native/modules.h"

static bool run(const task *t)
{
    const char *name = t->options->words[0];
    const protocol *spoken = protocol_load(name, t->err);
    if (!spoken)
        return dama_fail(t->err, "cannot start the %s frontend: %s", name, t->err->message);
    return spoken->run(t->setup, t->variant, t->options, t->err);
}

static const flag hub_flags[] = {
    VARIANT_FLAG,
    RULES_FLAG("tournament"),
    { "level", "NAME", "how to play (the level that gives hints)" },
    { "book", NULL, "let the level use its opening book", .needs = "level" },
    HASH_FLAG,
    SEED_FLAG,
    THREADS_FLAG,
    { 0 },
};

const tool hub_tool = {
    "hub",     "",  "Be a Hub 2 engine on standard input and output",
    hub_flags, run, .is_frontend = true,
};

static const flag dxp_flags[] = {
    VARIANT_FLAG,
    RULES_FLAG("tournament"),
    { "listen", "ADDRESS", "be the server at [HOST:]PORT (127.0.0.1:27531)" },
    { "connect", "ADDRESS", "be the client of [HOST:]PORT", .excludes = { "listen" } },
    { "level", "NAME", "how to play (the level that gives hints)" },
    { "book", NULL, "let the level use its opening book", .needs = "level" },
    SEARCH_FLAGS,
    { "max-plies", "N", "the length at which to end a game (600)", TAKES_NUMBER, 1, 100000 },
    { "initiate", NULL, "ask for the games, instead of accepting them" },
    { "fen", "FEN", "the position to start from", .needs = "initiate" },
    { "side", "SIDE", "Dama's colour in the first game (white)", TAKES_CHOICE,
      .choices = side_names, .needs = "initiate" },
    { "minutes", "N", "each side's time for a game (1)", TAKES_NUMBER, 1, 999,
      .needs = "initiate" },
    { "games", "N", "how many games (1)", TAKES_NUMBER, 1, 10000000, .needs = "initiate" },
    { 0 },
};

const tool dxp_tool = {
    "dxp", "", "Be a DXP engine over TCP", dxp_flags, run, .is_frontend = true,
};

static const flag web_flags[] = {
    { "listen", "ADDRESS", "serve at [HOST:]PORT (127.0.0.1:27532); port 0 picks a free one" },
    { "host", "NAME", "answer to this host name too, as behind a proxy" },
    { "no-open", NULL, "do not open the browser" },
    VARIANT_FLAG,
    RULES_FLAG("standard"),
    { "fen", "FEN", "the position to start from" },
    { "opponent", "WHO", "computer or friend", TAKES_CHOICE, .choices = opponent_names },
    { "level", "NAME", "how the computer plays; `dama levels` lists them" },
    { "side", "SIDE", "your colour: white or black", TAKES_CHOICE, .choices = side_names },
    SEED_FLAG,
    { 0 },
};

const tool web_tool = {
    "web",     "",  "Play in a browser, here or with a friend elsewhere",
    web_flags, run, .is_frontend = true,
};
