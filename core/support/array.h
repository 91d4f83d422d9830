/* Arrays that grow. */
#ifndef DAMA_SUPPORT_ARRAY_H
#define DAMA_SUPPORT_ARRAY_H

#include "memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Makes room for `needed` items. False, with the array unchanged, if memory runs out. */
#define ARRAY_RESERVE(items, capacity, needed) \
    ((needed) <= (capacity) ||                 \
     ((items) = array_grow(items, &(capacity), needed, sizeof *(items)), (needed) <= (capacity)))

/* Under frontends/, where it cannot fail: a new last item, to be assigned to. */
#define ARRAY_PUSH(items, count, capacity) \
    (*((items) = array_make_room(items, count, &(capacity), sizeof *(items)), &(items)[(count)++]))

static inline void *array_make_room(void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (items && count < *capacity)
        return items;
    *capacity = 2 * count + 1;
    return allocated(realloc(items, *capacity * item_size));
}

static inline void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    size_t wanted = needed > 2 * *capacity ? needed : 2 * *capacity;
    void *grown = wanted <= PTRDIFF_MAX / item_size ? realloc(items, wanted * item_size) : NULL;
    allocated(grown);
    if (!grown)
        return items;
    *capacity = wanted;
    return grown;
}

#endif
