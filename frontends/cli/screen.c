#include "screen.h"

#include "native/interrupt.h"
#include "native/printing.h"
#include "shared/text/i18n.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <glib.h>
#include <math.h>

enum {
    MILLISECONDS_BETWEEN_LOOKS = 50, /* for Ctrl-C */
    BAR_WIDTH = 24,
    BEFORE_THE_MOVES = 18 /* columns, in a line of analysis */
};

json_t *request_for(const char *action, const char *argument)
{
    g_autofree char *valid = g_utf8_make_valid(argument, -1);
    return json_pack("{ss ss*}", "action", action, "argument", *valid ? valid : NULL);
}

static const json_t *in_view(const screen *s, const char *key)
{
    return json_object_get(s->client.view, key);
}

const char *key_of(const screen *s, const char *action)
{
    size_t i = 0;
    const json_t *binding = NULL;
    json_array_foreach(s->bindings, i, binding)
        if (field_is(binding, "action", action))
            return field_text(binding, "key");
    return action;
}

static void rub_out(screen *s)
{
    if (s->passing_lines)
        printf("\033[%zuF\033[J", s->passing_lines);
    s->passing_lines = 0;
}

void show_refusal(const screen *s, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    autofree char *clause = printable(reason, ' ');
    printf(s->style.colour ? "\033[1m%s\033[0m%s%s\n" : "%s%s%s\n", _("Refused: "), clause,
           *clause && strchr("?.!", clause[strlen(clause) - 1]) ? "" : ".");
}

static void show_strip(const screen *s, size_t index)
{
    const json_t *strip = json_array_get(in_view(s, "strips"), index);
    bool to_move = field_flag(strip, "to_move");
    printf(to_move && s->style.colour ? " %c \033[1;7m %s \033[0m\n" : " %c %s\n",
           to_move ? '>' : ' ', field_text(strip, "text"));
}

static void show_board(screen *s, const json_t *board)
{
    show_strip(s, 0);
    print_board(board, s->style);
    show_strip(s, 1);
    s->due.board = false;
}

static void show_board_if_due(screen *s)
{
    if (s->due.board)
        show_board(s, in_view(s, "board"));
}

/* The move that led to the position in view, with what the file and the review say of it. */
static void show_place(const screen *s)
{
    const json_t *view = s->client.view, *review = in_view(s, "review");
    puts(field_text(view, "place"));
    if (in_view(s, "comment"))
        print_wrapped("  ", "%s", field_text(view, "comment"));
    FOR_EACH(item, i, view, "alternatives") {
        bool dim = s->style.colour && field_flag(item, "quiet");
        fputs(dim ? "\033[2m" : "", stdout);
        print_wrapped("  ", "%s %zu: %s", key_of(s, "follow"), i + 1, field_text(item, "text"));
        fputs(dim ? "\033[0m" : "", stdout);
    }
    if (field_flag(review, "retrying"))
        puts(field_text(review, "detail"));
    FOR_EACH(item, i, review, "moves")
        if (field_int(item, "ply") == field_int(review, "ply") && !field_flag(view, "variation"))
            print_reviewed_move(item, 0);
}

static void show_exercise(const screen *s)
{
    const json_t *card = in_view(s, "practice"), *status = in_view(s, "status");
    const char *note = field_text(card, "note");
    printf(s->style.colour ? "\033[2m%s%s%s\033[0m\n" : "%s%s%s\n", field_text(card, "title"),
           *note ? " · " : "", note);
    if (s->style.colour)
        fputs(field_is(card, "tone", "right")   ? "\033[1;32m"
              : field_is(card, "tone", "wrong") ? "\033[1;31m"
                                                : "\033[1m",
              stdout);
    if (!field_is(status, "kind", "hint"))
        puts(field_text(status, "title"));
    fputs(s->style.colour ? "\033[0m" : "", stdout);
    if (json_object_get(status, "detail"))
        print_wrapped("", "%s", field_text(status, "detail"));

    g_autoptr(GString) keys = g_string_new("");
    FOR_EACH(button, i, card, "buttons")
        if (!field_is(button, "action", "leave"))
            g_string_append_printf(keys, "%s, ", key_of(s, field_text(button, "action")));
    if (s->has_prompt)
        printf(_("Commands: %s%s.\n"), keys->str, key_of(s, "leave"));
}

