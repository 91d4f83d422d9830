#include "settings.h"

#include "sandbox/search_path.h"

#include "support/nearest.h"

#include <dama/private/choose.h>

#include <math.h>

enum {
    MOST_FOR_A_SQUARE = 5000
};

static void set(lua_State *L, settings *s, int which, const char *field, double value)
{
    const script_file *file = sandbox_of(L)->file;
    bool is_shown = which >= SET_WEIGHTS || which == SET_CHOOSE; /* finding a line is slow */
    s->values[which] = value;
    s->sources[which] = is_shown ? script_where(L, field) : file->path;
    s->by_user[which] = !file->shipped;
}

static void read_whole(lua_State *L, int table, const dama_setting *field, settings *s, int which)
{
    double value = 0;
    if (field_number(L, table, field->name, field->least, field->most, true, &value))
        set(L, s, which, field->name, value);
}

dama_limits limits_read(lua_State *L, int table)
{
    dama_limits limits = { 0 };
    double nodes = 0;
    field_integer(L, table, "depth", 0, DAMA_MAX_DEPTH, &limits.depth);
    field_number(L, table, "nodes", 0, 1e14, true, &nodes);
    field_number(L, table, "time", 0, 86400, false, &limits.seconds);
    limits.nodes = (uint64_t)nodes;
    return limits;
}

static bool is_false(lua_State *L, int table, const char *field)
{
    bool found = lua_getfield(L, table, field) == LUA_TBOOLEAN && !lua_toboolean(L, -1);
    lua_pop(L, 1);
    return found;
}

/* False takes an inherited one away. */
static void read_function(lua_State *L, int table, const char *field, settings *s, int which)
{
    if (is_false(L, table, field))
        set(L, s, which, field, 0);
    else if (field_push(L, table, field, LUA_TFUNCTION))
        set(L, s, which, field, luaL_ref(L, LUA_REGISTRYINDEX));
}

void settings_read_level(lua_State *L, int table, settings *s)
{
    static const char *const names[] = { "depth",  "nodes", "time",  "noise",
                                         "random", "book",  "tables" };
    dama_limits limits = limits_read(L, table);
    int noise = 0;
    bool random = false, book = false, tables = false;
    field_integer(L, table, "noise", 0, 1000, &noise);
    field_boolean(L, table, "random", &random);
    field_boolean(L, table, "book", &book);
    field_boolean(L, table, "tables", &tables);

    double pause = 0;
    if (field_number(L, table, "pause", 0, 60, false, &pause))
        set(L, s, SET_PAUSE, "pause", pause);

    double values[] = { limits.depth, (double)limits.nodes, limits.seconds, noise, random, book,
                        tables };
    for (int which = SET_DEPTH; which <= SET_TABLES; which++)
        if (field_type(L, table, names[which]) != LUA_TNIL)
            set(L, s, which, names[which], values[which]);
    read_function(L, table, "choose", s, SET_CHOOSE);
    read_whole(L, table, &(dama_setting){ "lines", 1, DAMA_MAX_LINES }, s, SET_LINES);
}

void settings_read_search(lua_State *L, int table, bool for_one_variant, settings *s)
{
    const char *names[DAMA_MARGINS + 3] = { [DAMA_MARGINS] = "hash", "threads" };
    for (int margin = 0; margin < DAMA_MARGINS; margin++)
        names[margin] = dama_margin_setting(margin)->name;
    fields_allow(L, table, names);
    for (const char **name = names + DAMA_MARGINS; for_one_variant && *name; name++)
        if (field_type(L, table, *name) != LUA_TNIL)
            script_error(L, *name, "'%s' suits a machine, and cannot be set for one variant",
                         *name);

    read_whole(L, table, &(dama_setting){ "hash", 1, 65536 }, s, SET_HASH);
    read_whole(L, table, &(dama_setting){ "threads", 1, DAMA_MAX_THREADS }, s, SET_THREADS);
    for (int margin = 0; margin < DAMA_MARGINS; margin++)
        read_whole(L, table, dama_margin_setting(margin), s, SET_MARGINS + margin);
}

static void read_phase(lua_State *L, int table, const char *field, settings *s, int which)
{
    dama_setting range = { field, -DAMA_MOST_FOR_A_PATTERN, DAMA_MOST_FOR_A_PATTERN };
    read_whole(L, table, &range, s, which);
}

