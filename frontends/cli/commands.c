#include "commands.h"

#include "native/language.h"
#include "native/printing.h"
#include "shared/text/i18n.h"

#include "support/nearest.h"

#include <glib.h>

#define DIGITS "0123456789"

enum {
    KEYS_WIDTH = 11
};

/* What is true of a command. */
enum {
    TAKES_WORDS = 1,
    SHOWS_BOARD = 2,
    SHOWS_PLACE = 4
};

/* Returns false if it was refused. */
typedef bool command(screen *s, const char *action, const char *words);

const json_t *command_in(const json_t *bindings, const char *line)
{
    g_autofree char *word = g_strndup(line, strcspn(line, " \t"));
    size_t i = 0;
    const json_t *binding = NULL;
    json_array_foreach(bindings, i, binding)
        if (ascii_equal(field_text(binding, "key"), word))
            return binding;
    return NULL;
}

static const char *command_near(const json_t *bindings, const char *word)
{
    nearest search = { .typed = word };
    for (size_t i = 0; i < json_array_size(bindings); i++)
        nearest_consider(&search, field_text(json_array_get(bindings, i), "key"));
    return search.name;
}

static bool same_meaning(const json_t *a, const json_t *b)
{
    return a == b || (field_is(a, "action", field_text(b, "action")) &&
                      field_is(a, "help", field_text(b, "help")));
}

/* With its synonyms, and so only if it is the first of them. */
static void print_command(const json_t *bindings, const json_t *binding)
{
    g_autoptr(GString) keys = g_string_new("");
    size_t i = 0;
    const json_t *other = NULL;
    json_array_foreach(bindings, i, other) {
        if (!same_meaning(binding, other))
            continue;
        if (!keys->len && other != binding)
            return;
        g_string_append_printf(keys, "%s%s", keys->len ? ", " : "", field_text(other, "key"));
    }
    if (keys->len > KEYS_WIDTH)
        g_string_append_printf(keys, "\n  %*s", KEYS_WIDTH, "");
    printf("  %-*s %s\n", KEYS_WIDTH, keys->str, field_text(binding, "help"));
}

static void print_commands(const json_t *bindings)
{
    print_wrapped("", "%s",
                  _("To move, type the square you start from and the square you land on. You may "
                    "add the stops between them. A square alone shows where that piece can go."));
    for (size_t i = 0; i < json_array_size(bindings); i++)
        print_command(bindings, json_array_get(bindings, i));
}

static bool pass_on(screen *s, const char *action, const char *words)
{
    return screen_act(s, request_for(action, words));
}

static void show_question(const screen *s)
{
    const json_t *question = json_object_get(s->client.view, "question");
    if (question)
        puts(field_text(question, "text"));
    FOR_EACH(option, i, question, "options")
        printf("  %zu) %s\n", i + 1, json_string_value(option));
}

/* Only the session knows a move. But a word with no digit that it refuses was meant as a command.
 */
static void take_move(screen *s, const char *line)
{
    g_autofree char *word = g_strndup(line, strcspn(line, " \t"));
    autojson *reply = screen_send(s, request_for("move", line));
    const char *near = command_near(s->bindings, word);

    if (field_flag(reply, "ok"))
        show_question(s);
    else if (strpbrk(word, DIGITS))
        show_refusal(s, "%s", field_text(reply, "error"));
    else if (near)
        show_refusal(s, _("'%s' is no move or command; did you mean '%s'?"), word, near);
    else
        show_refusal(s, _("'%s' is no move or command; type '%s' for a list"), word,
                     key_of(s, "help"));
}

static bool list_moves(screen *s, const char *action, const char *words)
{
    if (*words) {
        g_autofree char *square = g_strndup(words, strspn(words + 1, DIGITS) + 1);
        return pass_on(s, "move", square);
    }
    autojson *answer = screen_ask(s, request_for(action, ""));
    g_autoptr(GString) list = g_string_new("");
    FOR_EACH(move, i, answer, "moves")
        g_string_append_printf(list, "%s ", json_string_value(move));
    if (list->len)
        print_wrapped("", "%s", list->str);
    return answer != NULL;
}

