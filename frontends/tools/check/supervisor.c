#define _GNU_SOURCE /* MAP_ANONYMOUS */

#include "check.h"

#include "support/clock.h"
#include "support/text.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    NANOSECONDS_BETWEEN_LOOKS = 10000000,
    /* Counted in looks, so that time spent suspended is not taken for a hang. */
    PATIENT_LOOKS = 500
};

/* Returns false, having killed the child, if its heartbeat stops. */
static bool wait_for(pid_t child, logbook *log, int *status)
{
    double started = clock_now();
    unsigned long last = 0;
    for (int still = 0; still < PATIENT_LOOKS; still = log->heartbeat == last ? still + 1 : 0) {
        if (waitpid(child, status, WNOHANG) != 0)
            return true;
        last = log->heartbeat;
        if (last)
            progress_show(&log->line, "%.30s, %.0f s", log->stage.text, clock_now() - started);
        nanosleep(&(struct timespec){ .tv_nsec = NANOSECONDS_BETWEEN_LOOKS }, NULL);
    }
    kill(child, SIGKILL);
    waitpid(child, status, 0);
    return false;
}

static dama_text verdict_on(pid_t child, logbook *log)
{
    int status = 0;
    if (!wait_for(child, log, &status))
        return text_of("it hangs: there was no answer for %d seconds",
                       PATIENT_LOOKS / (1000000000 / NANOSECONDS_BETWEEN_LOOKS));
    if (WIFSIGNALED(status))
        return text_of("it crashes (%s)", strsignal(WTERMSIG(status)));
    if (!log->finished)
        return text_of("it ends the program, with status %d", WEXITSTATUS(status));
    return text_of("%s", log->fault.message);
}

static bool report(const task *t, logbook *log, const char *verdict)
{
    progress_clear(&log->line);
    /* A module that went astray may have written over these. */
    log->stage.text[sizeof log->stage.text - 1] = log->fen.text[sizeof log->fen.text - 1] = '\0';
    const char *fen = *verdict && log->fen.text[0] ? log->fen.text : NULL;
    if (t->json)
        print_json(json_pack("{so sb so* so* so*}", "variant", json_text(t->options->words[1]),
                             "ok", !*verdict, "stage", *verdict ? json_text(log->stage.text) : NULL,
                             "error", *verdict ? json_text(verdict) : NULL, "fen",
                             fen ? json_text(fen) : NULL));
    else if (!*verdict)
        puts("No fault was found.");
    return !*verdict || dama_fail(t->err, "%s: %s%s%s", log->stage.text, verdict,
                                  fen ? "\n  in " : "", fen ? fen : "");
}

bool supervise(const task *t, bool (*work)(const task *t, logbook *log))
{
    logbook *log =
        mmap(NULL, sizeof *log, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (log == MAP_FAILED)
        return dama_fail(t->err, "%s", strerror(errno));

    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        work(t, log);
        log->finished = true;
        fflush(stdout);
        _exit(0);
    }
    bool sound = child > 0 ? report(t, log, verdict_on(child, log).text)
                           : dama_fail(t->err, "%s", strerror(errno));
    munmap(log, sizeof *log);
    return sound;
}
