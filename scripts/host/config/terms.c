#include "terms.h"

#include "support/nearest.h"

enum {
    LONGEST_NAME = 30
};

/* Both by dama_content. */
static const char letters[] = "mkpMKP_";
static const char *const content_names[] = {
    "man", "king", "piece", "opposing man", "opposing king", "opposing piece", "empty", NULL,
};

static void add_square(lua_State *L, const char *field, dama_shape *shape,
                       struct dama_shape_square square)
{
    if (shape->count == DAMA_PATTERN_SQUARES)
        script_error(L, field, "a term can have at most %d squares", DAMA_PATTERN_SQUARES);
    shape->squares[shape->count++] = square;
}

static void read_row(lua_State *L, const char *row, int y, dama_shape *shape)
{
    for (int x = 0; *row; x += *row++ != ' ') {
        const char *letter = strchr(letters, *row);
        if (letter)
            add_square(L, "shape", shape,
                       (struct dama_shape_square){ x, y, (dama_content)(letter - letters) });
        else if (*row != '.' && *row != ' ')
            script_error(L, "shape",
                         "a shape is drawn with m, k and p for a side's own man, king and piece, "
                         "M, K and P for the opposing ones, _ for empty and . for anything");
    }
}

static void read_shape(lua_State *L, int table, const char *const *rows, dama_shape *shape)
{
    int height = 0, lowest = 1, highest = DAMA_MAX_SIDE;
    while (rows[height])
        height++;
    for (int row = 0; row < height; row++)
        read_row(L, rows[row], height - 1 - row, shape);
    field_integer(L, table, "from_rank", 1, DAMA_MAX_SIDE, &lowest);
    field_integer(L, table, "to_rank", lowest, DAMA_MAX_SIDE, &highest);
    shape->slides = shape->mirror = true;
    shape->lowest = lowest - 1;
    shape->highest = highest - 1;
}

static void read_squares(lua_State *L, int squares, term_definition *term)
{
    if (!term->variants)
        script_error(L, "squares", "a term with 'squares' needs the 'variant' that they are in");
    for (lua_pushnil(L); lua_next(L, squares); lua_pop(L, 2)) {
        if (lua_type(L, -1) != LUA_TSTRING)
            script_error(L, "squares", "'squares' says what each holds: { [28] = \"man\" }");
        int content = name_expect(L, "squares", "content", lua_tostring(L, -1), content_names);
        add_square(L, "squares", &term->shape,
                   (struct dama_shape_square){ .content = (dama_content)content });
        luaL_tolstring(L, -2, NULL);
        term->square_names[term->shape.count - 1] = string_keep(L, -1);
    }
}

static void check_name(lua_State *L, const char *name)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz_0123456789");
    bool taken = index_of(name, NAMES("own", "opponent", "file", "squares", "search", "style",
                                      "drawish", "total", "king_by_range")) >= 0;
    for (int term = 0; term < DAMA_TERMS; term++)
        taken |= strcmp(name, dama_term_setting(term)->name) == 0;
    for (int margin = 0; margin < DAMA_MARGINS; margin++)
        taken |= strcmp(name, dama_margin_setting(margin)->name) == 0;
    if (!ascii_is_letter(*name) || name[length] || length > LONGEST_NAME)
        script_error(L, NULL, "a term's name is a word of up to %d small letters, digits and _",
                     LONGEST_NAME);
    if (taken)
        script_error(L, NULL, "'%s' has a meaning already; give the term another name", name);
}

