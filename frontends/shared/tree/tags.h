/* A game's tags, such as Event and White. Names are matched in any letter case. */
#ifndef DAMA_TREE_TAGS_H
#define DAMA_TREE_TAGS_H

#include <stddef.h>

typedef struct tag {
    char *name, *value;
} tag;

/* Start from { 0 }. */
typedef struct tags {
    tag *items;
    size_t count, capacity;
} tags;

/* The value of the first tag of that name, or NULL. */
const char *tags_get(const tags *list, const char *name);
/* Copies both, and goes beside any tag of that name. */
void tags_add(tags *list, const char *name, const char *value);
/* The same, in place of the first. A NULL value removes every tag of that name. */
void tags_set(tags *list, const char *name, const char *value);
void tags_free(tags *list);

#endif
