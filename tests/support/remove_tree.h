/* Clearing away a scratch folder. Needs no Criterion, so the soak and the fuzzers use it too. */
#ifndef DAMA_TESTS_REMOVE_TREE_H
#define DAMA_TESTS_REMOVE_TREE_H

#include <ftw.h>
#include <stdio.h>

static inline int remove_entry(const char *path, const struct stat *status, int kind,
                               struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static inline void remove_tree(const char *folder)
{
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

#endif