void settings_read_phases(lua_State *L, int table, int index, dama_owner owner, settings *s)
{
    for (int phase = 0; phase < 2; phase++)
        read_phase(L, table, phase_names[phase], s,
                   SET_WEIGHT(owner, DAMA_TERMS + 2 * index + phase));
}

/* One number stands for both phases. */
static void read_patterns(lua_State *L, int table, const terms *known, dama_owner owner,
                          settings *s)
{
    for (int index = 0; index < known->count; index++) {
        const char *name = known->defined[index].name;
        if (lua_getfield(L, table, name) == LUA_TTABLE) {
            fields_allow(L, lua_gettop(L), phase_names);
            settings_read_phases(L, lua_gettop(L), index, owner, s);
        } else {
            for (int phase = 0; phase < 2; phase++)
                read_phase(L, table, name, s, SET_WEIGHT(owner, DAMA_TERMS + 2 * index + phase));
        }
        lua_pop(L, 1);
    }
}

/* `outer` tells the table that both owners share from the `own` or `opponent` within it. */
static void read_terms(lua_State *L, int table, const terms *known, dama_owner owner, bool outer,
                       const char *other, settings *s)
{
    const char *names[DAMA_TERMS + DAMA_MAX_PATTERNS + 6];
    for (int term = 0; term < DAMA_TERMS; term++)
        names[term] = dama_term_setting(term)->name;
    for (int index = 0; index < known->count; index++)
        names[DAMA_TERMS + index] = known->defined[index].name;
    const char *rest[] = { "squares", outer ? "own" : NULL, "opponent", "file", other, NULL };
    memcpy(names + DAMA_TERMS + known->count, rest, sizeof rest);
    fields_allow(L, table, names);

    for (int term = 0; term < DAMA_TERMS; term++) {
        if (owner == DAMA_OWN || (term != DAMA_TERM_CONTEMPT && term != DAMA_TERM_LEARNED))
            read_whole(L, table, dama_term_setting(term), s, SET_WEIGHT(owner, term));
        else if (!outer && field_type(L, table, names[term]) != LUA_TNIL)
            script_error(L, names[term], "'%s' is the computer's, not its opponent's", names[term]);
    }
    read_patterns(L, table, known, owner, s);
    read_function(L, table, "squares", s, SET_WEIGHT(owner, SQUARES_TERM));
}

static void read_weights_file(lua_State *L, int table, settings *s)
{
    if (is_false(L, table, "file"))
        s->weights_file.path = NULL;
    else if (field_push(L, table, "file", LUA_TSTRING))
        s->weights_file.path = path_beside(L, sandbox_of(L)->file->path, lua_tostring(L, -1));
    else
        return;
    s->weights_file.source = script_where(L, "file");
}

static void refuse_variant_names(lua_State *L, int table, const catalog *variants)
{
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : NULL;
        if (key && lua_istable(L, -1) && catalog_find(variants, key) && strcmp(key, "own") != 0 &&
            strcmp(key, "opponent") != 0)
            script_error(L, key,
                         "weights for one variant go in dama.weights(\"%s\", { ... }), or in a "
                         "level's 'variants'",
                         key);
    }
}

void settings_read_weights(lua_State *L, int table, const catalog *variants, const terms *known,
                           const char *other, settings *s)
{
    int top = lua_gettop(L);
    refuse_variant_names(L, table, variants);
    for (dama_owner owner = DAMA_OWN; owner <= DAMA_OPPOSING; owner++) {
        read_terms(L, table, known, owner, true, other, s);
        if (field_push(L, table, owner == DAMA_OWN ? "own" : "opponent", LUA_TTABLE))
            read_terms(L, lua_gettop(L), known, owner, false, NULL, s);
    }
    read_weights_file(L, table, s);
    lua_settop(L, top);
}

/* A square as the piece's owner sees it, so that one function serves both colours. */
static void push_square(lua_State *L, const dama_variant *variant, dama_side side, int cell,
                        bool king)
{
    const dama_topology *topology = variant->topology;
    int swapped = topology->square[cell].swapped;
    const dama_square *seen =
        &topology->square[side == DAMA_BLACK && swapped != DAMA_NO_CELL ? swapped : cell];

    lua_newtable(L);
    field_set_integer(L, "file", seen->x + 1);
    field_set_integer(L, "rank", dama_rank_for(topology, side, cell) + 1);
    field_set_integer(L, "width", topology->width);
    field_set_integer(L, "height", topology->height);
    field_set_string(L, "name", seen->name);
    field_set_string(L, "variant", variant->name);
    field_set_boolean(L, "king", king);
    catch_misspelling(L, "a square");
}

