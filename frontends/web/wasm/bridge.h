/* The calls between C and the workers. ../worker/engine.ts declares the same for TypeScript.
 * Texts that are passed last as long as the call; whoever gets a `char *` back frees it. */
#ifndef DAMA_WASM_BRIDGE_H
#define DAMA_WASM_BRIDGE_H

#include "shared/session/session.h"

#define EXPORTED __attribute__((used, visibility("default")))

/* What the session's worker does for the host. */
void js_set_timer(double seconds);
/* `network` names the variant whose network the job needs, or is NULL. */
void js_start(lane which, const job *work, size_t size, const char *network);
void js_hurry(lane which);
void js_cancel(lane which);
/* Begins a write. Returns why the last one of this game failed, or NULL. */
char *js_autosave(const char *pdn);
void js_release(void);
void js_file(file_task task, const char *path, const game_place *place, size_t place_size,
             const dama_variant *variant, const char *pdn);
/* The file is the one that was last found to have several games. */
void js_list(game_source source);
char *js_fold(const char *text);
/* As a pdn_input, for the text that a call to reading.c is about. */
size_t js_read(void *context, char *text, size_t room);
char *js_resumable(void);
char *js_progress(void);
/* Begins to store the changes, which give `text`. */
void js_change_progress(const char *text, const char *changes);

/* What a job's worker does for the runner. */
bool js_interrupted(void);
void js_report(const job_report *report, size_t size, const review *made, size_t review_size);

/* platform.c */
EXPORTED void web_prepare(const char *language);
/* Each path is on a line of its own. */
EXPORTED void web_name_configs(const char *paths);
EXPORTED char *web_translate(const char *text);
/* `with_own` is whether to run those configs. */
dama_setup *web_load_setup(bool with_own, dama_error *err);

/* host.c. A host lasts as long as its worker. */
typedef struct web_host {
    session *session;
    const dama_setup *setup; /* the session's, as of its last file task */
    play_options options;
    json_t *flags; /* which the options borrow from */
    dama_error config_error;
    list_report unheard[GAME_SOURCES];
    pdn_reader *listing; /* of the file, while it is being listed */
} web_host;

/* `flags` is a JSON object. NULL if not even the shipped scripts can be run. */
EXPORTED web_host *web_open(const char *flags);
/* False if a config has an error, so that the session started without any. */
EXPORTED bool web_has_configs(const web_host *h);
/* Whether the action "start" asks for a game to resume. */
EXPORTED void web_resume_at_start(web_host *h, bool resumes);
EXPORTED char *web_send(web_host *h, const char *request);
EXPORTED char *web_news(web_host *h);
EXPORTED void web_tick(web_host *h);
/* Takes over `made`, which may be NULL. */
EXPORTED void web_hear(web_host *h, lane which, job_report *report, review *made);
EXPORTED void web_job_failed(web_host *h, lane which, const char *cause);
/* Stores the game again, by which the session learns how the last write went. */
EXPORTED void web_autosave(web_host *h);
/* As progress_merge(). */
EXPORTED char *web_merge_progress(const char *text, const char *changes);
EXPORTED void web_progress_failed(web_host *h, const char *cause);
/* The answer to a file task that gives no game. */
EXPORTED void web_filed(web_host *h, const char *error, const char *path, const char *text);

/* reading.c. Each reads its text through js_read(). */

/* Answers the file task with the game at `place`, or if that has no number with the only game.
 * `variant` and `remark` may be NULL. Returns whether it is now the game on the board. */
EXPORTED bool web_play(web_host *h, const char *name, const game_place *place,
                       const dama_variant *variant, const char *remark, bool is_stored,
                       bool is_held, bool is_on_board);
/* A few words on the game, or NULL unless it is unfinished. */
EXPORTED char *web_describe_unfinished(const web_host *h);
/* Adds a stored game to the next report. */
EXPORTED void web_list_stored(web_host *h, const char *name, const char *id, const char *moment);
/* The same for the next few games of the file, of about that `size`. False after the last. */
EXPORTED bool web_list_more(web_host *h, const char *name, size_t size);
/* `error` may be NULL. */
EXPORTED void web_listed(web_host *h, game_source source, bool done, const char *error);

/* runner.c. NULL if the scripts cannot be run. */
EXPORTED job_runner *web_runner_new(void);
/* Accepts NULL. */
EXPORTED void web_runner_free(job_runner *runner);
EXPORTED void web_run(job_runner *runner, const job *work);

#endif