void show_review(const screen *s)
{
    print_review(in_view(s, "review"));
    if (field_size(in_view(s, "review"), "moves"))
        print_wrapped("",
                      _("Type '%s 1' to try the first of these again, '%s 1' to see what "
                        "was better, or '%s' to keep the review with the game."),
                      key_of(s, "retry"), key_of(s, "better"), key_of(s, "save"));
}

/* Returns how many lines it took. */
static size_t show_analysis(const screen *s)
{
    const json_t *analysis = in_view(s, "analysis");
    long filled = lround(field_real(analysis, "white") * BAR_WIDTH);
    if (!field_size(analysis, "lines"))
        return 0;

    fputs(s->style.colour ? "   " : "  [", stdout);
    for (long i = 0; i < BAR_WIDTH; i++)
        if (s->style.colour)
            printf("\033[48;5;%dm \033[0m", i < filled ? 253 : 238);
        else
            putchar(i < filled ? 'w' : 'b');
    fputs(s->style.colour ? " " : "] ", stdout);
    printf(_("%s (depth %d)\n"), field_text(analysis, "verdict"), field_int(analysis, "depth"));
    FOR_EACH(line, i, analysis, "lines") {
        printf("   %zu) %-11s ", i + 1, field_text(line, "score"));
        print_moves(field_text(line, "moves"), BEFORE_THE_MOVES);
    }
    return field_size(analysis, "lines") + 1;
}

/* Wrapping is off meanwhile, so that the lines to rub out can be counted. */
static void show_progress(screen *s)
{
    const json_t *review = in_view(s, "review");
    rub_out(s);
    fputs("\033[?7l", stdout);
    if (s->due.analysis)
        s->passing_lines = show_analysis(s);
    if (json_object_get(review, "percent")) {
        printf(_("Reviewing the game: %d%%"), field_int(review, "percent"));
        putchar('\n');
        s->passing_lines++;
    }
    if (json_object_get(in_view(s, "collection"), "percent")) {
        printf("%s ", _("Reading the games…"));
        printf(_("%d%%"), field_int(in_view(s, "collection"), "percent"));
        putchar('\n');
        s->passing_lines++;
    }
    fputs("\033[?7h", stdout);
}

static void show_game(screen *s)
{
    const json_t *view = s->client.view;
    printf(_("%s, %s rules, seed %s.\n"), field_text(view, "title"),
           field_is(view, "rules", "standard") ? _("standard") : _("tournament"),
           field_text(view, "seed"));
    s->due.board = s->has_begun = true;
    s->games_listed = 0;
}

static void show_start(screen *s)
{
    show_game(s);
    if (!s->has_prompt || !field_is(s->client.view, "actions", "move"))
        return;
    autojson *moves = screen_list(s, "moves", "", "moves");
    show_board_if_due(s);
    if (json_array_size(moves))
        printf(_("Type a move such as %s, or '%s' for the commands.\n"),
               json_string_value(json_array_get(moves, json_array_size(moves) / 2)),
               key_of(s, "help"));
    printf(_("Type '%s' to learn the rules, or '%s' for something to solve.\n"),
           key_of(s, "lesson"), key_of(s, "puzzle"));
}