/* Calls the function that lies under a square on the stack. */
static int16_t value_of_square(lua_State *L, const char *source, const char *name)
{
    lua_call(L, 1, 1);
    if (!lua_isnil(L, -1) && lua_type(L, -1) != LUA_TNUMBER)
        script_error(L, NULL, "%s: 'squares' must return a number, not a %s", source,
                     luaL_typename(L, -1));
    double value = lua_tonumber(L, -1);
    if (!(fabs(value) <= MOST_FOR_A_SQUARE))
        script_error(L, NULL, "%s: 'squares' must return from %d to %d, not %g (square %s)", source,
                     -MOST_FOR_A_SQUARE, MOST_FOR_A_SQUARE, value, name);
    lua_pop(L, 1);
    return (int16_t)lround(value);
}

static void fill_table(lua_State *L, int function, const char *source, const dama_variant *variant,
                       int16_t table[2][2][DAMA_MAX_CELLS])
{
    const dama_topology *topology = variant->topology;
    sandbox_of(L)->where = source;
    for (int i = 0; i < topology->count; i++) {
        int cell = topology->order[i];
        for (int piece = 0; piece < 4; piece++) {
            dama_side side = (dama_side)(piece / 2);
            bool king = piece % 2;
            lua_rawgeti(L, LUA_REGISTRYINDEX, function);
            push_square(L, variant, side, cell, king);
            table[side][king][cell] = value_of_square(L, source, topology->square[cell].name);
        }
    }
}

void settings_select_terms(settings *s, const variant_terms *own)
{
    for (dama_owner owner = DAMA_OWN; owner <= DAMA_OPPOSING; owner++) {
        for (int i = 0; i < 2 * own->patterns.count; i++) {
            int to = SET_WEIGHT(owner, DAMA_TERMS + i),
                from = to + 2 * (own->places[i / 2] - i / 2);
            s->values[to] = s->values[from];
            s->sources[to] = s->sources[from];
        }
    }
}

void settings_apply(const settings *s, dama_level *level)
{
    const double *values = s->values;
    level->limits.depth = (int)values[SET_DEPTH];
    level->limits.nodes = (uint64_t)values[SET_NODES];
    level->limits.seconds = values[SET_TIME];
    level->noise = (int)values[SET_NOISE];
    level->pause = values[SET_PAUSE];
    level->random = values[SET_RANDOM] > 0;
    level->hash_megabytes = (int)values[SET_HASH];
    level->threads = (int)values[SET_THREADS];
    for (int margin = 0; margin < DAMA_MARGINS; margin++)
        level->margins[margin] = (int)values[SET_MARGINS + margin];
    for (dama_owner owner = DAMA_OWN; owner <= DAMA_OPPOSING; owner++)
        for (int term = 0; term < DAMA_WEIGHTS; term++)
            level->weights.terms[owner][term] = (int)values[SET_WEIGHT(owner, term)];
}

void settings_fill_squares(lua_State *L, const settings *s, const dama_variant *variant,
                           dama_weights *weights)
{
    for (dama_owner owner = DAMA_OWN; owner <= DAMA_OPPOSING; owner++) {
        int squares = SET_WEIGHT(owner, SQUARES_TERM);
        if (s->values[squares] > 0)
            fill_table(L, (int)s->values[squares], s->sources[squares], variant,
                       weights->squares[owner]);
    }
}

settings *layers_add(lua_State *L, layers *list, const char *variant)
{
    variant_settings *added = script_allocate(L, sizeof *added), **end = &list->particular;
    added->variant = script_keep(L, strf("%s", variant));
    added->source = script_where(L, variant);
    added->file = sandbox_of(L)->file;
    added->settings.weights_file.for_one_variant = true;
    while (*end)
        end = &(*end)->next;
    *end = added;
    return &added->settings;
}

