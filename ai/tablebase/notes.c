#include "notes.h"

#include "support/array.h"

#include <string.h>

void notebook_init(notebook *book)
{
    *book = (notebook){ .lock = PTHREAD_MUTEX_INITIALIZER };
}

void notebook_free(notebook *book)
{
    pthread_mutex_destroy(&book->lock);
    free(book->notes);
}

void notebook_add(notebook *book, dama_text note)
{
    pthread_mutex_lock(&book->lock);
    bool is_new = true;
    for (size_t i = 0; i < book->count; i++)
        is_new &= strcmp(book->notes[i].text, note.text) != 0;
    if (is_new && ARRAY_RESERVE(book->notes, book->capacity, book->count + 1))
        book->notes[book->count++] = note;
    else
        book->lacked_memory |= is_new;
    pthread_mutex_unlock(&book->lock);
}

void notebook_lack_memory(notebook *book)
{
    pthread_mutex_lock(&book->lock);
    book->lacked_memory = true;
    pthread_mutex_unlock(&book->lock);
}

bool notebook_take(notebook *book, dama_text *note)
{
    pthread_mutex_lock(&book->lock);
    bool any = true;
    if (book->taken < book->count) {
        *note = book->notes[book->taken++];
    } else if (book->lacked_memory && !book->said_so) {
        *note = (dama_text){ "there was not enough memory for some endgame tables" };
        book->said_so = true;
    } else {
        any = false;
    }
    pthread_mutex_unlock(&book->lock);
    return any;
}
