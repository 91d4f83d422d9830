#include "streams.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/* A saved game that was given the number of a closed stream would be printed into. */
static void fill_closed_streams(void)
{
    int file = open("/dev/null", O_RDONLY);
    while (file >= 0 && file <= STDERR_FILENO)
        file = open("/dev/null", O_RDONLY);
    if (file >= 0)
        close(file);
}

void streams_guard(void)
{
    fill_closed_streams();
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static bool reader_has_left(void)
{
    struct pollfd output = { .fd = STDOUT_FILENO };
    return poll(&output, 1, 0) == 1 && output.revents & (POLLERR | POLLHUP);
}

bool streams_finish(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    if (!reader_has_left())
        fputs("dama: the output could not be written\n", stderr);
    return false;
}
