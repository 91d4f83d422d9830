#include "shapes.h"

#include "support/ascii.h"
#include "support/memory.h"
#include "support/strbuf.h"

#define ARROWS "cal"
#define CIRCLES "csl"
#define SEPARATORS ", \t\n"

const char *const *shape_colours(void)
{
    static const char *const names[] = { "green", "red", "yellow", "blue", NULL };
    return names;
}

/* DAMA_NO_CELL unless the first `length` bytes are a square. */
static int cell_of(const dama_topology *topology, const char *text, size_t length)
{
    autofree char *name = strf("%.*s", (int)length, text);
    const char *rest = name;
    int cell = dama_square_read(topology, &rest, NULL);
    return *rest ? DAMA_NO_CELL : cell;
}

/* Numbers that are run together have the same width, or else the first is the shorter. */
static bool read_arrow(const dama_topology *topology, const char *text, shape *s)
{
    size_t half = strlen(text) / 2, first = *text ? 1 + strspn(text + 1, "0123456789") : 0;
    first = text[first] ? first : half;
    const char *second = text + first + strspn(text + first, "- ");
    s->from = cell_of(topology, text, first);
    s->to = cell_of(topology, second, strlen(second));
    return s->from != DAMA_NO_CELL && s->to != DAMA_NO_CELL;
}

bool shape_read(const dama_topology *topology, const char *text, shape *s)
{
    s->from = s->to = cell_of(topology, text, strlen(text));
    return s->from != DAMA_NO_CELL || (strlen(text) > 2 && read_arrow(topology, text, s));
}

/* Consumes one item of a command. NULL after the last; the caller frees it. */
static char *take_item(const char **items)
{
    const char *start = *items + strspn(*items, SEPARATORS);
    *items = start + strcspn(start, SEPARATORS);
    return *start ? strf("%.*s", (int)(*items - start), start) : NULL;
}

static bool read_item(const dama_topology *topology, const char *item, bool is_arrow, shape *s)
{
    const char *const *colours = shape_colours();
    for (s->colour = 0; colours[s->colour]; s->colour++)
        if (*colours[s->colour] == ascii_lower(*item))
            return (is_arrow ? read_arrow : shape_read)(topology, item + 1, s);
    return false;
}

size_t shapes_of(const notes *list, const dama_topology *topology, shape found[MOST_SHAPES])
{
    size_t count = 0;
    for (int is_arrow = 0; is_arrow < 2; is_arrow++) {
        autofree char *items = notes_commands(list, is_arrow ? ARROWS : CIRCLES);
        const char *rest = items;
        for (char *item; count < MOST_SHAPES && (item = take_item(&rest)); free(item))
            count += read_item(topology, item, is_arrow, &found[count]);
    }
    return count;
}

static void add_square(strbuf *out, const dama_topology *topology, int cell)
{
    const char *name = topology->square[cell].name;
    int width = topology->algebraic ? 0 : topology->count < 100 ? 2 : 3;
    int zeros = width - (int)strlen(name);
    strbuf_addf(out, "%.*s%s", zeros > 0 ? zeros : 0, "00", name);
}

void shapes_toggle(notes *list, const dama_topology *topology, shape s)
{
    bool is_arrow = s.from != s.to, was_there = false;
    autofree char *items = notes_commands(list, is_arrow ? ARROWS : CIRCLES);
    const char *rest = items;
    strbuf kept = { 0 };
    for (char *item; (item = take_item(&rest)); free(item)) {
        shape old;
        if (read_item(topology, item, is_arrow, &old) && old.from == s.from && old.to == s.to)
            was_there |= old.colour == s.colour;
        else
            strbuf_addf(&kept, ",%s", item);
    }
    if (!was_there) {
        strbuf_addf(&kept, ",%c", *shape_colours()[s.colour] - 'a' + 'A');
        add_square(&kept, topology, s.from);
        if (is_arrow)
            add_square(&kept, topology, s.to);
    }
    notes_set_command(list, is_arrow ? ARROWS : CIRCLES, kept.length ? kept.text + 1 : NULL);
    strbuf_free(&kept);
}

void shapes_clear(notes *list)
{
    notes_set_command(list, ARROWS, NULL);
    notes_set_command(list, CIRCLES, NULL);
}

bool shapes_exist(const notes *list)
{
    return notes_command(list, ARROWS) || notes_command(list, CIRCLES);
}
