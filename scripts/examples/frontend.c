/* A frontend as a module: it sends each line that you type as a move, and prints what happens.
 *
 *     mkdir -p mine/frontends
 *     cc -shared -fPIC -o mine/frontends/plain.so frontend.c \
 *         $(pkg-config --cflags --libs dama jansson)
 *     DAMA_PATH=mine dama --frontend plain
 */
#include <dama/frontend.h>

#include <jansson.h>
#include <stdio.h>
#include <string.h>

static void print_field(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    if (text)
        puts(text);
}

/* Prints a message, and returns whether more is to come. */
static bool show(const char *text)
{
    json_t *message = json_loads(text, 0, NULL), *view = json_object_get(message, "view"), *event;
    size_t i;
    print_field(message, "error");
    json_array_foreach(json_object_get(message, "events"), i, event)
        print_field(event, "text");

    bool busy = json_is_true(json_object_get(view, "busy"));
    if (!busy)
        print_field(view, "fen");
    json_decref(message);
    return busy;
}

/* Sends an action, and waits for all that it sets off, such as the computer's move. */
static void act(dama_session *session, const char *action, const char *argument)
{
    json_t *request = json_pack("{ss ss*}", "action", action, "argument", argument);
    char *text = json_dumps(request, 0);
    for (bool busy = text && show(session->send(session, text)); busy;) {
        const char *news = session->receive(session, -1);
        busy = !news || show(news);
    }
    free(text);
    json_decref(request);
}

static int run(dama_session *session)
{
    char line[256];
    act(session, "start", NULL);
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = '\0';
        act(session, "move", line);
    }
    return 0;
}

const dama_frontend dama_frontend_module = { .abi = DAMA_FRONTEND_ABI, .run = run };