static void list_history(const json_t *view)
{
    size_t plies = (size_t)field_int(view, "ply");
    if (plies == 0)
        puts(_("No move has been played."));
    for (size_t i = 0; i < plies; i++) {
        const json_t *move = json_array_get(json_object_get(view, "line"), i);
        bool opens = field_flag(move, "opens");
        if (opens || i == 0)
            printf("%3d. %s", field_int(move, "number"), opens ? "" : "...       ");
        printf(opens && i + 1 < plies ? "%-9s " : "%s\n", field_text(move, "move"));
    }
}

static void list_levels(screen *s)
{
    autojson *answer = screen_ask(s, request_for("choices", ""));
    FOR_EACH(level, i, answer, "levels") {
        const char *name = field_text(level, "name");
        printf("%c %-12s %s\n", field_is(s->client.view, "level", name) ? '>' : ' ', name,
               field_text(level, "description"));
    }
    printf(_("Any number from 1 to %zu is a level too.\n"), field_size(answer, "ladder"));
}

static void list_variants(screen *s)
{
    autojson *answer = screen_ask(s, request_for("choices", ""));
    int width = 0;
    FOR_EACH(variant, i, answer, "variants")
        width = MAX(width, (int)strlen(field_text(variant, "name")));
    FOR_EACH(group, i, answer, "groups") {
        printf(s->style.colour ? "\033[1m%s\033[0m\n" : "%s\n", field_text(group, "title"));
        FOR_EACH(variant, j, group, "variants") {
            const char *name = field_text(variant, "name");
            printf("%c %-*s  %s\n", field_is(s->client.view, "variant", name) ? '>' : ' ', width,
                   name, field_text(variant, "title"));
        }
    }
    printf(_("Type '%s NAME' to play one.\n"), key_of(s, "new"));
}

static bool show_progress(screen *s, const char *action, const char *words)
{
    autojson *answer = screen_ask(s, request_for(action, words));
    if (answer)
        print_progress(answer);
    return answer != NULL;
}

static bool change_player(screen *s, const char *action, const char *words)
{
    if (*words)
        return pass_on(s, action, words);
    autojson *answer = screen_ask(s, request_for("progress", ""));
    printf("> %s\n", field_text(answer, "player"));
    FOR_EACH(name, i, answer, "players")
        if (!field_is(answer, "player", json_string_value(name)))
            printf("  %s\n", json_string_value(name));
    return true;
}

/* Those that only show what is known already, unless `fen`, `level` or `variant` is given
 * something. */
static bool show(screen *s, const char *action, const char *words)
{
    if (g_str_equal(action, "help"))
        print_commands(s->bindings);
    else if (*words)
        return pass_on(s, action, words);
    else if (g_str_equal(action, "fen"))
        puts(field_text(s->client.view, "fen"));
    else if (g_str_equal(action, "level"))
        list_levels(s);
    else if (g_str_equal(action, "variant"))
        list_variants(s);
    else if (g_str_equal(action, "history"))
        list_history(s->client.view);
    return true;
}

static bool choose_language(screen *s, G_GNUC_UNUSED const char *action, const char *words)
{
    dama_error err = { "" };
    if (*words && !language_choose(words, &err)) {
        show_refusal(s, "%s", err.message);
        return false;
    }
    for (const language *l = languages(); l->code; l++)
        printf("%c %s  %s\n", g_str_equal(l->code, i18n_language()) ? '>' : ' ', l->code, l->name);
    print_wrapped("", "%s", _("All but English are model-translated."));
    g_clear_pointer(&s->bindings, json_decref);
    s->bindings = screen_list(s, "bindings", "cli", "bindings");
    return true;
}

