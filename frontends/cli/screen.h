/* Sending requests to the session, and printing what comes back. */
#ifndef DAMA_CLI_SCREEN_H
#define DAMA_CLI_SCREEN_H

#include "board.h"

#include "native/client.h"

typedef struct screen {
    client client;
    json_t *bindings;
    text_style style;
    bool has_prompt;
    bool has_begun;   /* a game or a list of games has been shown */
    bool failed;      /* what the command line asked for could not be opened */
    int games_listed; /* while the player is to pick one of them */
    /* What is to be shown before the next line is read. */
    struct {
        bool board, place, outcome, analysis, exercise, games;
    } due;
    json_t *explorer; /* as it was last shown */
    bool offered_resume;
    size_t passing_lines; /* on the screen, to be rubbed out before anything more is said */
} screen;

/* Sends `request`, which it takes over, and prints its events. The caller releases the reply. */
json_t *screen_send(screen *s, json_t *request);
/* The same, and prints any refusal. Returns whether it was carried out. */
bool screen_act(screen *s, json_t *request);
/* The same for a query, whose `answer` the caller releases. NULL if it is refused. */
json_t *screen_ask(screen *s, json_t *request);
/* One list of a query's answer, which the caller releases. A refusal gives NULL, and no word. */
json_t *screen_list(screen *s, const char *query, const char *argument, const char *list);
/* Prints the news until nothing is running, and then whatever is due. */
void screen_catch_up(screen *s);

/* Prints why something was not done, as a sentence. */
void show_refusal(const screen *s, const char *format, ...) DAMA_PRINTF(2, 3);
void show_review(const screen *s);

/* The command that `action` is bound to, or its name if there is none. */
const char *key_of(const screen *s, const char *action);
/* A request. `argument` may be any bytes. */
json_t *request_for(const char *action, const char *argument);

#endif