void layers_read_ranges(lua_State *L, int table, layers *list)
{
    static const char *const ranges[] = { "short", "long", "halting", NULL }; /* by dama_range */
    if (!field_push(L, table, KING_BY_RANGE, LUA_TTABLE))
        return;
    fields_allow(L, lua_gettop(L), ranges);
    if (!list->by_range)
        list->by_range = script_allocate(L, (DAMA_HALTING + 1) * sizeof *list->by_range);
    dama_setting king = *dama_term_setting(DAMA_TERM_KING);
    for (int range = 0; (king.name = ranges[range]); range++)
        for (dama_owner owner = DAMA_OWN; owner <= DAMA_OPPOSING; owner++)
            read_whole(L, lua_gettop(L), &king, &list->by_range[range],
                       SET_WEIGHT(owner, DAMA_TERM_KING));
}

void layers_link(lua_State *L, layers *list, const catalog *variants)
{
    for (variant_settings *v = list->particular; v; v = v->next) {
        v->entry = v->file->failed ? NULL : catalog_find(variants, v->variant);
        if (!v->file->shipped && !v->file->failed && !v->entry)
            loader_note(L, "%s: no variant '%s' is loaded, so its settings are unused%s", v->source,
                        v->variant, did_you_mean("", catalog_nearest(variants, v->variant)).text);
    }
}

static bool can_fail(const settings *s)
{
    return s->weights_file.path || s->values[SET_WEIGHT(DAMA_OWN, SQUARES_TERM)] > 0 ||
           s->values[SET_WEIGHT(DAMA_OPPOSING, SQUARES_TERM)] > 0;
}

bool layers_can_fail(const layers *list)
{
    bool any = can_fail(&list->general);
    for (const variant_settings *v = list->particular; v; v = v->next)
        any = any || can_fail(&v->settings);
    return any;
}

static void take(settings *result, const settings *s, int which)
{
    result->values[which] = s->values[which];
    result->sources[which] = s->sources[which];
    result->by_user[which] = s->by_user[which];
}

/* A base's weights file was made for other rules, and so is left out. So are the weights that were
 * tuned for a shipped level, which only stand in for defaults, and give way to the user's. */
static void overlay(settings *result, const settings *s, bool is_base, bool is_tuned)
{
    if (!is_base && s->weights_file.source)
        result->weights_file = s->weights_file;
    for (int which = 0; which < SETTINGS; which++)
        if (s->sources[which] &&
            !(is_tuned && which >= SET_WEIGHTS && (is_base || result->by_user[which])))
            take(result, s, which);
}

static bool is_for_a_variant(const layers *list, const settings *s, int which)
{
    const variant_settings *v = list->particular;
    while (v && v->settings.sources[which] != s->sources[which])
        v = v->next;
    return v != NULL;
}

/* Takes the place of a king's worth that was meant for other kings. It yields to the user's for a
 * base, and if it is shipped, to the user's for all variants too. */
static void overlay_range(const layers *list, dama_range range, settings *result)
{
    const settings *general = &list->general, *own = &list->by_range[range];
    for (dama_owner owner = DAMA_OWN; owner <= DAMA_OPPOSING; owner++) {
        int king = SET_WEIGHT(owner, DAMA_TERM_KING);
        bool counts = own->sources[king] && (own->by_user[king] || !general->by_user[king]);
        const settings *chosen = counts ? own : general;
        if (result->by_user[king] && is_for_a_variant(list, result, king))
            continue;
        if (!chosen->by_user[king] && chosen->values[king] != result->values[king])
            result->guessed_king = chosen->sources[king];
        take(result, chosen, king);
    }
}

static void overlay_particular(const layers *list, const variant_entry *entry, bool is_base,
                               settings *result)
{
    dama_range range = entry->variant->facts->king_range;
    if (entry->base)
        overlay_particular(list, entry->base, true, result);
    if (list->by_range && (!entry->base || entry->base->variant->facts->king_range != range))
        overlay_range(list, range, result);
    for (const variant_settings *v = list->particular; v; v = v->next)
        if (v->entry && strcmp(v->entry->variant->name, entry->variant->name) == 0)
            overlay(result, &v->settings, is_base, list->is_a_levels && v->file->shipped);
}

void layers_apply(const layers *list, const variant_entry *entry, settings *result)
{
    overlay(result, &list->general, false, false);
    if (entry)
        overlay_particular(list, entry, false, result);
}
