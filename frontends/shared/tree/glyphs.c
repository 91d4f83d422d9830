#include "glyphs.h"

#include "support/array.h"

#include <string.h>

enum {
    LAST_MARK = 6
};

static const char *const signs[] = {
    "",          "!",        "?",        "!!",        "??",        "!?",        "?!",
    [7] = "□",   [8] = "□",  [10] = "=", [11] = "=",  [12] = "=",  [13] = "∞",  [14] = "+=",
    [15] = "=+", [16] = "±", [17] = "∓", [18] = "+−", [19] = "−+", [20] = "+−", [21] = "−+",
};

/* SIZE_MAX for any other note. */
static size_t number_of(const note *n)
{
    return n->kind == NOTE_GLYPH && *n->text == '$' ? strtoul(n->text + 1, NULL, 10) : SIZE_MAX;
}

const char *node_mark(const node *n)
{
    for (size_t i = 0; i < n->after.count && !*n->mark && !n->is_setup; i++)
        if (number_of(&n->after.items[i]) <= LAST_MARK)
            return signs[number_of(&n->after.items[i])];
    return n->mark;
}

bool node_set_mark(node *n, const char *mark)
{
    size_t number = 0;
    while (number <= LAST_MARK && strcmp(signs[number], mark) != 0)
        number++;
    if (number > LAST_MARK || n->is_setup)
        return false;
    memcpy(n->mark, mark, strlen(mark) + 1);
    for (size_t i = n->after.count; i--;)
        if (number_of(&n->after.items[i]) <= LAST_MARK)
            notes_remove(&n->after, i);
    return true;
}

const char *glyph_sign(const node *n, const note *glyph)
{
    size_t number = number_of(glyph);
    const char *sign = number < COUNT_OF(signs) && signs[number] ? signs[number] : glyph->text;
    return number != SIZE_MAX && *sign && strcmp(sign, node_mark(n)) != 0 ? sign : NULL;
}
