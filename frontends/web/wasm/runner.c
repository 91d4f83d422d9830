/* Running jobs in a worker of their own, which has the same scripts as the session. */
#include "bridge.h"

#include "support/memory.h"

static bool is_interrupted(void *context)
{
    (void)context;
    return js_interrupted();
}

static void on_report(void *context, const job_report *report)
{
    (void)context;
    review *made = report->review;
    js_report(report, sizeof *report, made,
              made ? sizeof *made + made->plies * sizeof *made->moves : 0);
    free(made);
}

job_runner *web_runner_new(void)
{
    dama_setup *setup = web_load_setup(true, NULL);
    if (!setup)
        return NULL;
    job_runner *runner = allocated(malloc(sizeof *runner));
    *runner = (job_runner){ setup, is_interrupted, on_report, setup };
    return runner;
}

void web_runner_free(job_runner *runner)
{
    if (!runner)
        return;
    job_runner_clear(runner);
    dama_setup_free(runner->context);
    free(runner);
}

void web_run(job_runner *runner, const job *work)
{
    job_run(runner, work);
}
