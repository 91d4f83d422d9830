#include "input.h"

#include "native/interrupt.h"

#include "support/ascii.h"
#include "support/memory.h"
#include "support/strbuf.h"

#include <errno.h>
#include <histedit.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    HISTORY_LINES = 500,
    COMPLETIONS_LISTED = 60
};

struct input {
    EditLine *editor; /* NULL without a terminal */
    History *history;
    input_completer *complete;
    void *context;
    char *prompt, *line;
    size_t capacity;
    int failure;
};

static input *input_of(EditLine *editor)
{
    void *in = NULL;
    el_get(editor, EL_CLIENTDATA, &in);
    return in;
}

static char *give_prompt(EditLine *editor)
{
    return input_of(editor)->prompt;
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
    in->complete(in->context, before, typed, words);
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

static void open_editor(input *in)
{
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

input *input_new(input_completer *complete, void *context)
{
    input *in = g_new(input, 1);
    *in = (input){ .complete = complete, .context = context };
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        open_editor(in);
    return in;
}

void input_free(input *in)
{
    if (in->editor) {
        el_end(in->editor);
        history_end(in->history);
    }
    g_free(in->prompt);
    free(in->line);
    g_free(in);
}

bool input_has_prompt(const input *in)
{
    return in->editor != NULL;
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
    g_free(in->prompt);
    in->prompt = g_strdup(prompt);
    if (!(in->editor ? edit_line(in) : read_line(in)))
        return NULL;

    const char *line = trim(in->line);
    HistEvent event;
    if (in->editor && *line)
        history(in->history, &event, H_ENTER, line);
    return line;
}

int input_failure(const input *in)
{
    return in->failure;
}
