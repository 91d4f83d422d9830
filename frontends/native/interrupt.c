#include "interrupt.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>

static sigset_t only_interrupt(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    return signals;
}

void interrupt_hold(bool hold)
{
    sigset_t signals = only_interrupt();
    pthread_sigmask(hold ? SIG_BLOCK : SIG_UNBLOCK, &signals, NULL);
}

static bool is_held_back(void)
{
    sigset_t signals;
    return sigpending(&signals) == 0 && sigismember(&signals, SIGINT) == 1;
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
    return is_held_back() || output_has_failed();
}

bool interrupt_take(void)
{
    sigset_t signals = only_interrupt();
    int taken = 0;
    return is_held_back() && sigwait(&signals, &taken) == 0;
}
