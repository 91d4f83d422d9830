/* The terminal frontend's state, shared by its files. */
#ifndef DAMA_CLI_SESSION_H
#define DAMA_CLI_SESSION_H

#include "board.h"
#include "input.h"

#include "controller/controller.h"
#include "controller/entry.h"
#include "controller/study.h"

#include <semaphore.h>

#define FRONTEND_NAME "cli" /* as bindings know it */

typedef struct session {
    controller *controller;
    input *input;
    board_style style;
    sem_t woken;
    bool board_is_stale, place_is_news, quit;
    size_t passing_lines; /* on the screen, to be rubbed out before anything more is said */
    /* An open question: which of several moves was meant. */
    dama_move_list listed; /* by number, if they are few */
    entry entry;           /* square by square, if they are many */
} session;

/* show.c */
void show_event(void *context, const event *e);
void show_board(session *s, dama_set targets);
/* Prints why something was not done, as a sentence. */
void show_refusal(const session *s, const char *clause);
/* The columns that text may take. */
size_t text_width(void);
void rub_out(session *s);
/* Names the move that led to the position in view. */
void show_place(const session *s);
/* Prints `text` in lines that fit the terminal, each after `indent`. */
void show_wrapped(const char *indent, const char *text);
/* The command that the action is bound to, or its name if there is none. */
const char *command_for(const session *s, action which);

/* moves.c */
void take_move(session *s, const char *line);
bool question_is_open(const session *s);
void close_question(session *s);
/* Returns false if `line` is no answer to it. */
bool take_answer(session *s, const char *line);

/* analysis.c */
/* Prints what has been found, or on a terminal what has been found so far. */
void show_analysis(session *s);
bool command_analyse(session *s, const char *arguments, dama_error *err);
bool command_try(session *s, const char *arguments, dama_error *err);

/* commands.c */
/* Whether all of `text` is a whole number. */
bool read_number(const char *text, size_t *number);
void run_command(session *s, const dama_binding *binding, const char *arguments);

#endif