static void show_opened(screen *s)
{
    show_game(s);
    if (field_int(in_view(s, "collection"), "number"))
        puts(field_text(in_view(s, "collection"), "text"));
    if (in_view(s, "practice"))
        return;
    s->due.place = s->due.outcome = true;
    if (s->has_prompt)
        print_wrapped(
            "", _("Type '%s', '%s' and '%s' to go through the game, or '%s' for its mistakes.\n"),
            key_of(s, "first"), key_of(s, "forward"), key_of(s, "back"), key_of(s, "review"));
}

static void show_ending(screen *s, const char *outcome)
{
    bool trying = field_flag(s->client.view, "variation");
    show_board_if_due(s);
    printf("%s%s\n", trying ? _("In this variation: ") : "", outcome);
    s->due.outcome = false;
    if (s->has_prompt && !trying)
        print_wrapped(
            "",
            _("Type '%s' to learn from this game, '%s' for another, '%s' to go back, or '%s'.\n"),
            key_of(s, "review"), key_of(s, "new"), key_of(s, "undo"), key_of(s, "quit"));
}

/* The board goes before what is said of it, which would otherwise scroll out of sight. */
static void show_move(screen *s, const char *text)
{
    s->due.board = true;
    if (!field_flag(s->client.view, "thinking"))
        show_board_if_due(s);
    puts(text);
}

static void show_failure(screen *s, const char *text)
{
    s->failed = !s->has_begun;
    if (s->failed)
        complain("%s", text);
    else
        show_refusal(s, "%s", text);
}

static void show_event(screen *s, const json_t *event)
{
    const char *kind = field_text(event, "kind"), *text = field_text(event, "text");
    rub_out(s);
    if (!s->bindings || g_str_equal(kind, "reloaded")) {
        json_t *bindings = screen_list(s, "bindings", "cli", "bindings");
        json_decref(s->bindings);
        s->bindings = bindings;
    }
    if (g_str_equal(kind, "hint"))
        show_board_if_due(s);
    if (g_str_equal(kind, "shown"))
        show_board(s, json_object_get(event, "board"));

    if (g_str_equal(kind, "started")) {
        show_start(s);
    } else if (g_str_equal(kind, "opened")) {
        show_opened(s);
    } else if (g_str_equal(kind, "moved")) {
        show_move(s, text);
    } else if (g_str_equal(kind, "branched")) {
        printf(_("This is a variation, in which you move for both sides. Type '%s' to end it.\n"),
               key_of(s, "return"));
    } else if (g_str_equal(kind, "jumped") || g_str_equal(kind, "returned")) {
        s->due.board = s->due.outcome = true;
    } else if (g_str_equal(kind, "ended")) {
        show_ending(s, text);
    } else if (g_str_equal(kind, "offer")) {
        printf(_("%s Type '%s' or '%s', or just play on.\n"), text, key_of(s, "accept"),
               key_of(s, "decline"));
    } else if (g_str_equal(kind, "exercise")) {
        s->due.exercise = true;
    } else if (g_str_equal(kind, "reviewed")) {
        show_review(s);
    } else if (g_str_equal(kind, "games")) {
        s->games_listed = field_int(event, "count");
        s->due.games = s->has_begun = true;
    } else if (g_str_equal(kind, "failed")) {
        show_failure(s, text);
    } else if (g_str_equal(kind, "warning") || g_str_equal(kind, "error")) {
        complain("%s", text);
    } else if (*text && !g_str_equal(kind, "note")) { /* the launcher has printed those */
        puts(text);
    }
}

static void show_message(screen *s, const json_t *message)
{
    FOR_EACH(event, i, message, "events")
        show_event(s, event);
    s->due.analysis |= field_flag(in_view(s, "analysis"), "running");
}

json_t *screen_send(screen *s, json_t *request)
{
    bool is_move = field_is(request, "action", "move");
    json_t *reply = client_send(&s->client, request);
    show_message(s, reply);
    if (is_move && field_flag(s->client.view, "refused"))
        show_board(s, in_view(s, "board"));
    return reply;
}