static bool show_rules(screen *s, const char *action, const char *words)
{
    autojson *answer = screen_ask(s, request_for(action, words));
    if (answer)
        puts(field_text(answer, "title"));
    FOR_EACH(passage, i, answer, "passages") {
        putchar('\n');
        if (json_object_get(passage, "heading"))
            printf(s->style.colour ? "\033[1m%s\033[0m\n" : "%s\n", field_text(passage, "heading"));
        if (json_object_get(passage, "text"))
            print_wrapped("  ", "%s", field_text(passage, "text"));
        if (json_object_get(passage, "board"))
            print_diagram(json_object_get(passage, "board"));
        if (json_object_get(passage, "move"))
            printf("   %s\n", field_text(passage, "move"));
    }
    return answer != NULL;
}

static bool show_notation(screen *s, const char *action, const char *words)
{
    autojson *answer = screen_ask(s, request_for(action, words));
    FOR_EACH(paragraph, i, answer, "paragraphs") {
        bool bold = s->style.colour && field_is(paragraph, "kind", "moves");
        g_autofree char *indent = g_strnfill(4 * (size_t)field_int(paragraph, "depth"), ' ');
        g_autoptr(GString) text = g_string_new("");
        FOR_EACH(run, j, paragraph, "runs")
            g_string_append_printf(text, "%s%s%s", field_flag(run, "joined") ? "" : " ",
                                   field_text(run, "number"), field_text(run, "text"));
        fputs(bold ? "\033[1m" : "", stdout);
        print_wrapped(indent, "%s", text->str);
        fputs(bold ? "\033[0m" : "", stdout);
    }
    return answer != NULL;
}

static bool analyse(screen *s, const char *action, const char *words)
{
    if (!pass_on(s, action, words))
        return false;
    s->due.analysis = json_object_get(s->client.view, "analysis") != NULL;
    if (s->due.analysis)
        printf(_("Analysis is on until you type '%s' again. Scores are in men, for White.\n"),
               key_of(s, action));
    else
        puts(_("Analysis is off."));
    return true;
}

static bool explore(screen *s, const char *action, const char *words)
{
    if (!pass_on(s, action, words))
        return false;
    g_clear_pointer(&s->explorer, json_decref);
    if (!json_object_get(s->client.view, "explorer"))
        puts(_("The explorer is off."));
    return true;
}

static bool review(screen *s, const char *action, const char *words)
{
    if (*words || !json_object_get(json_object_get(s->client.view, "review"), "points"))
        return pass_on(s, action, words);
    show_review(s);
    return true;
}

char *with_home(const char *path)
{
    return g_str_has_prefix(path, "~/") ? g_build_filename(g_get_home_dir(), path + 1, NULL)
                                        : g_strdup(path);
}

/* As a shell would take it, and with the suffix if it has none and names nothing as it is. */
static char *path_of(const char *typed)
{
    size_t length = strlen(typed);
    bool quoted = length > 1 && strchr("'\"", *typed) && typed[length - 1] == *typed;
    g_autofree char *bare = g_strndup(typed + quoted, quoted ? length - 2 : length);
    g_autofree char *path = with_home(bare);

    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    bool needs_suffix = *name && !strchr(name, '.') && !g_file_test(path, G_FILE_TEST_EXISTS);
    return g_strconcat(path, needs_suffix ? ".pdn" : "", NULL);
}

static bool use_file(screen *s, const char *action, const char *words)
{
    g_autofree char *path = path_of(words), *absolute = g_canonicalize_filename(path, NULL);
    /* JSON carries only UTF-8, but a URI any name. */
    g_autofree char *uri = g_filename_to_uri(absolute, NULL, NULL);
    bool opens = g_str_equal(action, "open");
    if (*path || (g_str_equal(action, "save") && json_object_get(s->client.view, "file")))
        return pass_on(s, opens ? "open" : "save", g_utf8_validate(path, -1, NULL) ? path : uri);

    s->client.save_failed |= !opens;
    show_refusal(s, _("name a file, as in '%s game.pdn'"), key_of(s, action));
    return false;
}

