/* New contents for a file, which take its place whole or not at all. */
#ifndef DAMA_PDN_DRAFT_H
#define DAMA_PDN_DRAFT_H

#include <dama/base.h>

#include <limits.h>
#include <stdio.h>

typedef struct pdn_draft {
    const char *name;    /* as it was given, for messages */
    char path[PATH_MAX]; /* with links followed */
    char *temporary;
    int locked;        /* the file's descriptor, or -1 */
    FILE *old, *fresh; /* to read the present contents from, and to write the new ones to */
    bool created;      /* there was no such file, so an empty one holds the lock */
} pdn_draft;

/* Waits a few seconds for any other draft of the file. Close it whether this succeeds or not. */
bool pdn_draft_open(pdn_draft *draft, const char *path, dama_error *err);

/* Once this is true, the new contents survive a power cut. */
bool pdn_draft_commit(pdn_draft *draft, dama_error *err);

/* Leaves the file as it was, unless the draft has been committed. */
void pdn_draft_close(pdn_draft *draft);

/* Says that the file suffered what errno holds. Returns false. */
bool pdn_draft_fail(const pdn_draft *draft, dama_error *err);

#endif
