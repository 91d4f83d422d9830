/* All that a program says to Dama as a Hub engine. There are no settings. */
#include "../checks.h"

#include "hub/engine.h"

#include "support/nearest.h"

#include <fcntl.h>

enum {
    LONGEST_LINE = 600 /* so that an input can be longer */
};

/* A program may ask for hours, gigabytes and hundreds of threads, and is then given them. */
static void keep_brief(hub_engine *e)
{
    rein_in(&e->strength.level);
    uint64_t most = e->strength.level.limits.nodes, *asked = &e->limits.counts.nodes;
    if (!*asked || *asked > most)
        *asked = most;
}

static void check_answer(const hub_engine *e, char *text)
{
    static const char *const answers[] = { "id",   "param", "wait",  "ready", "pong",
                                           "info", "done",  "error", NULL };
    g_autofree char *whole = g_strdup(text);
    for (const char *c = text; *c; c++)
        REQUIRE(*c >= ' ' && *c <= '~', "%s", whole);

    hub_line line;
    dama_error err;
    dama_move move;
    REQUIRE(hub_line_read(text, &line, &err), "%s: %s", whole, err.message);
    REQUIRE(index_of(line.command, answers) >= 0, "%s", whole);
    if (strcmp(line.command, "error") == 0)
        REQUIRE(line.count == 1, "%s", whole);
    if (strcmp(line.command, "done") == 0)
        REQUIRE(hub_move_read(dama_game_turn(e->game), hub_argument(&line, "move"), &move, &err),
                "%s", err.message);
}

static void obey_a_line(hub_engine *e)
{
    char *said = NULL;
    size_t size = 0;
    e->out = open_memstream(&said, &size);
    REQUIRE(e->out, "out of memory");
    keep_brief(e);
    hub_engine_attend(e);
    fclose(e->out);

    for (char *line = said, *end; *line; line = end + 1) {
        end = strchr(line, '\n');
        REQUIRE(end, "%s", line);
        *end = '\0';
        check_answer(e, line);
    }
    free(said);
}

void fuzz_hub(input *in)
{
    options seeded = { &(option){ "seed" }, 1 };
    framing marks = HUB_FRAMING;
    marks.longest = LONGEST_LINE;

    dama_error err;
    int file = open(fuzz_file("commands", in->text, in->size).text, O_RDONLY);
    hub_engine e = { .input = channel_open(file, file, marks),
                     fuzz_setup(),
                     dama_setup_variant(fuzz_setup(), NULL, NULL) };
    REQUIRE(hub_engine_start(&e, &seeded, &err), "%s", err.message);
    while (!e.quit)
        obey_a_line(&e);
    if (e.game)
        check_position(e.variant, &dama_game_turn(e.game)->position);
    hub_engine_close(&e);
}