/* Any other action is passed on, and takes nothing after it. */
static const struct {
    const char *action;
    int traits;
    command *run;
} commands[] = {
    { "moves", TAKES_WORDS, list_moves },
    { "history", 0, show },
    { "board", SHOWS_BOARD, show },
    { "fen", TAKES_WORDS, show },
    { "level", TAKES_WORDS, show },
    { "progress", TAKES_WORDS, show_progress },
    { "player", TAKES_WORDS, change_player },
    { "help", TAKES_WORDS, show },
    { "language", TAKES_WORDS, choose_language },
    { "rules", TAKES_WORDS, show_rules },
    { "analyse", TAKES_WORDS, analyse },
    { "review", TAKES_WORDS, review },
    { "open", TAKES_WORDS, use_file },
    { "save", TAKES_WORDS, use_file },
    { "save-as", TAKES_WORDS, use_file },
    { "browse", TAKES_WORDS },
    { "explore", TAKES_WORDS, explore },
    { "new", TAKES_WORDS },
    { "lesson", TAKES_WORDS },
    { "puzzle", TAKES_WORDS },
    { "guess", TAKES_WORDS },
    { "tag", TAKES_WORDS },
    { "variant", TAKES_WORDS, show },
    { "flip", SHOWS_BOARD },
    { "swap", SHOWS_BOARD },
    { "side", TAKES_WORDS | SHOWS_BOARD },
    { "opponent", TAKES_WORDS | SHOWS_BOARD },
    { "back", SHOWS_PLACE },
    { "forward", SHOWS_PLACE },
    { "first", SHOWS_PLACE },
    { "last", SHOWS_PLACE },
    { "return", SHOWS_PLACE },
    { "mistake", SHOWS_PLACE },
    { "promote", SHOWS_PLACE },
    { "cut", SHOWS_PLACE },
    { "try", TAKES_WORDS | SHOWS_PLACE },
    { "follow", TAKES_WORDS | SHOWS_PLACE },
    { "retry", TAKES_WORDS | SHOWS_PLACE },
    { "better", TAKES_WORDS | SHOWS_PLACE },
    { "shot", TAKES_WORDS | SHOWS_PLACE },
    { "comment", TAKES_WORDS | SHOWS_PLACE },
    { "reword", TAKES_WORDS | SHOWS_PLACE },
    { "notation", 0, show_notation },
    { "paste", TAKES_WORDS },
    { "mark", TAKES_WORDS | SHOWS_PLACE },
    { 0 },
};

static void call_function(screen *s, const char *key, const char *words)
{
    json_t *request = request_for("call", words);
    field_set(request, "frontend", json_string("cli"));
    field_set(request, "key", json_string(key));
    screen_act(s, request);
}

static bool run_command(screen *s, const json_t *binding, const char *words)
{
    const char *action = field_text(binding, "action"), *key = field_text(binding, "key");
    size_t i = 0;
    while (commands[i].action && !g_str_equal(commands[i].action, action))
        i++;

    if (!*action) {
        call_function(s, key, words);
    } else if (*words && !(commands[i].traits & TAKES_WORDS)) {
        show_refusal(s, _("'%s' takes nothing after it"), key);
    } else if (g_str_equal(action, "quit")) {
        return false;
    } else if ((commands[i].run ? commands[i].run : pass_on)(s, action, words)) {
        s->due.board |= (commands[i].traits & SHOWS_BOARD) != 0;
        s->due.place |= (commands[i].traits & SHOWS_PLACE) != 0;
    }
    return true;
}

bool take_line(screen *s, const char *line)
{
    const json_t *binding = command_in(s->bindings, line);
    const char *rest = line + strcspn(line, " \t");

    if (binding)
        return run_command(s, binding, rest + strspn(rest, " \t"));
    if (ascii_equal(line, "yes") || ascii_equal(line, "y"))
        pass_on(s, "accept", "");
    else if (ascii_equal(line, "no") || ascii_equal(line, "n"))
        pass_on(s, "decline", "");
    else if (*line)
        take_move(s, line);
    return true;
}