json_t *screen_list(screen *s, const char *query, const char *argument, const char *list)
{
    autojson *reply = screen_send(s, request_for(query, argument));
    return json_incref(json_object_get(json_object_get(reply, "answer"), list));
}

static json_t *send_and_explain(screen *s, json_t *request)
{
    autojson *again = json_copy(request);
    json_t *reply = screen_send(s, request);
    if (json_object_get(reply, "unsaved")) {
        complain("%s", _("this game could not be saved, so here it is to copy:"));
        fputs(field_text(reply, "unsaved"), stderr);
        json_decref(reply);
        field_set(again, "force", json_true());
        reply = screen_send(s, json_incref(again));
    }
    if (!field_flag(reply, "ok"))
        show_refusal(s, "%s", field_text(reply, "error"));

    FOR_EACH(fit, i, reply, "fits")
        printf("  %-14s %s\n", field_text(fit, "name"), field_text(fit, "title"));
    if (field_size(reply, "fits"))
        printf(_("Type '%s NAME' to say which it is.\n"), key_of(s, "variant"));
    return reply;
}

bool screen_act(screen *s, json_t *request)
{
    autojson *reply = send_and_explain(s, request);
    return field_flag(reply, "ok");
}

json_t *screen_ask(screen *s, json_t *request)
{
    autojson *reply = send_and_explain(s, request);
    return json_incref(json_object_get(reply, "answer"));
}

static void show_explorer_if_changed(screen *s)
{
    json_t *explorer = json_object_get(s->client.view, "explorer");
    if (!explorer || json_equal(explorer, s->explorer))
        return;
    json_decref(s->explorer);
    s->explorer = json_incref(explorer);
    FOR_EACH(source, i, explorer, "sources")
        if (field_is(explorer, "source", field_text(source, "name")))
            printf("%s: %s\n", field_text(source, "title"), field_text(explorer, "text"));
    FOR_EACH(move, i, explorer, "moves")
        printf("  %5s  %s\n", field_text(move, "score"), field_text(move, "text"));
    if (s->has_prompt && field_size(explorer, "games"))
        printf(_("Type '%s here' to open one of these games.\n"), key_of(s, "browse"));
}

static void show_position_if_due(screen *s)
{
    show_board_if_due(s);
    if (s->due.place)
        show_place(s);
    if (s->due.outcome && in_view(s, "outcome") && !in_view(s, "practice"))
        puts(field_text(s->client.view, "outcome"));
    if (s->due.exercise && in_view(s, "practice"))
        show_exercise(s);
    s->due.place = s->due.outcome = s->due.exercise = false;
}

/* At a prompt, Ctrl-C here makes the computer answer now. With piped input it ends the program. */
void screen_catch_up(screen *s)
{
    for (bool waited = true; waited;) {
        bool busy = field_flag(s->client.view, "busy");
        bool was_listing = json_object_get(in_view(s, "collection"), "percent") != NULL;
        if (!field_flag(s->client.view, "thinking"))
            show_position_if_due(s);
        fflush(stdout);

        autojson *news = client_receive(&s->client, busy ? MILLISECONDS_BETWEEN_LOOKS : 0);
        show_message(s, news);
        if (s->games_listed && was_listing)
            s->games_listed = field_int(in_view(s, "collection"), "count");
        if (busy && (interrupt_take() || ferror(stdout)))
            screen_act(s, request_for("hurry", ""));
        if (news && s->style.colour && !s->due.board)
            show_progress(s);
        waited = busy || news;
    }

    rub_out(s);
    if (s->due.analysis)
        show_analysis(s);
    s->due.analysis = false;
    show_explorer_if_changed(s);
    if (!s->offered_resume && field_is(in_view(s, "status"), "kind", "resume"))
        print_wrapped("", _("Your last game is unfinished (%s). Type '%s' to go on with it.\n"),
                      field_text(in_view(s, "status"), "detail"), key_of(s, "resume"));
    s->offered_resume = true;
}
