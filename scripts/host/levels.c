/* dama.level() and dama.search(), and working out each level once all scripts have had their say.
 */
#include "host.h"

#include "support/nearest.h"
#include "support/user_path.h"

enum {
    HAS_NOISE = HAS_TIME << 1,
    HAS_RANDOM = HAS_TIME << 2,
    HAS_HASH = HAS_TIME << 3,
    HAS_THREADS = HAS_TIME << 4,
    HAS_TABLES = HAS_TIME << 5,
    LONGEST_NAME = 40
};

static size_t place_of(const dama_setup *setup, const char *name)
{
    size_t place = 0;
    while (place < setup->level_count && !ascii_equal(setup->levels[place]->name, name))
        place++;
    return place;
}

static const char *nearest_level(const dama_setup *setup, const char *name)
{
    nearest search = { .typed = name };
    for (size_t i = 0; i < setup->level_count; i++)
        nearest_consider(&search, setup->levels[i]->name);
    return search.name;
}

static void read_search(lua_State *L, int table, level_patch *patch)
{
    const char *names[DAMA_MARGINS + 3] = { [DAMA_MARGINS] = "hash", "threads" };
    for (int margin = 0; margin < DAMA_MARGINS; margin++)
        names[margin] = dama_margin_setting(margin)->name;
    fields_allow(L, table, names);

    if (field_integer(L, table, "hash", 1, 65536, &patch->values.hash_megabytes))
        patch->present |= HAS_HASH;
    if (field_integer(L, table, "threads", 1, DAMA_MAX_THREADS, &patch->values.threads))
        patch->present |= HAS_THREADS;
    for (int margin = 0; margin < DAMA_MARGINS; margin++) {
        const dama_setting *setting = dama_margin_setting(margin);
        if (field_integer(L, table, setting->name, setting->least, setting->most,
                          &patch->values.margins[margin]))
            patch->margins_present |= 1U << margin;
    }
}

int api_search(lua_State *L)
{
    dama_setup *setup = setup_to_change(L, "dama.search");
    argument_expect(L, 1, LUA_TTABLE, "dama.search", "the settings");
    read_search(L, 1, &setup->common);
    return 0;
}

/* A level that names a weights file means to use it. */
static void imply_learned(weight_patch *patch)
{
    if (patch->file.path && !patch->sources[DAMA_OWN][DAMA_TERM_LEARNED]) {
        patch->values[DAMA_OWN][DAMA_TERM_LEARNED] = 100;
        patch->sources[DAMA_OWN][DAMA_TERM_LEARNED] = patch->file.source;
    }
}

static void read_variant_weights(lua_State *L, int table, weight_layers *layers)
{
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING || !lua_istable(L, -1))
            script_error(L, "variants",
                         "'variants' holds a table of weights under each variant's name");
        imply_learned(weights_read_for(L, lua_gettop(L), lua_tostring(L, -2), layers));
    }
}

static level_patch *patch_named(lua_State *L, const char *name)
{
    dama_setup *setup = setup_to_change(L, "dama.level");
    size_t place = place_of(setup, name);
    if (place < setup->level_count)
        return setup->levels[place];

    if (!*name || strlen(name) > LONGEST_NAME || name[strcspn(name, " \t\r\n:")] || *name == '-')
        script_error(L, NULL, "a level's name is one word of up to %d characters, with no colon",
                     LONGEST_NAME);
    if (place == MAX_LEVELS)
        script_error(L, NULL, "there can be at most %d levels", MAX_LEVELS);
    level_patch *patch = script_allocate(L, sizeof *patch);
    patch->name = script_keep(L, name);
    patch->values.description = "";
    return setup->levels[setup->level_count++] = patch;
}

static void refuse_misplaced(lua_State *L, int table, const char *name, const char *place)
{
    if (lua_getfield(L, table, name) != LUA_TNIL)
        script_error(L, name, "'%s' belongs in a table of its own: %s = { %s = ... }", name, place,
                     name);
    lua_pop(L, 1);
}

