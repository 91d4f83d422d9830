/* The game as a player meets it. Requests come in and messages go out, as docs/frontends.md has
 * them; all else is asked of a host. A session is for one thread. */
#ifndef DAMA_SESSION_SESSION_H
#define DAMA_SESSION_SESSION_H

#include "host.h"

typedef struct session session;

/* Takes over `setup`, and borrows `options`. There is no game until the action "start". */
session *session_new(dama_setup *setup, const play_options *options, host h);
/* Cancels every job, and stores the clocks. No file may be being read or written. */
void session_free(session *s);

/* The reply to a request. The caller frees it. */
char *session_send(session *s, const char *text);

/* The host's answers. After some of them, session_news() gives the message to pass on. */
void session_hear(session *s, lane which, const job_report *report);
void session_tick(session *s);
/* Takes over the answer's tree. Returns whether that is now the game on the board. */
bool session_filed(session *s, const file_answer *answer);
/* Takes over the report's games. */
void session_listed(session *s, game_source source, list_report *report);
/* The caller frees it. */
char *session_news(session *s);

#endif
