/* The targets under libFuzzer, which leaves flags with two dashes to us: --target=NAME. */
#include "fuzz.h"

#include <signal.h>

#define TARGET_FLAG "--target="

static fuzz_target *target;

/* libFuzzer's own limit goes by the wall clock. `ulimit -S -t` counts processor time, and this
 * turns its signal into the one at which libFuzzer prints its figures and stops. */
static void stop(int signal_number)
{
    (void)signal_number;
    raise(SIGUSR1);
}

/* NOLINTNEXTLINE(readability-non-const-parameter) */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    const char *name = "";
    for (int i = 1; i < *argc; i++)
        if (strncmp((*argv)[i], TARGET_FLAG, strlen(TARGET_FLAG)) == 0)
            name = (*argv)[i] + strlen(TARGET_FLAG);
    target = target_named(name);

    sigaction(SIGXCPU, &(struct sigaction){ .sa_handler = stop, .sa_flags = SA_RESTART }, NULL);
    fuzz_setup(); /* now, so that libFuzzer finds the variants' modules loaded */
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    target_run(target, bytes, size);
    return 0;
}
