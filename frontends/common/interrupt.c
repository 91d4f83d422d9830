#include "interrupt.h"

#include <pthread.h>
#include <signal.h>
#include <stddef.h>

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

bool interrupt_pending(void *unused)
{
    (void)unused;
    sigset_t signals;
    return sigpending(&signals) == 0 && sigismember(&signals, SIGINT) == 1;
}

bool interrupt_take(void)
{
    sigset_t signals = only_interrupt();
    int taken = 0;
    return interrupt_pending(NULL) && sigwait(&signals, &taken) == 0;
}
