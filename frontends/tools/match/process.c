#include "process.h"

#include "support/clock.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* It gets the usual signals back, and a group of its own: Ctrl-C then reaches only the referee,
 * and one kill reaches whatever the shell started. */
static void set_up_child(void *unused)
{
    (void)unused;
    sigset_t none;
    setpgid(0, 0);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
}

bool process_start(process *p, const char *command, framing marks, dama_error *err)
{
    const char *const arguments[] = { "/bin/sh", "-c", command, NULL };
    g_autoptr(GError) error = NULL;
    int input = -1, output = -1;
    if (!g_spawn_async_with_pipes_and_fds(
            NULL, arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES, set_up_child,
            NULL, -1, -1, -1, NULL, NULL, 0, &p->id, &input, &output, NULL, &error))
        return dama_fail(err, "could not be run: %s", error->message);
    p->channel = channel_open(output, input, marks);
    return true;
}

void process_stop(process *p, double seconds, dama_error *ending)
{
    if (!p->id)
        return;
    channel_close(&p->channel);
    /* It stays unreaped until the kill, so that its group's number cannot pass to a stranger. */
    double deadline = clock_now() + seconds;
    siginfo_t info = { 0 };
    while (waitid(P_PID, (id_t)p->id, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && !info.si_pid &&
           clock_now() < deadline)
        g_usleep(2000);
    kill(-p->id, SIGKILL);
    waitpid(p->id, NULL, 0);
    p->id = 0;
    if (info.si_pid)
        dama_fail(ending, "ended with %s %d", info.si_code == CLD_EXITED ? "exit status" : "signal",
                  info.si_status);
}
