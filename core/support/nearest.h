/* Finding a name, or the one that someone most likely meant. */
#ifndef DAMA_SUPPORT_NEAREST_H
#define DAMA_SUPPORT_NEAREST_H

#include "support/ascii.h"

#include <libintl.h>
#include <stdio.h>

enum {
    NEAREST_LONGEST = 64 /* a longer word is near nothing */
};

/* Start from { .typed = ... }, and offer every valid name to nearest_consider(). */
typedef struct nearest {
    const char *typed;
    const char *name; /* the closest so far; NULL while none is near enough to have been meant */
    size_t distance;
} nearest;

/* Edits that turn one word into the other, a swap of neighbours counting as one. */
static inline size_t edit_distance(const char *a, size_t rows, const char *b, size_t columns)
{
    size_t cost[NEAREST_LONGEST + 1][NEAREST_LONGEST + 1];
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

/* A name is near if at most one letter in three differs, or if what was typed is a shorter or a
 * somewhat longer form of it: "mob" for "mobility", "advancement" for "advance". */
static inline void nearest_consider(nearest *search, const char *name)
{
    size_t typed = strlen(search->typed), length = strlen(name);
    size_t longer = typed > length ? typed : length;
    if (longer > NEAREST_LONGEST)
        return;
    size_t distance = edit_distance(search->typed, typed, name, length);
    bool same_stem = typed >= 3 && length >= 3 &&
                     (ascii_starts_with(name, search->typed) ||
                      (typed < 2 * length && ascii_starts_with(search->typed, name)));
    if (same_stem && distance > 2)
        distance = 2;
    if ((same_stem || 3 * distance <= longer) && (!search->name || distance < search->distance)) {
        search->name = name;
        search->distance = distance;
    }
}

/* The near name in a list that ends in NULL, or NULL. */
static inline const char *nearest_of(const char *typed, const char *const *names)
{
    nearest search = { .typed = typed };
    for (; *names; names++)
        nearest_consider(&search, *names);
    return search.name;
}

typedef struct suggestion {
    char text[NEAREST_LONGEST + 96];
} suggestion;

/* The end of a complaint: "; did you mean 'NAME'?" for a name found above, and nothing for NULL.
 * `prefix` is "", or the dashes of a flag. */
static inline suggestion did_you_mean(const char *prefix, const char *name)
{
    suggestion end = { "" };
    if (name)
        snprintf(end.text, sizeof end.text, dgettext("dama", "; did you mean '%s%s'?"), prefix,
                 name);
    return end;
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
