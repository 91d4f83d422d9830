/* All that a program says to Dama as a Hub engine. There are no settings. */
#include "../checks.h"

#include "hub/session.h"

#include "support/nearest.h"

#include <fcntl.h>

enum {
    LONGEST_LINE = 600 /* so that an input can be longer */
};

/* A program may ask for hours, gigabytes and hundreds of threads, and is then given them. */
static void keep_brief(session *s)
{
    rein_in(&s->strength.level);
    uint64_t most = s->strength.level.limits.nodes, *asked = &s->limits.counts.nodes;
    if (!*asked || *asked > most)
        *asked = most;
}

static void check_answer(const session *s, char *text)
{
    static const char *const answers[] = { "id",   "param", "wait",  "ready", "pong",
                                           "info", "done",  "error", NULL };
    dama_text whole = text_of("%s", text);
    for (const char *c = text; *c; c++)
        REQUIRE(*c >= ' ' && *c <= '~', "%s", whole.text);

    hub_line line;
    dama_error err;
    dama_move move;
    REQUIRE(hub_line_read(text, &line, &err), "%s: %s", whole.text, err.message);
    REQUIRE(index_of(line.command, answers) >= 0, "%s", whole.text);
    if (strcmp(line.command, "error") == 0)
        REQUIRE(line.count == 1, "%s", whole.text);
    if (strcmp(line.command, "done") == 0)
        REQUIRE(hub_move_read(dama_game_turn(s->game), hub_argument(&line, "move"), &move, &err),
                "%s", err.message);
}

static void obey_a_line(session *s)
{
    char *said = NULL;
    size_t size = 0;
    s->out = open_memstream(&said, &size);
    REQUIRE(s->out, "out of memory");
    keep_brief(s);
    session_attend(s, false);
    fclose(s->out);

    for (char *line = said, *end; *line; line = end + 1) {
        end = strchr(line, '\n');
        REQUIRE(end, "%s", line);
        *end = '\0';
        check_answer(s, line);
    }
    free(said);
}

void fuzz_hub(input *in)
{
    options seeded = { &(option){ "seed" }, 1 };
    session s = { fuzz_setup(), &seeded };
    framing marks = HUB_FRAMING;
    marks.longest = LONGEST_LINE;

    dama_error err;
    int file = open(fuzz_file("commands", in->text, in->size).text, O_RDONLY);
    REQUIRE(parameters_start(&s, &err) && channel_open(&s.input, file, file, marks, &err), "%s",
            err.message);
    while (!s.quit)
        obey_a_line(&s);
    if (s.game)
        check_position(s.variant, &dama_game_turn(s.game)->position);
    session_close(&s);
}
