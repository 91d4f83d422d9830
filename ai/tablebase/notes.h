/* Notes for a frontend to show. Any thread may add or take one. */
#ifndef DAMA_AI_TABLEBASE_NOTES_H
#define DAMA_AI_TABLEBASE_NOTES_H

#include <dama/base.h>

#include <pthread.h>

typedef struct notebook {
    pthread_mutex_t lock;
    dama_text *notes;
    size_t taken, count, capacity;
    bool lacked_memory, said_so;
} notebook;

void notebook_init(notebook *book);
void notebook_free(notebook *book);

/* Says nothing twice. */
void notebook_add(notebook *book, dama_text note);
/* Notes that tables were done without for lack of memory, and needs none to do so. */
void notebook_lack_memory(notebook *book);
bool notebook_take(notebook *book, dama_text *note);

#endif
