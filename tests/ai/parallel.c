#include "support/testing.h"

#include <dama/private/parallel.h>

#include <stdatomic.h>

TestSuite(parallel, .timeout = 60);

enum {
    COUNT = 1000
};

typedef struct tally {
    uint64_t fail_at;
    atomic_int runs[COUNT];
    int threads[COUNT];
} tally;

static bool count_run(void *work, uint64_t index, int thread)
{
    tally *t = work;
    t->runs[index]++;
    t->threads[index] = thread;
    return index != t->fail_at;
}

static bool has_run_ten(void *work)
{
    return ((tally *)work)->runs[9] > 0;
}

Test(parallel, each_iteration_runs_once_and_the_first_on_the_callers_thread)
{
    for (int threads = 0; threads <= 5; threads++) {
        tally t = { COUNT };
        cr_expect(dama_parallel_for(&(dama_threads){ threads }, COUNT, count_run, &t));
        cr_expect_eq(t.threads[0], 0);
        for (int i = 0; i < COUNT; i++)
            cr_assert(t.runs[i] == 1 && t.threads[i] < (threads ? threads : 1), "%d", i);
    }
}

Test(parallel, a_failure_or_an_interruption_stops_it)
{
    tally failing = { 9 }, interrupted = { COUNT };
    cr_expect_not(dama_parallel_for(&(dama_threads){ 1 }, COUNT, count_run, &failing));
    cr_expect_not(dama_parallel_for(&(dama_threads){ 1, has_run_ten, &interrupted }, COUNT,
                                    count_run, &interrupted));
    cr_expect(failing.runs[9] && !failing.runs[10]);
    cr_expect(interrupted.runs[9] && !interrupted.runs[10]);
    cr_expect_not(dama_parallel_for(&(dama_threads){ 4 }, COUNT, count_run, &(tally){ COUNT - 1 }));
}
