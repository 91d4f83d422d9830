#include "input.h"

#include "commands.h"

#include "native/interrupt.h"

#include "support/ascii.h"
#include "support/memory.h"
#include "support/strbuf.h"

#include <errno.h>
#include <glib.h>
#include <glob.h>
#include <signal.h>
#include <unistd.h>

enum {
    HISTORY_LINES = 500,
    COMPLETIONS_LISTED = 60
};

static input *input_of(EditLine *editor)
{
    void *in = NULL;
    el_get(editor, EL_CLIENTDATA, &in);
    return in;
}

static const char *give_prompt(EditLine *editor)
{
    return input_of(editor)->prompt;
}

/* The texts in a list, or with a `key` that field of each. Takes over the list. */
static void offer(GPtrArray *words, json_t *list, const char *key)
{
    size_t i = 0;
    const json_t *item = NULL;
    json_array_foreach(list, i, item)
        g_ptr_array_add(words, g_strdup(key ? field_text(item, key) : json_string_value(item)));
    json_decref(list);
}

/* Games and folders. */
static void offer_files(GPtrArray *words, const char *typed)
{
    g_autofree char *prefix = with_home(typed), *pattern = g_strconcat(prefix, "*", NULL);
    glob_t paths;
    if (glob(pattern, GLOB_MARK, NULL, &paths) != 0)
        return;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const char *path = paths.gl_pathv[i], *dot = strrchr(path, '.');
        bool fits = g_str_has_suffix(path, "/") || (dot && ascii_equal(dot, ".pdn"));
        if (fits && g_str_has_prefix(path, prefix))
            g_ptr_array_add(words, g_strconcat(typed, path + strlen(prefix), NULL));
    }
    globfree(&paths);
}

/* Adds what may follow `before` on a line, whether or not it begins as `typed` does. */
static void list_completions(screen *s, const char *before, const char *typed, GPtrArray *words)
{
    static const struct {
        const char *action, *word;
        bool after_new;
    } fixed[] = {
        { "side", "white", true },        { "side", "black", true },      { "side", "both" },
        { "opponent", "computer", true }, { "opponent", "friend", true }, { "new", "standard" },
        { "new", "tournament" },
    };
    const char *action = field_text(command_in(s->bindings, before), "action");
    bool is_new = g_str_equal(action, "new");

    if (!*before && !s->games_listed) {
        offer(words, screen_list(s, "moves", "", "moves"), NULL);
        offer(words, json_incref(s->bindings), "key");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(fixed); i++)
        if (g_str_equal(action, fixed[i].action) || (is_new && fixed[i].after_new))
            g_ptr_array_add(words, g_strdup(fixed[i].word));
    if (is_new || g_str_equal(action, "level"))
        offer(words, screen_list(s, "choices", "", "levels"), "name");
    if (is_new || g_str_equal(action, "rules") || g_str_equal(action, "variant"))
        offer(words, screen_list(s, "choices", "", "variants"), "name");
    if (g_str_equal(action, "open") || g_str_has_prefix(action, "save"))
        offer_files(words, typed);
}

/* Adds to the line what all of `words` have in common, or else lists them. */
static unsigned char complete_with(EditLine *editor, const GPtrArray *words, size_t typed)
{
    g_autofree char *common = g_strdup(words->pdata[0]);
    for (guint i = 1; i < words->len; i++) {
        const char *word = words->pdata[i];
        size_t shared = 0;
        while (word[shared] && word[shared] == common[shared])
            shared++;
        common[shared] = '\0';
    }
    if (strlen(common) > typed) {
        el_insertstr(editor, common + typed);
        return CC_REFRESH;
    }

    putchar('\n');
    for (guint i = 0; i < words->len && i <= COMPLETIONS_LISTED; i++) {
        autofree char *safe = printable(words->pdata[i], ' ');
        printf("%s  ", i < COMPLETIONS_LISTED ? safe : "...");
    }
    putchar('\n');
    return CC_REDISPLAY;
}

static unsigned char on_tab(EditLine *editor, int key)
{
    (void)key;
    const input *in = input_of(editor);
    const LineInfo *line = el_line(editor);
    const char *word = line->cursor;
    while (word > line->buffer && word[-1] != ' ')
        word--;
    g_autofree char *before = g_strchug(g_strndup(line->buffer, (size_t)(word - line->buffer)));
    g_autofree char *typed = g_strndup(word, (size_t)(line->cursor - word));

    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    list_completions(in->screen, before, typed, words);
    for (guint i = words->len; i-- > 0;)
        if (!ascii_starts_with(words->pdata[i], typed))
            g_ptr_array_remove_index(words, i);
    return words->len ? complete_with(editor, words, strlen(typed)) : CC_REFRESH_BEEP;
}

/* It only has to break the read. */
static void on_interrupt(int signal_number)
{
    (void)signal_number;
}

void input_open(input *in, screen *s)
{
    *in = (input){ s };
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return;

    HistEvent event;
    in->editor = allocated(el_init("dama", stdin, stdout, stderr));
    in->history = allocated(history_init());

    history(in->history, &event, H_SETSIZE, HISTORY_LINES);
    history(in->history, &event, H_SETUNIQUE, 1);
    el_set(in->editor, EL_CLIENTDATA, in);
    el_set(in->editor, EL_PROMPT, give_prompt);
    el_set(in->editor, EL_EDITOR, "emacs");
    el_set(in->editor, EL_SIGNAL, 1);
    el_set(in->editor, EL_HIST, history, in->history);
    el_set(in->editor, EL_ADDFN, "dama-complete", "Complete a move or command", on_tab);
    el_set(in->editor, EL_BIND, "^I", "dama-complete", NULL);
    sigaction(SIGINT, &(struct sigaction){ .sa_handler = on_interrupt }, NULL);
    interrupt_hold(true);
}

void input_close(input *in)
{
    if (in->editor) {
        el_end(in->editor);
        history_end(in->history);
    }
    free(in->line);
}

static bool edit_line(input *in)
{
    int length = 0;
    interrupt_take();
    interrupt_hold(false);
    errno = 0;
    const char *typed = el_gets(in->editor, &length);
    bool interrupted = !typed && errno == EINTR;
    interrupt_hold(true);
    if (!typed)
        putchar('\n');

    free(in->line);
    in->line = typed || interrupted ? strf("%s", typed ? typed : "") : NULL;
    return in->line != NULL;
}

static bool read_line(input *in)
{
    if (getline(&in->line, &in->capacity, stdin) >= 0)
        return true;
    if (!feof(stdin))
        in->failure = errno;
    return false;
}

/* Also drops what a pasted or Windows-saved line brings along, such as a byte order mark. */
static const char *trim(char *line)
{
    const char *start = line;
    for (const char *next = line; *next && ascii_next(&next) == ' ';)
        start = next;
    const char *end = start;
    for (const char *next = start; *next;)
        if (ascii_next(&next) != ' ')
            end = next;
    line[end - line] = '\0';
    return start;
}

const char *input_read(input *in, const char *prompt)
{
    in->prompt = prompt;
    if (!(in->editor ? edit_line(in) : read_line(in)))
        return NULL;

    const char *line = trim(in->line);
    HistEvent event;
    if (in->editor && *line)
        history(in->history, &event, H_ENTER, line);
    return line;
}
