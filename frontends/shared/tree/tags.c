#include "tags.h"

#include "support/array.h"
#include "support/ascii.h"

static tag *find(const tags *list, const char *name)
{
    for (size_t i = 0; i < list->count; i++)
        if (ascii_equal(list->items[i].name, name))
            return &list->items[i];
    return NULL;
}

const char *tags_get(const tags *list, const char *name)
{
    const tag *found = find(list, name);
    return found ? found->value : NULL;
}

void tags_add(tags *list, const char *name, const char *value)
{
    ARRAY_PUSH(list->items, list->count, list->capacity) =
        (tag){ allocated(strdup(name)), allocated(strdup(value)) };
}

static void remove_all(tags *list, const char *name)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        tag t = list->items[i];
        if (name && !ascii_equal(t.name, name)) {
            list->items[kept++] = t;
        } else {
            free(t.name);
            free(t.value);
        }
    }
    list->count = kept;
}

void tags_set(tags *list, const char *name, const char *value)
{
    tag *found = find(list, name);
    if (!value) {
        remove_all(list, name);
    } else if (!found) {
        tags_add(list, name, value);
    } else {
        char *copy = allocated(strdup(value));
        free(found->value);
        found->value = copy;
    }
}

void tags_free(tags *list)
{
    remove_all(list, NULL);
    free(list->items);
    *list = (tags){ 0 };
}
