#include "levels.h"

#include "sandbox/search_path.h"

#include "support/memory.h"
#include "support/nearest.h"

#include <dama/private/evaluate.h>
#include <dama/private/setup.h>

enum {
    LONGEST_NAME = 40
};

/* How far a level has been resolved for a variant. */
enum {
    UNTOUCHED,
    SETTLED, /* it has its settings */
    EQUIPPED /* and its network, book and tables */
};

static size_t place_of(const levels *all, const char *name)
{
    size_t index = 0;
    while (index < all->count && !ascii_equal(all->defined[index]->name, name))
        index++;
    return index;
}

static suggestion suggest_level(const levels *all, const char *name)
{
    nearest search = { .typed = name };
    for (size_t i = 0; i < all->count; i++)
        nearest_consider(&search, all->defined[i]->name);
    return did_you_mean("", search.name);
}

/* For a call that takes a table, perhaps after a variant's name: what the table is to set. Leaves
 * the table on top of the stack. */
static settings *common_settings(lua_State *L, const char *call)
{
    levels *all = library_state(L);
    int table = lua_type(L, 1) == LUA_TSTRING ? 2 : 1;
    loader_expect(L, table == 1 ? lua_pushfstring(L, "%s for all variants", call) : call,
                  table == 1);
    lua_pop(L, table == 1);
    argument_expect(L, table, LUA_TTABLE, call, "the settings");
    if (table == 1 && lua_gettop(L) > 1)
        script_error(L, NULL, "%s takes the variant's name first, then the settings", call);
    lua_settop(L, table);
    return table == 1 ? &all->common.general : layers_add(L, &all->common, lua_tostring(L, 1));
}

static int api_search(lua_State *L)
{
    settings *s = common_settings(L, "dama.search");
    settings_read_search(L, lua_gettop(L), lua_gettop(L) == 2, s);
    return 0;
}

static int api_weights(lua_State *L)
{
    levels *all = library_state(L);
    settings *s = common_settings(L, "dama.weights");
    bool for_all = s == &all->common.general;
    settings_read_weights(L, lua_gettop(L), all->variants, &all->terms,
                          for_all ? KING_BY_RANGE : NULL, s);
    if (for_all)
        layers_read_ranges(L, lua_gettop(L), &all->common);
    return 0;
}

static int api_term(lua_State *L)
{
    levels *all = library_state(L);
    loader_expect(L, "dama.term", true);
    argument_expect(L, 1, LUA_TSTRING, "dama.term", "a name");
    argument_expect(L, 2, LUA_TTABLE, "dama.term", "the pattern");
    int index = terms_define(L, &all->terms);
    for (dama_owner owner = DAMA_OWN; owner <= DAMA_OPPOSING; owner++)
        settings_read_phases(L, 2, index, owner, &all->common.general);
    return 0;
}

/* A level that names a weights file means to use it. */
static void read_level_weights(lua_State *L, const levels *all, const char *other, settings *s)
{
    int learned = SET_WEIGHT(DAMA_OWN, DAMA_TERM_LEARNED);
    settings_read_weights(L, lua_gettop(L), all->variants, &all->terms, other, s);
    if (s->weights_file.path && !s->sources[learned]) {
        s->values[learned] = 100;
        s->sources[learned] = s->weights_file.source;
    }
}

static void read_variants(lua_State *L, int table, const levels *all, layers *list)
{
    for (lua_pushnil(L); lua_next(L, table); lua_settop(L, table + 1)) {
        if (lua_type(L, -2) != LUA_TSTRING || !lua_istable(L, -1))
            script_error(L, "variants",
                         "'variants' holds a table of weights under each variant's name");
        settings *s = layers_add(L, list, lua_tostring(L, -2));
        read_level_weights(L, all, "search", s);
        if (field_push(L, table + 2, "search", LUA_TTABLE))
            settings_read_search(L, lua_gettop(L), true, s);
    }
}

static level_definition *define(lua_State *L, levels *all, const char *name)
{
    size_t index = place_of(all, name);
    if (index < all->count)
        return all->defined[index];

    if (!*name || strlen(name) > LONGEST_NAME || strpbrk(name, " :") || *name == '-')
        script_error(L, NULL, "a level's name is one word of up to %d characters, with no colon",
                     LONGEST_NAME);
    if (index == MAX_LEVELS)
        script_error(L, NULL, "there can be at most %d levels", MAX_LEVELS);
    level_definition *level = script_allocate(L, sizeof *level);
    level->name = name;
    level->description = "";
    level->layers.is_a_levels = true;
    return all->defined[all->count++] = level;
}

