/* The session protocol on standard input and output, a line at a time. */
#include "native/client.h"
#include "native/printing.h"

#include <errno.h>
#include <glib.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

static void pass_on(const client *c)
{
    puts(c->text);
    fflush(stdout);
}

static bool pass_news(client *c, int milliseconds)
{
    autojson *news = client_receive(c, milliseconds);
    if (news)
        pass_on(c);
    return news != NULL;
}

static void answer_when_idle(client *c)
{
    while (field_flag(c->view, "busy") && !ferror(stdout))
        pass_news(c, -1);
    autojson *reply = json_pack("{sb s[] sO*}", "ok", true, "events", "view", c->view);
    json_dumpf(reply, stdout, JSON_COMPACT);
    putchar('\n');
    fflush(stdout);
}

/* Returns whether it was a `quit` that the session allows. */
static bool take_line(client *c, const char *line)
{
    autojson *request = json_loads(line, 0, NULL);
    if (!line[strspn(line, " \t\r")])
        return false;
    if (field_is(request, "action", "wait")) {
        answer_when_idle(c);
        return false;
    }
    autojson *reply = client_send_text(c, line);
    pass_on(c);
    return field_is(request, "action", "quit") && field_flag(reply, "ok");
}

/* Passes news on until there is input, and adds that to `unread`. Returns as read() does. */
static ssize_t read_more(client *c, GString *unread)
{
    struct pollfd watched[] = { { STDIN_FILENO, POLLIN }, { c->session->descriptor, POLLIN } };
    while (!watched[0].revents && !ferror(stdout))
        if (poll(watched, 2, -1) > 0 && watched[1].revents)
            pass_news(c, 0);

    char bytes[BUFSIZ];
    ssize_t count = ferror(stdout) ? 0 : read(STDIN_FILENO, bytes, sizeof bytes);
    /* A NUL would hide the rest of its line. With another control character it is refused. */
    for (ssize_t i = 0; i < count; i++)
        g_string_append_c(unread, bytes[i] ? bytes[i] : '\a');
    return count;
}

/* Returns false if the input could not be read. */
static bool converse(client *c)
{
    g_autoptr(GString) unread = g_string_new("");
    ssize_t count = 0;
    do {
        count = read_more(c, unread);
        if (count < 0) {
            complain("standard input: %s", strerror(errno));
            break;
        }
        if (count == 0)
            g_string_append_c(unread, '\n');
        for (char *end; !ferror(stdout) && (end = strchr(unread->str, '\n'));) {
            *end = '\0';
            if (take_line(c, unread->str))
                return true;
            g_string_erase(unread, 0, end + 1 - unread->str);
        }
    } while (count > 0);

    /* If the game could not be saved, this refusal is its only copy. */
    autojson *reply = client_send_text(c, "{\"action\":\"quit\"}");
    if (!field_flag(reply, "ok") || field_size(reply, "events"))
        pass_on(c);
    return count == 0;
}

static int run(dama_session *session)
{
    client c = { session };
    autojson *start = client_send_text(&c, "{\"action\":\"start\"}");
    pass_on(&c);
    if (!field_flag(start, "ok"))
        complain("%s", field_text(start, "error"));

    bool good = field_flag(start, "ok") && converse(&c);
    while (c.saving)
        pass_news(&c, -1);
    client_free(&c);
    return good && !c.save_failed ? EXIT_SUCCESS : EXIT_FAILURE;
}

const dama_frontend dama_frontend_module = { DAMA_FRONTEND_ABI, run };
