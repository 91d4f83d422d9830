/* Reads lines and hands each to its command. */
#include "session.h"

#include "support/array.h"
#include "support/text.h"

static bool init(session *s, const hub_line *line, dama_error *err)
{
    (void)line;
    if (!engine_prepare(s, err))
        return false;
    fputs("ready\n", s->out);
    return true;
}

static bool new_game(session *s, const hub_line *line, dama_error *err)
{
    (void)line;
    engine_discard(s);
    return engine_prepare(s, err);
}

static bool ping(session *s, const hub_line *line, dama_error *err)
{
    (void)line, (void)err;
    fputs("pong\n", s->out);
    return true;
}

static bool quit(session *s, const hub_line *line, dama_error *err)
{
    (void)line, (void)err;
    s->quit = true;
    return true;
}

typedef struct command_spec {
    const char *name;
    command *run; /* NULL if it concerns only a running search */
    bool during_search;
    search_order order;
} command_spec;

static const command_spec *find_command(const char *name)
{
    static const command_spec commands[] = {
        { "hub", declare_parameters },
        { "set-param", set_parameter },
        { "init", init },
        { "new-game", new_game },
        { "pos", set_position },
        { "level", set_limits },
        { "go", go },
        { "ping", ping, true, CARRY_ON },
        { "ponder-hit", NULL, true, START_THE_CLOCK },
        { "stop", NULL, true, STOP_SEARCHING },
        { "quit", quit, true, STOP_SEARCHING },
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    return NULL;
}

/* The protocol has no way to put a quote inside a value. */
static void send_error(const session *s, const char *subject, const char *problem)
{
    dama_text message = text_of("%s: %s", subject, problem);
    for (char *c = message.text; *c; c++)
        if (*c == '"' || *c < ' ' || *c > '~')
            *c = *c == '"' ? '\'' : '?';
    fprintf(s->out, "error message=\"%s\"\n", message.text);
}

static search_order obey(session *s, char *text, bool searching)
{
    hub_line line;
    dama_error err;
    bool good = hub_line_read(text, &line, &err);
    const command_spec *spec = find_command(line.command);
    if (!spec)
        return CARRY_ON;

    if (searching && !spec->during_search)
        good = dama_fail(&err, "a search is running; send stop first");
    else if (!good && spec->run == set_position)
        position_forget(s);
    if (good && (!spec->run || spec->run(s, &line, &err)))
        return spec->order;
    send_error(s, spec->name, err.message);
    return CARRY_ON;
}

search_order session_attend(session *s, bool searching)
{
    char *text = NULL;
    dama_error err;
    switch (channel_receive(&s->input, (wait_limit){ searching ? 0 : HUGE_VAL }, &text, &err)) {
    case ARRIVED:
    case CUT_SHORT: /* a last line with no newline */
        return obey(s, text, searching);
    case OVERSIZED:
        send_error(s, "input",
                   text_of("a line has more than %zu bytes", s->input.framing.longest).text);
        return CARRY_ON;
    case CLOSED:
        s->quit = true;
        return STOP_SEARCHING;
    default:
        return CARRY_ON;
    }
}

void session_close(session *s)
{
    channel_close(&s->input);
    engine_discard(s);
    position_forget(s);
}