static void refuse_misplaced(lua_State *L, int table, const char *name, const char *home)
{
    if (field_type(L, table, name) != LUA_TNIL)
        script_error(L, name, "'%s' belongs in a table of its own: %s = { %s = ... }", name, home,
                     name);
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

static int api_level(lua_State *L)
{
    levels *all = library_state(L);
    loader_expect(L, "dama.level", true);
    argument_expect(L, 1, LUA_TSTRING, "dama.level", "a name");
    argument_expect(L, 2, LUA_TTABLE, "dama.level", "the settings");
    refuse_misplaced_fields(L, 2);
    fields_allow(L, 2,
                 NAMES("nodes", "base", "description", "hidden", "depth", "time", "noise", "random",
                       "search", "weights", "variants", "choose", "lines", "tables", "rating",
                       "pause", "book"));
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);

    level_definition *level = define(L, all, string_keep(L, 1));
    settings *general = &level->layers.general;
    level->source = script_where(L, NULL);
    if (field_string(L, 2, "base", &level->base))
        level->base_source = script_where(L, "base");
    field_string(L, 2, "description", &level->description);
    field_boolean(L, 2, "hidden", &level->hidden);
    field_number(L, 2, "rating", 0, DAMA_LADDER_LEVELS, false, &level->rating);
    settings_read_level(L, 2, general);
    if (field_push(L, 2, "search", LUA_TTABLE))
        settings_read_search(L, lua_gettop(L), false, general);
    if (field_push(L, 2, "weights", LUA_TTABLE))
        read_level_weights(L, all, NULL, general);
    if (field_push(L, 2, "variants", LUA_TTABLE))
        read_variants(L, lua_gettop(L), all, &level->layers);
    return 0;
}

void levels_open(lua_State *L, levels *all, const catalog *variants)
{
    all->variants = variants;
    library_add(L, "level", api_level, all);
    library_add(L, "search", api_search, all);
    library_add(L, "term", api_term, all);
    library_add(L, "weights", api_weights, all);
}

void levels_gather(const levels *all, const level_definition *level, const variant_entry *entry,
                   settings *result)
{
    if (level->based_on)
        levels_gather(all, level->based_on, entry, result);
    else
        layers_apply(&all->common, entry, result);
    layers_apply(&level->layers, entry, result);
}

static resolved_level *settle(const levels *all, struct variant_levels *own, size_t index)
{
    const level_definition *defined = all->defined[index];
    resolved_level *result = &own->resolved[index];
    if (own->stages[index] >= SETTLED)
        return result;

    *result = (resolved_level){ { .name = defined->name,
                                  .description = defined->description,
                                  .hidden = defined->hidden,
                                  .rating = defined->rating },
                                defined->source };
    levels_gather(all, defined, own->files.entry, &result->settings);
    if (own->terms) {
        settings_select_terms(&result->settings, own->terms);
        result->level.weights.patterns = &own->terms->patterns;
    }
    settings_apply(&result->settings, &result->level);
    own->stages[index] = SETTLED;
    return result;
}

static bool is_learned(const dama_level *level)
{
    return level->weights.terms[DAMA_OWN][DAMA_TERM_LEARNED] != 0;
}

/* A network has learned what its kings are worth, which a guess from their range must not move. */
static void give_network(resolved_level *result, const dama_network *network)
{
    const settings *s = &result->settings;
    result->level.weights.network = network;
    for (dama_owner owner = DAMA_OWN; network && owner <= DAMA_OPPOSING; owner++)
        if (s->guessed_king && s->guessed_king == s->sources[SET_WEIGHT(owner, DAMA_TERM_KING)])
            result->level.weights.terms[owner][DAMA_TERM_KING] =
                dama_network_trained_under(network, DAMA_TERM_KING);
}

static const resolved_level *equip(const levels *all, struct variant_levels *own, size_t index)
{
    resolved_level *result = settle(all, own, index);
    dama_level *level = &result->level;
    const settings *s = &result->settings;
    if (own->stages[index] == EQUIPPED)
        return result;

    level->chooser = all->defined[index]->chooser;
    if (s->values[SET_TABLES] > 0)
        level->tablebase = own->tablebase;
    if (s->values[SET_BOOK] > 0)
        level->book = assets_book(&own->files, &result->problem);
    if (is_learned(level))
        give_network(result, assets_network(&own->files, s->weights_file.path, &result->problem));
    level->hidden |= *result->problem.message != '\0';
    own->stages[index] = EQUIPPED;
    return result;
}

static void link_bases(lua_State *L, levels *all)
{
    for (size_t i = 0; i < all->count; i++) {
        level_definition *level = all->defined[i];
        size_t base = level->base ? place_of(all, level->base) : 0;
        if (base == all->count)
            script_error(L, NULL, "%s: unknown base '%s'%s", level->base_source, level->base,
                         suggest_level(all, level->base).text);
        level->based_on = level->base ? all->defined[base] : NULL;
        for (const level_definition *each = level->based_on; each; each = each->based_on)
            if (each == level)
                script_error(L, NULL, "%s: the bases of level '%s' go round in a circle",
                             level->base_source, level->name);
    }
}

static void check_limits(lua_State *L, const levels *all, const level_definition *level)
{
    settings s = { 0 };
    levels_gather(all, level, NULL, &s);
    if (s.values[SET_RANDOM] <= 0 && s.values[SET_DEPTH] <= 0 && s.values[SET_NODES] <= 0 &&
        s.values[SET_TIME] <= 0)
        script_error(L, NULL,
                     "%s: level '%s' would think for ever: give it a base, nodes, depth or time, "
                     "or check the spelling of its name",
                     level->source, level->name);
}

