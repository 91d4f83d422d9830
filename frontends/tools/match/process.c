#define _GNU_SOURCE /* for pipe2(), since other threads start programs too */
#include "process.h"

#include "support/clock.h"
#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* It gets the usual signals back, and a group of its own: Ctrl-C then reaches only the referee,
 * and one kill reaches whatever the shell started. */
static void set_attributes(posix_spawnattr_t *attributes)
{
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    posix_spawnattr_setsigdefault(attributes, &signals);
    posix_spawnattr_setflags(attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                             POSIX_SPAWN_SETPGROUP);
}

/* Returns 0, or the errno that says why not. */
static int spawn(pid_t *id, const char *command, int input, int output)
{
    char shell[] = "/bin/sh", option[] = "-c", *arguments[] = { shell, option, NULL, NULL };
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;

    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    set_attributes(&attributes);
    arguments[2] = strdup(command);
    int problem = ENOMEM;
    if (arguments[2] && posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO) == 0 &&
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO) == 0)
        problem = posix_spawn(id, shell, &actions, &attributes, arguments, environ);
    free(arguments[2]);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return problem;
}

bool process_start(process *p, const char *command, framing marks, dama_error *err)
{
    int input[2] = { -1, -1 }, output[2] = { -1, -1 };
    bool piped = pipe2(input, O_CLOEXEC) == 0 && pipe2(output, O_CLOEXEC) == 0;
    int problem = piped ? spawn(&p->id, command, input[0], output[1]) : errno;

    close(input[0]);
    close(output[1]);
    if (!problem)
        return channel_open(&p->channel, output[0], input[1], marks, err);
    close(input[1]);
    close(output[0]);
    p->id = 0;
    return dama_fail(err, "could not be run: %s", strerror(problem));
}

/* Leaves it unreaped, so that its group's number cannot yet pass to a stranger. */
static siginfo_t await_exit(pid_t id, double seconds)
{
    double deadline = clock_now() + seconds;
    siginfo_t ending = { 0 };
    while (waitid(P_PID, (id_t)id, &ending, WEXITED | WNOHANG | WNOWAIT) == 0 && !ending.si_pid &&
           clock_now() < deadline)
        poll(NULL, 0, 2);
    return ending;
}

dama_text process_stop(process *p, double seconds)
{
    if (!p->id)
        return (dama_text){ "" };
    channel_close(&p->channel);
    siginfo_t ending = await_exit(p->id, seconds);
    kill(-p->id, SIGKILL);
    waitpid(p->id, NULL, 0);
    p->id = 0;
    if (!ending.si_pid)
        return (dama_text){ "" };
    return text_of(ending.si_code == CLD_EXITED ? "exit status %d" : "signal %d", ending.si_status);
}
