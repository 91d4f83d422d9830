#include "interrupt.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>

static sigset_t set_of(int number)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, number);
    return signals;
}

void signal_hold(int number, bool hold)
{
    sigset_t signals = set_of(number);
    pthread_sigmask(hold ? SIG_BLOCK : SIG_UNBLOCK, &signals, NULL);
}

void interrupt_hold(bool hold)
{
    signal_hold(SIGINT, hold);
}

/* A search must not wait for another thread that is held up in a write. */
static bool output_has_failed(void)
{
    if (ftrylockfile(stdout) != 0)
        return false;
    bool failed = ferror(stdout);
    funlockfile(stdout);
    return failed;
}

bool interrupt_pending(void *unused)
{
    (void)unused;
    sigset_t held;
    sigpending(&held);
    return sigismember(&held, SIGINT) || sigismember(&held, SIGTERM) ||
           sigismember(&held, SIGHUP) || output_has_failed();
}

bool interrupt_take(void)
{
    sigset_t signals = set_of(SIGINT);
    return sigtimedwait(&signals, NULL, &(struct timespec){ 0 }) == SIGINT;
}