static void refuse_misplaced_fields(lua_State *L, int table)
{
    for (int term = 0; term < DAMA_TERMS; term++)
        refuse_misplaced(L, table, dama_term_setting(term)->name, "weights");
    for (int margin = 0; margin < DAMA_MARGINS; margin++)
        refuse_misplaced(L, table, dama_margin_setting(margin)->name, "search");
    refuse_misplaced(L, table, "file", "weights");
    refuse_misplaced(L, table, "hash", "search");
    refuse_misplaced(L, table, "threads", "search");
}

int api_level(lua_State *L)
{
    static const char *const names[] = { "nodes",    "base",   "description", "hidden", "depth",
                                         "time",     "noise",  "random",      "search", "weights",
                                         "variants", "tables", NULL };
    argument_expect(L, 1, LUA_TSTRING, "dama.level", "a name");
    argument_expect(L, 2, LUA_TTABLE, "dama.level", "the settings");
    refuse_misplaced_fields(L, 2);
    fields_allow(L, 2, names);

    level_patch *patch = patch_named(L, lua_tostring(L, 1));
    patch->source = script_keep_where(L, NULL);
    if (field_string(L, 2, "base", &patch->base))
        patch->base_source = script_keep_where(L, "base");
    field_string(L, 2, "description", &patch->values.description);
    field_boolean(L, 2, "hidden", &patch->values.hidden);
    patch->present |= field_limits(L, 2, &patch->values.limits);
    if (field_integer(L, 2, "noise", 0, 1000, &patch->values.noise))
        patch->present |= HAS_NOISE;
    if (field_boolean(L, 2, "random", &patch->values.random))
        patch->present |= HAS_RANDOM;
    if (field_boolean(L, 2, "tables", &patch->uses_tables))
        patch->present |= HAS_TABLES;
    if (field_push(L, 2, "search", LUA_TTABLE))
        read_search(L, lua_gettop(L), patch);
    if (field_push(L, 2, "weights", LUA_TTABLE))
        weights_read(L, lua_gettop(L), &patch->weights.general);
    imply_learned(&patch->weights.general);
    if (field_push(L, 2, "variants", LUA_TTABLE))
        read_variant_weights(L, lua_gettop(L), &patch->weights);
    return 0;
}

static void overlay(dama_level *level, const level_patch *patch, const variant_entry *entry)
{
    const dama_level *values = &patch->values;
    if (patch->present & HAS_DEPTH)
        level->limits.depth = values->limits.depth;
    if (patch->present & HAS_NODES)
        level->limits.nodes = values->limits.nodes;
    if (patch->present & HAS_TIME)
        level->limits.seconds = values->limits.seconds;
    if (patch->present & HAS_NOISE)
        level->noise = values->noise;
    if (patch->present & HAS_RANDOM)
        level->random = values->random;
    if (patch->present & HAS_TABLES)
        level->tablebase = patch->uses_tables ? entry->tablebase : NULL;
    if (patch->present & HAS_HASH)
        level->hash_megabytes = values->hash_megabytes;
    if (patch->present & HAS_THREADS)
        level->threads = values->threads;
    for (int margin = 0; margin < DAMA_MARGINS; margin++)
        if (patch->margins_present >> margin & 1)
            level->margins[margin] = values->margins[margin];
}

/* What `patch` is laid over: its base, or what all levels have in common. */
static const level_patch *base_of(lua_State *L, const level_patch *patch)
{
    const dama_setup *setup = setup_of(L);
    if (!patch->base)
        return &setup->common;
    size_t place = place_of(setup, patch->base);
    if (place == setup->level_count)
        setup_error(L, patch->base_source, "unknown base '%s'%s", patch->base,
                    did_you_mean("", nearest_level(setup, patch->base)).text);
    return setup->levels[place];
}

static void build(lua_State *L, const level_patch *patch, const variant_entry *entry, size_t depth,
                  resolved_level *result)
{
    const dama_setup *setup = setup_of(L);
    if (depth > setup->level_count)
        setup_error(L, patch->base_source, "the bases of level '%s' go round in a circle",
                    patch->name);
    if (patch != &setup->common)
        build(L, base_of(L, patch), entry, depth + 1, result);
    overlay(&result->level, patch, entry);
    weights_apply(setup, &patch->weights, entry, &result->weights);
}