static bool can_fail(const levels *all, const level_definition *level)
{
    return layers_can_fail(&level->layers) ||
           (level->based_on ? can_fail(all, level->based_on) : layers_can_fail(&all->common));
}

/* Calls a level's `squares` functions, and tries its weights files. One that is named for every
 * variant need fit only one. */
static void try_everywhere(lua_State *L, levels *all, size_t index)
{
    dama_error err = { "" };
    const char *source = NULL;
    bool plays = false;
    for (size_t v = 0; v < all->variants->count; v++) {
        struct variant_levels *own = &all->by_variant[v];
        resolved_level *result = settle(all, own, index);
        const settings *s = &result->settings;
        settings_fill_squares(L, s, own->files.entry->variant, &result->level.weights);
        if (plays && !s->weights_file.for_one_variant)
            continue;
        source = s->weights_file.source;
        plays = !s->weights_file.path || !is_learned(&result->level) ||
                assets_network(&own->files, s->weights_file.path, &err);
        if (!plays && s->weights_file.for_one_variant)
            break;
    }
    if (!plays && source)
        script_error(L, NULL, "%s: %s", source, err.message);
}

static void open_variants(lua_State *L, levels *all)
{
    const char *folder = user_data_folder(L);
    const char *shipped =
        script_keep(L, strf("%s/variants", script_keep(L, dama_shipped_folder())));
    all->lock = script_allocate(L, sizeof(pthread_mutex_t));
    pthread_mutex_init(all->lock, NULL);
    all->by_variant = script_allocate(L, all->variants->count * sizeof *all->by_variant);
    for (size_t v = 0; v < all->variants->count; v++) {
        const variant_entry *entry = all->variants->entries[v];
        struct variant_levels *own = &all->by_variant[v];
        own->files.entry = entry;
        /* Costs nothing until it is touched, and then resolving a level cannot fail. */
        own->resolved = malloc((all->count + 1) * sizeof *own->resolved);
        own->tablebase = *folder ? dama_tablebase_new(entry->variant, entry->digest, folder) : NULL;
        if (!own->resolved || (*folder && !own->tablebase))
            script_error(L, NULL, "out of memory");
        own->terms = terms_compile(L, &all->terms, all->variants, entry);
        assets_check(L, &own->files, shipped);
    }
}

void levels_check(lua_State *L, levels *all)
{
    terms_check(L, &all->terms, all->variants);
    layers_link(L, &all->common, all->variants);
    for (size_t i = 0; i < all->count; i++)
        layers_link(L, &all->defined[i]->layers, all->variants);
    link_bases(L, all);
    open_variants(L, all);
    for (size_t i = 0; i < all->count; i++) {
        check_limits(L, all, all->defined[i]);
        if (can_fail(all, all->defined[i]))
            try_everywhere(L, all, i);
    }
}

void levels_free(levels *all)
{
    for (size_t v = 0; all->by_variant && v < all->variants->count; v++) {
        free(all->by_variant[v].resolved);
        assets_free(&all->by_variant[v].files);
        dama_tablebase_free(all->by_variant[v].tablebase);
    }
    if (all->lock)
        pthread_mutex_destroy(all->lock);
}

const dama_level *levels_at(const levels *all, const dama_variant *variant, size_t index)
{
    size_t v = catalog_index(all->variants, variant);
    if (v == all->variants->count || index >= all->count)
        return NULL;
    pthread_mutex_lock(all->lock);
    const resolved_level *resolved = equip(all, &all->by_variant[v], index);
    pthread_mutex_unlock(all->lock);
    return &resolved->level;
}

const dama_book *levels_book(const levels *all, const dama_variant *variant)
{
    size_t v = catalog_index(all->variants, variant);
    if (v == all->variants->count)
        return NULL;
    pthread_mutex_lock(all->lock);
    const dama_book *book = assets_book(&all->by_variant[v].files, NULL);
    pthread_mutex_unlock(all->lock);
    return book;
}

static bool refuse_name(const levels *all, const char *name, dama_error *err)
{
    name = name ? name : "";
    return dama_fail(err, "unknown level '%s'%s", name, suggest_level(all, name).text);
}

bool levels_have(const levels *all, const char *name, dama_error *err)
{
    return (name ? place_of(all, name) : 0) < all->count || refuse_name(all, name, err);
}

const dama_level *levels_find(const levels *all, const dama_variant *variant, const char *name,
                              dama_error *err)
{
    const dama_level *level = levels_at(all, variant, name ? place_of(all, name) : 0);
    const char *problem = level ? ((const resolved_level *)level)->problem.message : "";
    autofree char *safe = *problem ? printable(problem, ' ') : NULL;
    if (!level)
        refuse_name(all, name, err);
    else if (safe)
        dama_fail(err, "level '%s' cannot use %s", level->name, safe);
    else if (*problem)
        dama_fail(err, "out of memory");
    return *problem ? NULL : level;
}