int terms_define(lua_State *L, terms *all)
{
    term_definition term = { string_keep(L, 1), script_where(L, NULL) };
    const char *const *rows = field_strings(L, 2, "shape");
    check_name(L, term.name);
    term.variants = field_strings(L, 2, "variant");
    if (rows) {
        fields_allow(
            L, 2, NAMES("shape", "opening", "ending", "variant", "mirror", "from_rank", "to_rank"));
        read_shape(L, 2, rows, &term.shape);
    } else {
        fields_allow(L, 2, NAMES("squares", "opening", "ending", "variant", "mirror", "shape"));
        if (field_push(L, 2, "squares", LUA_TTABLE))
            read_squares(L, lua_gettop(L), &term);
    }
    field_boolean(L, 2, "mirror", &term.shape.mirror);
    if (!term.shape.count)
        script_error(L, NULL, "a term needs a 'shape' or 'squares', with something on a square");

    int place = 0;
    while (place < all->count && strcmp(all->defined[place].name, term.name) != 0)
        place++;
    if (place == DAMA_MAX_PATTERNS)
        script_error(L, NULL, "there can be at most %d terms", DAMA_MAX_PATTERNS);
    all->defined[place] = term;
    all->count += place == all->count;
    return place;
}

static bool compile(const term_definition *term, const dama_variant *variant, dama_pattern *pattern,
                    dama_error *err)
{
    const dama_topology *topology = variant->topology;
    dama_shape shape = term->shape;
    for (int i = 0; !shape.slides && i < shape.count; i++) {
        const char *rest = term->square_names[i];
        int cell = dama_square_read(topology, &rest, NULL);
        if (cell == DAMA_NO_CELL || *rest)
            return dama_fail(err, "%s has no square '%s'", variant->name, term->square_names[i]);
        shape.squares[i].x = topology->square[cell].x;
        shape.squares[i].y = topology->square[cell].y;
    }
    return dama_pattern_compile(pattern, &shape, topology) ||
           dama_fail(err, "it fits nowhere on the squares that %s is played on", variant->name);
}

/* What is stated for a variant holds for those that are based on it too, as far as it fits. */
static bool is_meant_for(const term_definition *term, const catalog *variants,
                         const variant_entry *entry)
{
    for (const char *const *name = term->variants; name && *name; name++)
        for (const variant_entry *each = entry; each; each = each->base)
            if (catalog_find(variants, *name) == catalog_find(variants, each->variant->name))
                return true;
    return !term->variants;
}

const variant_terms *terms_compile(lua_State *L, const terms *all, const catalog *variants,
                                   const variant_entry *entry)
{
    variant_terms *own = all->count ? script_allocate(L, sizeof *own) : NULL;
    for (int place = 0; place < all->count; place++) {
        const term_definition *term = &all->defined[place];
        dama_patterns *list = &own->patterns;
        if (!is_meant_for(term, variants, entry) ||
            !compile(term, entry->variant, &list->patterns[list->count], NULL))
            continue;
        for (int phase = 0; phase < 2; phase++) {
            const char *name = script_keep(L, strf("%s.%s", term->name, phase_names[phase]));
            list->settings[2 * list->count + phase] =
                (dama_setting){ name, -DAMA_MOST_FOR_A_PATTERN, DAMA_MOST_FOR_A_PATTERN, "" };
        }
        own->places[list->count++] = place;
    }
    return own;
}

static void check_term(lua_State *L, const term_definition *term, const catalog *variants)
{
    dama_pattern pattern;
    dama_error err;
    bool fits = term->variants != NULL;
    for (size_t v = 0; !fits && v < variants->count; v++)
        fits = compile(term, variants->entries[v]->variant, &pattern, NULL);
    if (!fits)
        script_error(L, NULL, "%s: term '%s' fits on no board", term->source, term->name);

    for (const char *const *name = term->variants; name && *name; name++) {
        const variant_entry *entry = catalog_find(variants, *name);
        if (!entry)
            loader_note(L, "%s: no variant '%s' is loaded, so term '%s' is unused there%s",
                        term->source, *name, term->name,
                        did_you_mean("", catalog_nearest(variants, *name)).text);
        else if (!compile(term, entry->variant, &pattern, &err))
            script_error(L, NULL, "%s: term '%s': %s", term->source, term->name, err.message);
    }
}

void terms_check(lua_State *L, const terms *all, const catalog *variants)
{
    for (int place = 0; place < all->count; place++)
        check_term(L, &all->defined[place], variants);
}
