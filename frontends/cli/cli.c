/* The terminal frontend: reads a line, acts on it, and waits for the computer. */
#include "commands.h"
#include "input.h"

#include "native/printing.h"
#include "shared/text/i18n.h"

#include <glib.h>
#include <unistd.h>

enum {
    PAGE = 20 /* games */
};

/* How far the player has come through a list of games. */
typedef struct pager {
    char *sought;
    int shown;
    bool more;
} pager;

static void show_page(screen *s, pager *p)
{
    json_t *request = request_for("list", p->sought);
    field_set(request, "from", json_integer(p->shown));
    field_set(request, "count", json_integer(PAGE));
    autojson *answer = screen_ask(s, request);

    size_t count = field_size(answer, "games");
    FOR_EACH(game, i, answer, "games")
        printf("%4d) %s: %s\n", field_int(game, "number"), field_text(game, "title"),
               field_text(game, "details"));
    p->shown += (int)count;
    p->more = field_flag(answer, "more");
    if (!count)
        puts(_("No game has that in it."));
    if (p->more)
        printf(_("There are %zu games. Type a number, words to look for, or nothing for more.\n"),
               (size_t)s->games_listed);
    else
        puts(_("Type a game's number, words to look for, or nothing to go back."));
}

static void search_games(screen *s, pager *p, const char *sought)
{
    g_free(p->sought);
    *p = (pager){ g_strdup(sought) };
    show_page(s, p);
}

/* Returns false if the line leaves the list instead. */
static bool take_choice(screen *s, pager *p, const char *line)
{
    if (command_in(s->bindings, line) || (!*line && !p->more))
        return false;
    if (!*line)
        show_page(s, p);
    else if (line[strspn(line, "0123456789")])
        search_games(s, p, line);
    else
        screen_act(s, request_for("pick", line));
    return true;
}

static char *prompt_for(const screen *s)
{
    const json_t *view = s->client.view;
    if (s->games_listed || json_object_get(view, "question"))
        return g_strconcat(_("Which"), "> ", NULL);
    const char *side = field_is(view, "turn", "white") ? _("White") : _("Black");
    return g_strconcat(field_flag(view, "variation") ? _("(variation) ") : "",
                       field_is(view, "result", "ongoing") ? side : "", "> ", NULL);
}

/* Nothing runs on while the player is asked for the next line. Returns false at the end. */
static bool take_turn(screen *s, input *in, pager *p)
{
    screen_catch_up(s);
    if (s->due.games)
        search_games(s, p, "");
    s->due.games = false;
    fflush(stdout);

    g_autofree char *prompt = prompt_for(s);
    const char *line = s->failed || ferror(stdout) ? NULL : input_read(in, prompt);
    if (!line)
        return false;
    if (s->games_listed && take_choice(s, p, line))
        return true;
    if (s->games_listed)
        screen_act(s, request_for("view", ""));
    s->games_listed = 0;
    screen_catch_up(s); /* a clock may have run out meanwhile */
    return take_line(s, line);
}

static bool converse(screen *s, input *in)
{
    pager p = { 0 };
    while (take_turn(s, in, &p))
        continue;
    g_free(p.sought);
    screen_act(s, request_for("quit", ""));
    if (in->failure)
        complain("standard input: %s", strerror(in->failure));
    return !s->failed && !in->failure;
}

static int run(dama_session *session)
{
    bool in_person = isatty(STDIN_FILENO);
    screen s = { .client = { session }, .style = style_for_output() };
    input in;
    input_open(&in, &s);
    s.has_prompt = in.editor != NULL;

    /* A script's games would crowd out the player's. */
    autojson *start =
        screen_send(&s, json_pack("{ss sb sb}", "action", "start", "autosave", in_person, "paced",
                                  in_person && isatty(STDOUT_FILENO)));
    if (!field_flag(start, "ok"))
        complain("%s", field_text(start, "error"));
    /* A person has seen a save fail, but a script has only the exit status. */
    bool good =
        field_flag(start, "ok") && converse(&s, &in) && (in_person || !s.client.save_failed);

    input_close(&in);
    json_decref(s.bindings);
    json_decref(s.explorer);
    client_free(&s.client);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}

const dama_frontend dama_frontend_module = { DAMA_FRONTEND_ABI, run };
