#define _GNU_SOURCE /* MAP_ANONYMOUS */

#include "checker.h"

#include "support/clock.h"
#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/fen.h>

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    POLLS_A_SECOND = 100,
    PATIENCE = 5 /* seconds, but counted in polls, so that being suspended is no hang */
};

bool heartbeat(void *context)
{
    ((checker *)context)->heartbeat++;
    return false;
}

void begin_stage(checker *c, const char *stage)
{
    snprintf(c->stage, sizeof c->stage, "%s", stage);
    c->fen.text[0] = '\0';
    c->positions = 0;
    c->heartbeat++;
}

void note_position(checker *c, const dama_position *position)
{
    /* First without the word, in case it is writing the word that goes wrong. */
    dama_position plain = *position;
    plain.word = 0;
    c->fen = dama_fen_write(c->variant, &plain);
    if (position->word)
        c->fen = dama_fen_write(c->variant, position);
    c->heartbeat++;
}

void report_stage(checker *c, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *detail = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    autofree char *safe = printable(detail, ' ');
    progress_clear(&c->line);
    if (c->task->json)
        print_json(json_pack("{ss ss}", "stage", c->stage, "detail", safe));
    else
        printf("%-20s %s\n", c->stage, safe);
    fflush(stdout);
}

/* Returns false, having killed the child, if its heartbeat stops. */
static bool wait_for(pid_t child, checker *c, int *status)
{
    double started = clock_now();
    unsigned long last = 0;
    for (int still = 0; still < PATIENCE * POLLS_A_SECOND;
         still = c->heartbeat == last ? still + 1 : 0) {
        if (waitpid(child, status, WNOHANG) != 0)
            return true;
        last = c->heartbeat;
        if (last)
            progress_show(&c->line, "%.30s, %.0f s", c->stage, clock_now() - started);
        g_usleep(G_USEC_PER_SEC / POLLS_A_SECOND);
    }
    kill(child, SIGKILL);
    waitpid(child, status, 0);
    return false;
}

static bool report_on(pid_t child, const task *t, checker *c)
{
    int status = 0;
    if (!wait_for(child, c, &status))
        fault(c, "it hangs: there was no answer for %d seconds", PATIENCE);
    else if (WIFSIGNALED(status))
        fault(c, "it crashes (%s)", strsignal(WTERMSIG(status)));
    else if (!c->finished)
        fault(c, "it ends the program, with status %d", WEXITSTATUS(status));

    progress_clear(&c->line);
    /* A module that went astray may have written over these. */
    c->stage[sizeof c->stage - 1] = c->fen.text[sizeof c->fen.text - 1] = '\0';
    const char *error = c->fault.message, *fen = *error && *c->fen.text ? c->fen.text : NULL;
    if (t->json)
        print_json(json_pack("{so sb so* so* so*}", "variant", json_text(t->options->words[1]),
                             "ok", !*error, "stage", *error ? json_text(c->stage) : NULL, "error",
                             *error ? json_text(error) : NULL, "fen", fen ? json_text(fen) : NULL));
    else if (!*error)
        puts("No fault was found.");
    return !*error ||
           dama_fail(t->err, "%s: %s%s%s", c->stage, error, fen ? "\n  in " : "", fen ? fen : "");
}

bool checker_run(const task *t, void (*checks)(checker *c))
{
    checker *c = mmap(NULL, sizeof *c, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (c == MAP_FAILED)
        return dama_fail(t->err, "%s", strerror(errno));

    c->task = t;
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        checks(c);
        c->finished = true;
        fflush(stdout);
        _exit(0);
    }
    bool sound = child > 0 ? report_on(child, t, c) : dama_fail(t->err, "%s", strerror(errno));
    munmap(c, sizeof *c);
    return sound;
}
