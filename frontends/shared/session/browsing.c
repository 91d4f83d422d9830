#include "browsing.h"

#include "filing.h"
#include "practising.h"
#include "remote.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/memory.h"

#include <dama/private/books.h>

#include <string.h>

static game_list *file_list(session *s)
{
    return &s->library.lists[GAMES_OF_FILE];
}

static void show(session *s, selection chosen, size_t count)
{
    json_t *event = announce(s, "games", NULL);
    s->library.shown = chosen;
    field_set(event, "count", json_integer((json_int_t)count));
    field_set(event, "title",
              text_value(chosen.list == file_list(s) ? s->library.path : _("My Games")));
}

void browsing_hear(session *s, game_source source, list_report *report)
{
    game_list *list = &s->library.lists[source];
    bool awaited = s->filing.running && s->filing.awaits == list;
    library_hear(&s->library, source, report);
    size_t count = list->games.count;
    if (awaited) {
        s->filing.running = false;
        if (count)
            show(s, (selection){ list }, count);
        else
            announce(s, "failed", report->error ? report->error : _("no game has been kept yet"));
    }
    if (count && report->error)
        announce(s, "warning", report->error);
}

static void load_own(session *s)
{
    s->explorer.knows_own = true;
    library_load(&s->library, &s->host, s->setup, &(list_request){ GAMES_OF_PLAYER });
}

static bool games(session *s, UNUSED const request *r)
{
    s->filing = (filing){ true, .awaits = &s->library.lists[GAMES_OF_PLAYER] };
    load_own(s);
    return true;
}

static bool browse(session *s, const request *r)
{
    const explorer *e = &s->explorer;
    int here = field_int(e->view, "count");
    if (!*r->argument && file_list(s)->games.count)
        show(s, (selection){ file_list(s) }, file_list(s)->games.count);
    else if (!*r->argument)
        return dama_fail(r->err, "no file of games is open");
    else if (strcmp(r->argument, "here") != 0)
        return dama_fail(r->err, "'%s' takes 'here' or nothing", r->action);
    else if (here)
        show(s, (selection){ &s->library.lists[e->source], true, e->position }, (size_t)here);
    else
        return dama_fail(r->err, "the explorer shows no games");
    return true;
}

static bool may_browse(const session *s, dama_error *err)
{
    return (s->library.lists[GAMES_OF_FILE].games.count || field_int(s->explorer.view, "count") ||
            dama_fail(err, "no file of games is open")) &&
           filing_is_idle(s, err);
}

static bool list(session *s, const request *r)
{
    const selection *shown = &s->library.shown;
    int from = field_int(r->fields, "from"), count = field_int(r->fields, "count");
    autofree char *words = s->host.fold(r->argument);
    game_filter filter = { from > 0 ? (size_t)from : 0, count > 0 ? (size_t)count : SIZE_MAX,
                           shown->by_position ? &shown->position : NULL, words };
    json_t *answer =
        collection_list(shown->list ? &shown->list->games : &(collection){ 0 }, &filter);
    FOR_EACH(game, i, answer, "games")
        if (shown->list == file_list(s) && (size_t)field_int(game, "number") == s->library.current)
            field_set(game, "current", json_true());
    field_set(r->reply, "answer", answer);
    return true;
}

static bool open_listed(session *s, selection among, size_t number, dama_error *err)
{
    if (!among.list)
        return dama_fail(err, "no games have been listed");
    const collection *c = &among.list->games;
    if (number < 1 || number > c->count)
        return among.list->loading
                   ? dama_fail(err, "a file is being read or written")
                   : dama_fail(err, "there is no game %zu; the last is %zu", number, c->count);
    filing_open_listed(s, among, number);
    return true;
}

static bool pick(session *s, const request *r)
{
    return open_listed(s, s->library.shown, strtoul(r->argument, NULL, 10), r->err);
}

/* The nearest game of the file that can be opened, going from the one on the board; or 0. */
static size_t neighbour(const session *s, bool later)
{
    const collection *c = &s->library.lists[GAMES_OF_FILE].games;
    size_t number = s->library.current;
    while (number && (number = later ? number + 1 : number - 1) && number <= c->count)
        if (c->games[number - 1].positions)
            return number;
    return 0;
}

static bool has_neighbour(const session *s, bool later, dama_error *err)
{
    if (!s->library.current)
        return dama_fail(err, "this game is not from a file of several");
    return (neighbour(s, later) ||
            dama_fail(err, "%s",
                      later ? _("this is the last game") : _("this is the first game"))) &&
           filing_is_idle(s, err);
}

static bool has_next(const session *s, dama_error *err)
{
    return has_neighbour(s, true, err);
}

static bool has_previous(const session *s, dama_error *err)
{
    return has_neighbour(s, false, err);
}

static bool step(session *s, const request *r)
{
    size_t number = neighbour(s, strcmp(r->action, "next") == 0);
    return open_listed(s, (selection){ file_list(s) }, number, r->err);
}

static bool explore(session *s, const request *r)
{
    explorer *e = &s->explorer;
    if (*r->argument ? strcmp(r->argument, "off") == 0 : e->on) {
        explorer_close(e);
        return true;
    }
    e->knows_own = false;
    bool lacks_games = !*r->argument && e->source == EXPLORE_COLLECTION && !s->library.path;
    bool has_book = dama_setup_book(s->setup, s->choices.variant) != NULL;
    return explorer_open(e, !lacks_games ? r->argument : has_book ? "book" : "own", r->err);
}

static bool may_visit(const session *s, dama_error *err)
{
    return (field_int(s->explorer.view, "count") ||
            dama_fail(err, "the explorer shows no games")) &&
           filing_is_idle(s, err);
}

static bool visit(session *s, const request *r)
{
    const explorer *e = &s->explorer;
    return open_listed(s, (selection){ &s->library.lists[e->source], true, e->position },
                       strtoul(r->argument, NULL, 10), r->err);
}

void browsing_carry_on(session *s)
{
    explorer *e = &s->explorer;
    if (e->on && (remote_override(s, "explore") || practice_override(s, &(action){ "explore" })))
        explorer_close(e);
    if (e->on && e->source == EXPLORE_OWN && !e->knows_own && !s->filing.running)
        load_own(s);
    if (e->on)
        explorer_follow(e, &s->library, s->setup, cursor_turn(&s->cursor));
}

const action *browsing_actions(void)
{
    static const action actions[] = {
        { "games", games, filing_is_idle },
        { "browse", browse, may_browse },
        { "list", list, .kind = ASKS },
        { "pick", pick, filing_is_idle, LEAVES },
        { "next", step, has_next, LEAVES },
        { "previous", step, has_previous, LEAVES },
        { "explore", explore },
        { "visit", visit, may_visit, LEAVES },
        { NULL },
    };
    return actions;
}