static void resolve(lua_State *L, const level_patch *patch, variant_entry *entry,
                    resolved_level *result)
{
    dama_level *level = &result->level;
    build(L, patch, entry, 0, result);
    level->name = patch->name;
    level->description = patch->values.description;
    level->hidden = patch->values.hidden;
    result->source = patch->source;
    if (!level->random && !level->limits.depth && !level->limits.nodes &&
        level->limits.seconds <= 0)
        setup_error(L, patch->source,
                    "level '%s' would think for ever: give it a base, nodes, depth or time; "
                    "or did you mean to change another level?",
                    patch->name);
    weights_realise(L, &result->weights, entry->variant, &level->weights);
    learned_resolve(L, entry, result);
}

/* A weights file that is named for every variant need fit only one. */
static void check_playable(lua_State *L, size_t place)
{
    const dama_setup *setup = setup_of(L);
    const resolved_level *level = NULL;
    for (size_t v = 0; v < setup->variant_count && (!level || level->problem); v++)
        level = &setup->variants[v]->levels[place];
    if (level && level->problem)
        setup_error(L, level->weights.file.source, "%s", level->problem);
}

void levels_resolve(lua_State *L)
{
    const dama_setup *setup = setup_of(L);
    const char *folder = script_adopt(L, user_path("XDG_DATA_HOME", ".local/share", NULL));
    weights_note_absent(L, &setup->common.weights);
    for (size_t i = 0; i < setup->level_count; i++)
        weights_note_absent(L, &setup->levels[i]->weights);

    for (size_t v = 0; v < setup->variant_count; v++) {
        variant_entry *entry = setup->variants[v];
        entry->tablebase = *folder ? dama_tablebase_new(entry->variant, 0, folder) : NULL;
        if (*folder && !entry->tablebase)
            script_error(L, NULL, "out of memory");
        entry->levels = script_allocate(L, setup->level_count * sizeof *entry->levels);
        for (size_t i = 0; i < setup->level_count; i++)
            resolve(L, setup->levels[i], entry, &entry->levels[i]);
    }
    for (size_t i = 0; i < setup->level_count; i++)
        check_playable(L, i);
}

const dama_level *dama_setup_level_at(const dama_setup *setup, const dama_variant *variant,
                                      size_t index)
{
    const variant_entry *entry = catalog_entry(setup, variant);
    return entry && index < setup->level_count ? &entry->levels[index].level : NULL;
}

const char *dama_setup_level_name(const dama_setup *setup, const dama_variant *variant,
                                  size_t index)
{
    const dama_level *level = NULL;
    for (size_t i = 0; (level = dama_setup_level_at(setup, variant, i)); i++)
        if (!level->hidden && index-- == 0)
            return level->name;
    return NULL;
}

const dama_level *dama_setup_level(const dama_setup *setup, const dama_variant *variant,
                                   const char *name, dama_error *err)
{
    name = name ? name : setup->preferences[DAMA_DEFAULT_LEVEL].value;
    const dama_level *level = dama_setup_level_at(setup, variant, name ? place_of(setup, name) : 0);
    const char *problem = level ? ((const resolved_level *)level)->problem : NULL;
    if (!level)
        dama_fail(err, "unknown level '%s'%s", name ? name : "",
                  did_you_mean("", nearest_level(setup, name ? name : "")).text);
    else if (problem)
        dama_fail(err, "level '%s' cannot use %s", level->name, problem);
    return problem ? NULL : level;
}

const dama_level *dama_setup_analyst(const dama_setup *setup, const dama_variant *variant,
                                     const char *name, dama_error *err)
{
    const char *usual = setup->preferences[DAMA_DEFAULT_HINT_LEVEL].value;
    return dama_setup_level(setup, variant, name ? name : usual, err);
}

dama_tablebase *dama_setup_tablebase(const dama_setup *setup, const dama_variant *variant)
{
    const variant_entry *entry = catalog_entry(setup, variant);
    return entry ? entry->tablebase : NULL;
}

const char *dama_level_source(const dama_level *level)
{
    return ((const resolved_level *)level)->source;
}
