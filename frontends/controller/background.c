#include "background.h"

void background_report(const background *b)
{
    if (b->wake)
        b->wake(b->context);
}

static void *run(void *context)
{
    background *b = context;
    b->work(b->subject);
    b->done = true;
    background_report(b);
    return NULL;
}

bool background_start(background *b, void (*work)(void *subject), void *subject)
{
    b->work = work;
    b->subject = subject;
    b->stop = false;
    b->done = false;
    b->busy = pthread_create(&b->thread, NULL, run, b) == 0;
    return b->busy;
}

void background_finish(background *b)
{
    if (b->busy)
        pthread_join(b->thread, NULL);
    b->busy = false;
}

void background_cancel(background *b)
{
    b->stop = true;
    background_finish(b);
}
