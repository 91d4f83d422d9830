#include "levels.h"

#include "sandbox/search_path.h"

#include "support/nearest.h"

#include <dama/private/books.h>

#include <unistd.h>

enum {
    LONGEST_NAME = 40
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
    const levels *all = library_state(L);
    settings *s = common_settings(L, "dama.weights");
    settings_read_weights(L, lua_gettop(L), all->variants, &all->terms, NULL, s);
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

/* Lays a level over its base, or else over what all levels have in common. */
static void gather(lua_State *L, const levels *all, const level_definition *level,
                   const variant_entry *entry, size_t depth, settings *result)
{
    size_t base = level->base ? place_of(all, level->base) : 0;
    if (depth > all->count)
        script_error(L, NULL, "%s: the bases of level '%s' go round in a circle",
                     level->base_source, level->name);
    if (base == all->count)
        script_error(L, NULL, "%s: unknown base '%s'%s", level->base_source, level->base,
                     suggest_level(all, level->base).text);
    if (level->base)
        gather(L, all, all->defined[base], entry, depth + 1, result);
    else
        layers_apply(&all->common, all->variants, entry, result);
    layers_apply(&level->layers, all->variants, entry, result);
}

/* Several levels usually share a file, which is read once for each variant. */
typedef struct weights_file {
    struct weights_file *next;
    const char *path;
    dama_network *network;
    const char *problem; /* why there is none */
} weights_file;

static const weights_file *load_network(lua_State *L, weights_file **list,
                                        const dama_variant *variant, const char *path,
                                        bool notes_failure)
{
    for (const weights_file *file = *list; file; file = file->next)
        if (strcmp(file->path, path) == 0)
            return file;

    dama_error err;
    weights_file *file = script_allocate(L, sizeof *file);
    *file = (weights_file){ *list, path, dama_network_load(path, variant, &err) };
    *list = file;
    if (!file->network && notes_failure)
        loader_skip(L, NULL, err.message);
    if (!file->network)
        file->problem = script_keep(L, printable(err.message, ' '));
    return file;
}

/* Spares the cost of loading a file that cannot fit. Its fingerprint has the last word. */
static bool may_play_alike(const dama_variant *a, const dama_variant *b)
{
    return a->facts->goal == b->facts->goal && a->topology->count == b->topology->count &&
           a->facts->man.moves == b->facts->man.moves;
}

/* The user's own, or else the one beside the variant's file, or else its base's if that was made
 * for the same moves and goal. Nobody asked for these by name, so one that is no good is passed
 * over. */
static const dama_network *usual_network(lua_State *L, weights_file **list,
                                         const variant_entry *entry)
{
    const dama_network *network = NULL;
    for (const variant_entry *from = entry; from && !network; from = from->base) {
        if (!may_play_alike(entry->variant, from->variant))
            continue;
        const char *name = script_keep(L, strf("%s.weights", from->variant->name));
        const char *paths[] = { script_keep(L, dama_user_weights_path(from->variant)),
                                path_beside(L, from->path, name) };
        for (size_t i = 0; !network && i < 2; i++)
            if (access(paths[i], F_OK) == 0)
                network = load_network(L, list, entry->variant, paths[i], from == entry)->network;
    }
    return network;
}

/* Likewise, but never its base's, since a book also depends on where the game starts. */
static dama_book *usual_book(lua_State *L, const variant_entry *entry)
{
    const char *name = script_keep(L, strf("%s.book", entry->variant->name));
    const char *paths[] = { script_keep(L, dama_user_book_path(entry->variant)),
                            path_beside(L, entry->path, name) };
    dama_book *book = NULL;
    dama_error err;
    for (size_t i = 0; !book && i < 2; i++)
        if (access(paths[i], F_OK) == 0 && !(book = dama_book_load(paths[i], entry->variant, &err)))
            loader_skip(L, NULL, err.message);
    return book;
}

static void use_named_network(lua_State *L, weights_file **list, const dama_variant *variant,
                              resolved_level *result)
{
    const settings *s = &result->settings;
    const weights_file *file = load_network(L, list, variant, s->weights_file.path, false);
    if (file->problem && s->weights_file.for_one_variant)
        script_error(L, NULL, "%s: %s", s->weights_file.source, file->problem);
    result->level.weights.network = file->network;
    result->level.hidden |= file->problem != NULL;
    result->problem = file->problem;
}

static void resolve(lua_State *L, levels *all, size_t variant, size_t index)
{
    const variant_entry *entry = all->variants->entries[variant];
    const level_definition *defined = all->defined[index];
    struct variant_levels *own = &all->by_variant[variant];
    resolved_level *result = &own->resolved[index];
    dama_level *level = &result->level;

    gather(L, all, defined, entry, 0, &result->settings);
    *level = (dama_level){ .name = defined->name,
                           .description = defined->description,
                           .hidden = defined->hidden,
                           .rating = defined->rating };
    if (own->terms) {
        settings_select_terms(&result->settings, own->terms);
        level->weights.patterns = &own->terms->patterns;
    }
    settings_apply(L, &result->settings, entry->variant, level);
    result->source = defined->source;
    if (!level->random && !level->limits.depth && !level->limits.nodes &&
        level->limits.seconds <= 0)
        script_error(L, NULL,
                     "%s: level '%s' would think for ever: give it a base, nodes, depth or time, "
                     "or check the spelling of its name",
                     defined->source, defined->name);
    if (result->settings.values[SET_BOOK] > 0)
        level->book = own->book;
    if (result->settings.values[SET_TABLES] > 0)
        level->tablebase = own->tablebase;
    if (!level->weights.terms[DAMA_OWN][DAMA_TERM_LEARNED])
        return;
    if (result->settings.weights_file.path)
        use_named_network(L, &own->networks, entry->variant, result);
    else
        level->weights.network = usual_network(L, &own->networks, entry);
}

/* A weights file that is named for every variant need fit only one. */
static void check_playable(lua_State *L, const levels *all, size_t index)
{
    const resolved_level *level = NULL;
    for (size_t v = 0; v < all->variants->count && (!level || level->problem); v++)
        level = &all->by_variant[v].resolved[index];
    if (level && level->problem)
        script_error(L, NULL, "%s: %s", level->settings.weights_file.source, level->problem);
}

void levels_resolve(lua_State *L, levels *all)
{
    const char *folder = user_data_folder(L);
    terms_check(L, &all->terms, all->variants);
    layers_check(L, &all->common, all->variants);
    for (size_t i = 0; i < all->count; i++)
        layers_check(L, &all->defined[i]->layers, all->variants);

    for (size_t v = 0; v < all->variants->count; v++) {
        const variant_entry *entry = all->variants->entries[v];
        struct variant_levels *own = &all->by_variant[v];
        own->tablebase = *folder ? dama_tablebase_new(entry->variant, entry->digest, folder) : NULL;
        if (*folder && !own->tablebase)
            script_error(L, NULL, "out of memory");
        own->terms = terms_compile(L, &all->terms, all->variants, entry);
        own->book = usual_book(L, entry);
        own->resolved = script_allocate(L, all->count * sizeof *own->resolved);
        for (size_t i = 0; i < all->count; i++)
            resolve(L, all, v, i);
    }
    for (size_t i = 0; i < all->count; i++)
        check_playable(L, all, i);
}

void levels_free(levels *all)
{
    for (size_t v = 0; v < MAX_VARIANTS; v++) {
        for (const weights_file *file = all->by_variant[v].networks; file; file = file->next)
            dama_network_free(file->network);
        dama_book_free(all->by_variant[v].book);
        dama_tablebase_free(all->by_variant[v].tablebase);
    }
}

const dama_level *levels_at(const levels *all, const dama_variant *variant, size_t index)
{
    size_t v = catalog_index(all->variants, variant);
    return v < all->variants->count && index < all->count
               ? &all->by_variant[v].resolved[index].level
               : NULL;
}

const dama_level *levels_find(const levels *all, const dama_variant *variant, const char *name,
                              dama_error *err)
{
    const dama_level *level = levels_at(all, variant, name ? place_of(all, name) : 0);
    const char *problem = level ? ((const resolved_level *)level)->problem : NULL;
    name = name ? name : "";
    if (!level)
        dama_fail(err, "unknown level '%s'%s", name, suggest_level(all, name).text);
    else if (problem)
        dama_fail(err, "level '%s' cannot use %s", level->name, problem);
    return problem ? NULL : level;
}
