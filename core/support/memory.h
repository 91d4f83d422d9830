/* What happens when memory runs out, and freeing at the end of a scope. */
#ifndef DAMA_SUPPORT_MEMORY_H
#define DAMA_SUPPORT_MEMORY_H

#include <stdio.h>
#include <stdlib.h>

/* Wraps a small allocation. libdama passes a failure on to its caller. Code under frontends/ ends
 * the program, which loses nothing: every move is saved before it is shown. */
static inline void *allocated(void *memory)
{
#ifdef DAMA_FRONTEND
    if (!memory) {
        fputs("dama: out of memory\n", stderr);
        _Exit(EXIT_FAILURE);
    }
#endif
    return memory;
}

/* For a pointer variable, which must be given a value where it is declared. */
#define autofree __attribute__((cleanup(free_variable)))

static inline void free_variable(void *variable)
{
    free(*(void **)variable);
}

#endif
