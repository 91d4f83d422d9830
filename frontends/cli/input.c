#include "input.h"

#include "native/interrupt.h"

#include "support/ascii.h"
#include "support/text.h"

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
    dama_text prompt;
    char *line;
    size_t capacity;
    bool put_back;
    int failure; /* the errno that ended the reading */
};

static input *input_of(EditLine *editor)
{
    void *in = NULL;
    el_get(editor, EL_CLIENTDATA, &in);
    return in;
}

static char *give_prompt(EditLine *editor)
{
    return input_of(editor)->prompt.text;
}

void completions_offer(completions *found, const char *word)
{
    if (!ascii_starts_with(word, found->typed.text))
        return;
    if (found->listing && found->count <= COMPLETIONS_LISTED)
        printf("%s  ", found->count < COMPLETIONS_LISTED ? word : "...");
    if (found->count++ == 0)
        found->common = text_of("%s", word);

    size_t shared = 0;
    while (word[shared] && word[shared] == found->common.text[shared])
        shared++;
    found->common.text[shared] = '\0';
}

static unsigned char on_tab(EditLine *editor, int key)
{
    (void)key;
    const input *in = input_of(editor);
    const LineInfo *line = el_line(editor);
    const char *first = line->buffer, *word = line->cursor;
    while (word > line->buffer && word[-1] != ' ')
        word--;
    while (first < word && *first == ' ')
        first++;

    completions found = { .typed = text_of("%.*s", (int)(line->cursor - word), word),
                          .before = text_of("%.*s", (int)(word - first), first) };
    size_t typed = strlen(found.typed.text);
    in->complete(in->context, &found);
    if (found.count == 0)
        return CC_REFRESH_BEEP;
    if (strlen(found.common.text) > typed) {
        el_insertstr(editor, found.common.text + typed);
        return CC_REFRESH;
    }

    found.listing = true;
    found.count = 0;
    putchar('\n');
    in->complete(in->context, &found);
    putchar('\n');
    return CC_REDISPLAY;
}

/* It only has to break the read. */
static void on_interrupt(int signal_number)
{
    (void)signal_number;
}

static bool open_editor(input *in)
{
    HistEvent event;
    in->editor = el_init("dama", stdin, stdout, stderr);
    in->history = history_init();
    if (!in->editor || !in->history)
        return false;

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
    return true;
}

input *input_new(input_completer *complete, void *context)
{
    input *in = calloc(1, sizeof *in);
    if (!in)
        return NULL;
    in->complete = complete;
    in->context = context;
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && !open_editor(in)) {
        input_free(in);
        return NULL;
    }
    return in;
}

void input_free(input *in)
{
    if (!in)
        return;
    if (in->editor)
        el_end(in->editor);
    if (in->history)
        history_end(in->history);
    free(in->line);
    free(in);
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
    in->line = typed || interrupted ? strdup(typed ? typed : "") : NULL;
    if (!in->line && errno == ENOMEM)
        in->failure = errno;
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

void input_put_back(input *in)
{
    in->put_back = true;
}

const char *input_read(input *in, const char *prompt)
{
    if (in->put_back) {
        in->put_back = false;
        return trim(in->line);
    }

    in->prompt = text_of("%s", prompt);
    if (!(in->editor ? edit_line(in) : read_line(in)))
        return NULL;

    const char *line = trim(in->line);
    HistEvent event;
    if (in->editor && *line)
        history(in->history, &event, H_ENTER, line);
    return line;
}

bool input_finish(const input *in, dama_error *err)
{
    return !in->failure || dama_fail(err, "standard input: %s", strerror(in->failure));
}
