#include "notes.h"

#include "support/array.h"
#include "support/ascii.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#define SPACES " \t\r\n"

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

notes notes_copy(const notes *list)
{
    notes copy = { 0 };
    for (size_t i = 0; i < list->count; i++)
        notes_add(&copy, list->items[i].kind, list->items[i].text);
    return copy;
}

void notes_free(notes *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i].text);
    free(list->items);
    *list = (notes){ 0 };
}

/* The opening bracket of the next whole command of that name, or of any for NULL. Or NULL. */
static char *next_command(const char *text, const char *name)
{
    size_t length = name ? strlen(name) : 0;
    for (char *at = strstr(text, "[%"); at && strchr(at, ']'); at = strstr(at + 1, "[%"))
        if (!name || (strncmp(at + 2, name, length) == 0 && strspn(at + 2 + length, SPACES "]")))
            return at;
    return NULL;
}

static char *find_command(const note *n, const char *name)
{
    return n->kind == NOTE_COMMENT ? next_command(n->text, name) : NULL;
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

char *notes_commands(const notes *list, const char *name)
{
    strbuf values = { 0 };
    for (size_t i = 0; i < list->count; i++) {
        for (const char *at = find_command(&list->items[i], name); at;
             at = next_command(at, name)) {
            at += strlen("[%") + strlen(name);
            strbuf_addf(&values, "%.*s ", (int)strcspn(at, "]"), at);
        }
    }
    return strbuf_take(&values);
}

void notes_set_command(notes *list, const char *name, const char *value)
{
    for (size_t i = list->count; i--;) {
        const char *rest = NULL;
        for (char *at = find_command(&list->items[i], name); at; at = next_command(at, name)) {
            rest = strchr(at, ']') + 1;
            memmove(at, rest, strlen(rest) + 1);
        }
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

static bool is_prose(const note *n, const char *except)
{
    return n->kind == NOTE_COMMENT && !(except && find_command(n, except));
}

/* A file breaks its lines wherever they get long, so only a blank one means anything. */
static void add_reflowed(strbuf *prose, const char *text, const char *end)
{
    for (int breaks = 0; text < end; text++) {
        breaks += *text == '\n';
        if (strchr(SPACES, *text))
            continue;
        size_t length = 1;
        while (text + length < end && !strchr(SPACES, text[length]))
            length++;
        strbuf_addf(prose, "%s%.*s",
                    !prose->length ? ""
                    : breaks > 1   ? "\n\n"
                                   : " ",
                    (int)length, text);
        text += length - 1;
        breaks = 0;
    }
}

/* Parts a comment into its words and its commands. */
static void split_comment(const char *text, strbuf *prose, strbuf *commands)
{
    for (const char *at; (at = next_command(text, NULL));) {
        add_reflowed(prose, text, at);
        text = strchr(at, ']') + 1;
        strbuf_add(commands, at, (size_t)(text - at));
    }
    add_reflowed(prose, text, text + strlen(text));
}

char *notes_prose(const notes *list, const char *except)
{
    strbuf prose = { 0 }, commands = { 0 };
    for (size_t i = 0; i < list->count; i++)
        if (is_prose(&list->items[i], except))
            split_comment(list->items[i].text, &prose, &commands);
    strbuf_free(&commands);
    return strbuf_take(&prose);
}

void notes_set_prose(notes *list, const char *text, const char *except)
{
    for (size_t i = list->count; i--;) {
        note *n = &list->items[i];
        strbuf prose = { 0 }, commands = { 0 };
        if (!is_prose(n, except))
            continue;
        split_comment(n->text, &prose, &commands);
        strbuf_free(&prose);
        free(n->text);
        n->text = strbuf_take(&commands);
        if (!*n->text)
            notes_remove(list, i);
    }
    if (text[strspn(text, SPACES)])
        notes_add(list, NOTE_COMMENT, text);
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

tags tags_copy(const tags *list)
{
    tags copy = { 0 };
    for (size_t i = 0; i < list->count; i++)
        tags_add(&copy, list->items[i].name, list->items[i].value);
    return copy;
}

void tags_free(tags *list)
{
    remove_all(list, NULL);
    free(list->items);
    *list = (tags){ 0 };
}

bool tag_is_free(const char *name)
{
    static const char *const derived[] = { "Result",  "Termination", "GameType",
                                           "Variant", "RuleSet",     "SetUp",
                                           "FEN",     "PlyCount",    NULL };
    const char *end = name;
    while (ascii_is_letter(*end) || (end > name && (ascii_is_digit(*end) || *end == '_')))
        end++;
    return !*end && end > name && index_of(name, derived) < 0 && !ascii_starts_with(name, "Dama");
}
