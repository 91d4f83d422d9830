/* The terminal frontend's state, shared by its files. */
#ifndef DAMA_CLI_SESSION_H
#define DAMA_CLI_SESSION_H

#include "board.h"
#include "input.h"

#include "controller/controller.h"
#include "controller/filing.h"
#include "controller/study.h"
#include "shared/session/entry.h"

#include <semaphore.h>

typedef struct session {
    controller *controller;
    input *input;
    board_style style;
    sem_t woken;
    bool is_interactive, quit; /* the first, if a person is typing */
    /* What is to be shown before the next line is read. */
    bool board_is_stale, place_is_news, outcome_is_news;
    dama_text resumable;
    size_t passing_lines; /* on the screen, to be rubbed out before anything more is said */
    /* An open question: which of several moves was meant. */
    dama_move_list listed; /* by number, if they are few */
    entry entry;           /* square by square, if they are many */
} session;

/* Returns false, with a clause for the player, if it is refused. */
typedef bool command(session *s, const char *arguments, dama_error *err);

/* show.c */
void show_event(void *context, const event *e);
void show_board(session *s, dama_set targets);
/* Prints whatever is due before the next line is read. */
void show_news(session *s);

/* layout.c */
/* Prints why something was not done, as a sentence. */
void show_refusal(const session *s, const char *reason);
/* The columns that text may take. */
size_t text_width(void);
void rub_out(session *s);
/* Prints `text` in lines that fit the terminal, each after `indent`. */
void show_wrapped(const char *indent, const char *text);
void show_paragraph(dama_text text);
/* The same, going on from `*column`, and without ending the line. */
void show_words(const char *indent, const char *text, size_t *column);
/* On standard error. */
void show_error(const char *message);

/* place.c */
void show_start(session *s);
void show_opened(session *s);
/* Names the move that led to the position in view, with any comment and variations. */
void show_place(const session *s);
command command_follow;

/* moves.c */
void take_move(session *s, const char *line);
bool question_is_open(const session *s);
void close_question(session *s);
/* Returns false if `line` is no answer to it. */
bool take_answer(session *s, const char *line);

/* analysis.c */
/* Prints what has been found, or on a terminal what has been found so far. */
void show_analysis(session *s);
command command_analyse, command_try;

/* review.c */
void show_review(const session *s);
void show_review_progress(session *s);
/* What the review says of the move in view, if anything. */
void show_reviewed_move(const session *s);
command command_review, command_retry, command_better, command_shot;

/* files.c */
/* With the home folder in place of a leading ~. */
dama_text with_home(const char *path);
/* Starts, opens or resumes, as the command line says. The player may quit instead. */
bool begin_first_game(session *s, const launch *l, dama_error *err);
/* For before the game is left. Prints it if it could not be saved. */
void warn_of_any_loss(session *s);
command command_save, command_save_as, command_open, command_games, command_resume;

/* picker.c */
/* False if the player picks none. A command instead of an answer is left to be read again. */
bool pick_game(session *s, const catalogue *games, found_game *found);

/* listings.c */
void list_moves(const session *s);
void list_history(const session *s);
void list_levels(const session *s);
void list_commands(const session *s);
/* Of the variant in play, if `name` is empty. */
void show_rules(const session *s, const char *name);

/* completion.c */
input_completer list_completions;

/* commands.c */
/* Each binding of this frontend in turn, from an `*index` of 0, and then NULL. */
const dama_binding *next_command(const session *s, size_t *index);
dama_text first_word(const char *line);
/* The command that `line` starts with, or NULL. */
const dama_binding *command_in(const session *s, const char *line);
/* The command that the action is bound to, or its name if there is none. */
const char *command_for(const session *s, action which);
/* Whether all of `text` is a whole number. */
bool read_number(const char *text, size_t *number);
void run_command(session *s, const dama_binding *binding, const char *arguments);

#endif
