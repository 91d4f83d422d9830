#include "notes.h"

#include "support/array.h"
#include "support/ascii.h"
#include "support/strbuf.h"

void notes_add(notes *list, note_kind kind, const char *text)
{
    ARRAY_PUSH(list->items, list->count, list->capacity) = (note){ kind, allocated(strdup(text)) };
}

void notes_remove(notes *list, size_t index)
{
    note *n = &list->items[index];
    free(n->text);
    memmove(n, n + 1, (--list->count - index) * sizeof *n);
}

void notes_free(notes *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i].text);
    free(list->items);
    *list = (notes){ 0 };
}

/* The opening bracket of a whole command of that name, or NULL. */
static char *find_command(const note *n, const char *name)
{
    size_t length = strlen(name);
    for (char *at = n->text; n->kind == NOTE_COMMENT && (at = strstr(at, "[%")); at++)
        if (strncmp(at + 2, name, length) == 0 && strspn(at + 2 + length, " ]") && strchr(at, ']'))
            return at;
    return NULL;
}

const char *notes_command(const notes *list, const char *name)
{
    for (size_t i = 0; i < list->count; i++) {
        const char *at = find_command(&list->items[i], name);
        if (at) {
            at += strlen("[%") + strlen(name);
            return at + strspn(at, " ");
        }
    }
    return NULL;
}

void notes_set_command(notes *list, const char *name, const char *value)
{
    for (size_t i = list->count; i--;) {
        char *at = find_command(&list->items[i], name);
        const char *rest = at ? strchr(at, ']') + 1 : NULL;
        if (rest)
            memmove(at, rest, strlen(rest) + 1);
        if (rest && !*list->items[i].text)
            notes_remove(list, i);
    }
    autofree char *command = value ? strf("[%%%s%s%s]", name, *value ? " " : "", value) : NULL;
    if (command)
        notes_add(list, NOTE_COMMENT, command);
}

const char *note_words(const note *n)
{
    const char *text = n->kind == NOTE_GLYPH ? "" : n->text;
    while (strncmp(text += strspn(text, " \t\n"), "[%", 2) == 0 && strchr(text, ']'))
        text = strchr(text, ']') + 1;
    return text;
}

static tag *find_tag(const tags *list, const char *name)
{
    for (size_t i = 0; i < list->count; i++)
        if (ascii_equal(list->items[i].name, name))
            return &list->items[i];
    return NULL;
}

const char *tags_get(const tags *list, const char *name)
{
    const tag *found = find_tag(list, name);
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
    tag *found = find_tag(list, name);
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
