/* Finding a name, or the one that someone most likely meant. */
#ifndef DAMA_SUPPORT_NEAREST_H
#define DAMA_SUPPORT_NEAREST_H

#include "support/ascii.h"

/* Start from { .typed = ... }, and offer every valid name to nearest_consider(). */
typedef struct nearest {
    const char *typed;
    const char *name; /* the closest so far */
    size_t distance;
} nearest;

/* Edits that turn one word into the other, a swap of neighbours counting as one. */
static inline size_t edit_distance(const char *a, const char *b)
{
    enum {
        LONGEST = 40
    };
    size_t rows = strnlen(a, LONGEST), columns = strnlen(b, LONGEST);
    size_t cost[LONGEST + 1][LONGEST + 1];

    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i && j)
                best = cost[i - 1][j - 1] + (ascii_lower(a[i - 1]) != ascii_lower(b[j - 1]));
            if (i && cost[i - 1][j] < best)
                best = cost[i - 1][j] + 1;
            if (j && cost[i][j - 1] < best)
                best = cost[i][j - 1] + 1;
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] &&
                cost[i - 2][j - 2] < best)
                best = cost[i - 2][j - 2] + 1;
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

static inline void nearest_consider(nearest *search, const char *name)
{
    /* A longer or shorter form of a name is nearly the name: "advancement" for "advance". */
    bool extends =
        strnlen(search->typed, 3) == 3 && strnlen(name, 3) == 3 &&
        (ascii_starts_with(search->typed, name) || ascii_starts_with(name, search->typed));
    size_t distance = edit_distance(search->typed, name);
    if (extends && distance > 2)
        distance = 2;
    if (!search->name || distance < search->distance) {
        search->name = name;
        search->distance = distance;
    }
}

/* Whether it is near enough to be a slip of the fingers. */
static inline bool nearest_is_close(const nearest *search)
{
    return search->name && search->distance <= 2 && search->distance < strlen(search->typed);
}

/* The closest in a list that ends in NULL and is not empty. */
static inline const char *nearest_of(const char *typed, const char *const *names)
{
    nearest search = { .typed = typed };
    for (; *names; names++)
        nearest_consider(&search, *names);
    return search.name;
}

/* The place of `typed`, in any letter case, in a list that ends in NULL; or -1. */
static inline int index_of(const char *typed, const char *const *names)
{
    for (int i = 0; names[i]; i++)
        if (ascii_equal(typed, names[i]))
            return i;
    return -1;
}

#endif
