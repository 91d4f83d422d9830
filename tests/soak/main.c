/* soak [SEED [STEPS [VARIANT]]]: drives the controller at random, in every variant or in one.
 *
 * A seed fixes the steps. It cannot fix how far a search has got when each is taken, so a failure
 * may need several runs to show again. */
#define _GNU_SOURCE /* MAP_ANONYMOUS */

#include "soak.h"

#include "../support/remove_tree.h"

#include <inttypes.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    USUAL_STEPS = 300,
    SECONDS_TO_HANG = 60,
    STEPS_RECALLED = 12
};

typedef struct plan {
    uint64_t seed;
    size_t steps;
} plan;

/* Each variant has a process of its own, which leaves this behind however it ends. */
typedef struct logbook {
    size_t taken, while_busy;
    const char *names[STEPS_RECALLED];
} logbook;

void require(bool holds, const char *format, ...)
{
    if (holds)
        return;
    dama_text message = { "" };
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "soak: %s\n", message.text);
    _exit(EXIT_FAILURE);
}

static dama_setup *load(const dama_setup_options *wanted)
{
    dama_error err = { "" };
    dama_setup *setup = dama_setup_load(wanted, &err);
    require(setup, "%s", err.message);
    return setup;
}

/* Each step has numbers of its own, so that one which goes differently leaves the rest alone. */
static void take_steps(soak *s, plan p, logbook *log)
{
    uint64_t seed = p.seed;
    for (const char *letter = s->variant; *letter; letter++)
        seed = dama_hash_mix(seed, (uint8_t)*letter);
    s->random = seed;
    start_game(s);

    while (log->taken < p.steps) {
        s->random = dama_hash_mix(seed, log->taken);
        const step *next = choose_step(s);
        log->names[log->taken++ % STEPS_RECALLED] = next->name;
        log->while_busy += controller_is_busy(s->c);
        alarm(SECONDS_TO_HANG);
        next->take(s);
        check_invariants(s);
    }
}

static _Noreturn void soak_variant(soak *s, plan p, logbook *log)
{
    setenv("XDG_STATE_HOME", text_of("%s/%s", s->folder, s->variant).text, true);
    sem_init(&s->woken, 0, 0);
    s->c = controller_new(&s->launch, view_for(s));
    require(s->c, "out of memory");
    controller_autosave(s->c);
    take_steps(s, p, log);
    controller_free(s->c);
    dama_setup_free(s->launch.setup);
    exit(EXIT_SUCCESS);
}

static void report_failure(const char *variant, plan p, const logbook *log, int status)
{
    fprintf(stderr, "soak: %s failed at step %zu of seed %" PRIu64 " (%s). The last steps:\n",
            variant, log->taken, p.seed,
            WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "see above");
    for (size_t i = log->taken > STEPS_RECALLED ? log->taken - STEPS_RECALLED : 0; i < log->taken;
         i++)
        fprintf(stderr, "  %zu %s\n", i + 1, log->names[i % STEPS_RECALLED]);
    fprintf(stderr, "To repeat it: soak %" PRIu64 " %zu %s\n", p.seed, log->taken, variant);
}

static bool supervise(soak *s, plan p, logbook *log)
{
    int status = 0;
    *log = (logbook){ 0 };
    pid_t child = fork();
    if (child == 0)
        soak_variant(s, p, log);
    require(child > 0 && waitpid(child, &status, 0) == child, "cannot start a process");
    if (status)
        report_failure(s->variant, p, log, status);
    return status == 0;
}

static bool soak_variants(const char *folder, plan p, const char *only)
{
    const char *const configs[] = { SOAK_SCRIPT, NULL };
    soak s = { .launch.setup_options.configs = configs, .folder = folder };
    logbook *log =
        mmap(NULL, sizeof *log, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    size_t variants = 0, failures = 0, taken = 0, while_busy = 0;
    require(log != MAP_FAILED, "out of memory");
    s.launch.setup = load(&s.launch.setup_options);

    for (size_t i = 0; dama_setup_variant_at(s.launch.setup, i); i++) {
        dama_text name = text_of("%s", dama_setup_variant_at(s.launch.setup, i)->name);
        if (only && strcmp(only, name.text) != 0)
            continue;
        s.variant = name.text; /* a copy, which outlasts a reload */
        failures += !supervise(&s, p, log);
        variants++;
        taken += log->taken;
        while_busy += log->while_busy;
    }
    printf("Seed %" PRIu64 ": %zu steps, %zu of them during a search; %zu of %zu variants failed\n",
           p.seed, taken, while_busy, failures, variants);
    dama_setup_free(s.launch.setup);
    return variants && !failures;
}

static uint64_t number_in(const char *word)
{
    require(*word && !word[strspn(word, "0123456789")], "usage: soak [SEED [STEPS [VARIANT]]]");
    return strtoull(word, NULL, 10);
}

int main(int argc, char **argv)
{
    plan p = { argc > 1 ? number_in(argv[1]) : 1, argc > 2 ? number_in(argv[2]) : USUAL_STEPS };
    const char *temporary = getenv("TMPDIR");
    dama_text home = text_of("%s/dama-soak-XXXXXX", temporary ? temporary : "/tmp");
    require(mkdtemp(home.text), "cannot make %s", home.text);
    setenv("HOME", home.text, true);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");

    bool passed = soak_variants(home.text, p, argc > 3 ? argv[3] : NULL);
    remove_tree(home.text);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
