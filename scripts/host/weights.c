/* dama.weights(), and laying weights over one another. */
#include "host.h"

#include "support/nearest.h"

#include <math.h>
#include <string.h>

enum {
    FOR_OWN = 1 << DAMA_OWN,
    FOR_OPPOSING = 1 << DAMA_OPPOSING,
    MOST_FOR_A_SQUARE = 5000
};

static void set(lua_State *L, weight_patch *patch, unsigned owners, int term, int value,
                const char *field)
{
    const char *source = script_keep_where(L, field);
    for (dama_owner owner = DAMA_OWN; owner <= DAMA_OPPOSING; owner++) {
        if (owners >> owner & 1) {
            patch->values[owner][term] = value;
            patch->sources[owner][term] = source;
        }
    }
}

static bool is_false(lua_State *L, int table, const char *field)
{
    bool found = lua_getfield(L, table, field) == LUA_TBOOLEAN && !lua_toboolean(L, -1);
    lua_pop(L, 1);
    return found;
}

static void read_squares(lua_State *L, int table, weight_patch *patch, unsigned owners)
{
    if (is_false(L, table, "squares"))
        set(L, patch, owners, SQUARES_TERM, 0, "squares");
    else if (field_push(L, table, "squares", LUA_TFUNCTION))
        set(L, patch, owners, SQUARES_TERM, luaL_ref(L, LUA_REGISTRYINDEX), "squares");
}

static void read_file(lua_State *L, int table, file_choice *choice)
{
    const char *name = NULL;
    if (!is_false(L, table, "file") && !field_string(L, table, "file", &name))
        return;
    choice->path = name ? script_keep(L, path_beside(setup_of(L)->loading, name).text) : NULL;
    choice->source = script_keep_where(L, "file");
}

static void read_terms(lua_State *L, int table, weight_patch *patch, unsigned owners)
{
    const char *names[DAMA_TERMS + 5] = { [DAMA_TERMS] = "squares" };
    for (int term = 0; term < DAMA_TERMS; term++)
        names[term] = dama_term_setting(term)->name;
    if (owners == (FOR_OWN | FOR_OPPOSING)) {
        names[DAMA_TERMS + 1] = "own";
        names[DAMA_TERMS + 2] = "opponent";
        names[DAMA_TERMS + 3] = "file";
    }
    fields_allow(L, table, names);

    for (int term = 0; term < DAMA_TERMS; term++) {
        const dama_setting *setting = dama_term_setting(term);
        int value = 0;
        if (!field_integer(L, table, setting->name, setting->least, setting->most, &value))
            continue;
        bool own_only = term == DAMA_TERM_CONTEMPT || term == DAMA_TERM_LEARNED;
        if (own_only && owners == FOR_OPPOSING)
            script_error(L, setting->name, "'%s' is the computer's, not its opponent's",
                         setting->name);
        set(L, patch, own_only ? FOR_OWN : owners, term, value, setting->name);
    }
    read_squares(L, table, patch, owners);
}

static void refuse_variant_names(lua_State *L, int table)
{
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : NULL;
        if (key && lua_istable(L, -1) && catalog_find(setup_of(L), key) &&
            strcmp(key, "own") != 0 && strcmp(key, "opponent") != 0)
            script_error(L, key,
                         "weights for one variant go in dama.weights(\"%s\", { ... }), or in a "
                         "level's 'variants'",
                         key);
    }
}

void weights_read(lua_State *L, int table, weight_patch *patch)
{
    int top = lua_gettop(L);
    refuse_variant_names(L, table);
    read_terms(L, table, patch, FOR_OWN | FOR_OPPOSING);
    read_file(L, table, &patch->file);
    if (field_push(L, table, "own", LUA_TTABLE))
        read_terms(L, lua_gettop(L), patch, FOR_OWN);
    if (field_push(L, table, "opponent", LUA_TTABLE))
        read_terms(L, lua_gettop(L), patch, FOR_OPPOSING);
    lua_settop(L, top);
}

weight_patch *weights_read_for(lua_State *L, int table, const char *variant, weight_layers *layers)
{
    variant_weights *added = script_allocate(L, sizeof *added), **end = &layers->particular;
    added->variant = script_keep(L, variant);
    added->source = script_keep_where(L, variant);
    added->by_user = setup_of(L)->by_user;
    weights_read(L, table, &added->patch);
    added->patch.file.for_one_variant = true;
    while (*end)
        end = &(*end)->next;
    *end = added;
    return &added->patch;
}

int api_weights(lua_State *L)
{
    weight_layers *layers = &setup_for_variants(L, "dama.weights")->common.weights;
    if (lua_type(L, 1) == LUA_TSTRING) {
        argument_expect(L, 2, LUA_TTABLE, "dama.weights", "the weights");
        weights_read_for(L, 2, lua_tostring(L, 1), layers);
        return 0;
    }
    setup_to_change(L, "dama.weights for all variants");
    argument_expect(L, 1, LUA_TTABLE, "dama.weights", "the weights");
    if (lua_gettop(L) > 1)
        script_error(L, NULL, "dama.weights takes the variant's name first, then the weights");
    weights_read(L, 1, &layers->general);
    return 0;
}

void weights_note_absent(lua_State *L, const weight_layers *layers)
{
    const dama_setup *setup = setup_of(L);
    for (const variant_weights *w = layers->particular; w; w = w->next)
        if (w->by_user && !catalog_find(setup, w->variant))
            setup_note(L, "%s: no variant '%s' is loaded, so its weights are unused%s", w->source,
                       w->variant, did_you_mean("", catalog_nearest(setup, w->variant)).text);
}

static void overlay(weight_patch *result, const weight_patch *patch)
{
    if (patch->file.source)
        result->file = patch->file;
    for (dama_owner owner = DAMA_OWN; owner <= DAMA_OPPOSING; owner++) {
        for (int term = 0; term <= SQUARES_TERM; term++) {
            if (patch->sources[owner][term]) {
                result->values[owner][term] = patch->values[owner][term];
                result->sources[owner][term] = patch->sources[owner][term];
            }
        }
    }
}

static void overlay_particular(const dama_setup *setup, const weight_layers *layers,
                               const variant_entry *entry, weight_patch *result)
{
    file_choice file = result->file;
    if (entry->base)
        overlay_particular(setup, layers, entry->base, result);
    result->file = file; /* a base's was made for other rules */
    for (const variant_weights *w = layers->particular; w; w = w->next)
        if (catalog_find(setup, w->variant) == catalog_find(setup, entry->variant->name))
            overlay(result, &w->patch);
}

void weights_apply(const dama_setup *setup, const weight_layers *layers, const variant_entry *entry,
                   weight_patch *result)
{
    overlay(result, &layers->general);
    overlay_particular(setup, layers, entry, result);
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
    script_catch_misspelling(L, "a square");
}

/* Calls the function that lies under a square on the stack. */
static int16_t worth_of_square(lua_State *L, const char *source, const char *name)
{
    lua_call(L, 1, 1);
    if (!lua_isnil(L, -1) && lua_type(L, -1) != LUA_TNUMBER)
        setup_error(L, source, "'squares' must return a number, not a %s", luaL_typename(L, -1));
    double worth = lua_tonumber(L, -1);
    if (!(fabs(worth) <= MOST_FOR_A_SQUARE))
        setup_error(L, source, "'squares' must return from %d to %d, not %g (square %s)",
                    -MOST_FOR_A_SQUARE, MOST_FOR_A_SQUARE, worth, name);
    lua_pop(L, 1);
    return (int16_t)lround(worth);
}

static void fill_table(lua_State *L, int function, const char *source, const dama_variant *variant,
                       int16_t table[2][2][DAMA_MAX_CELLS])
{
    const dama_topology *topology = variant->topology;
    setup_of(L)->loading = source;
    for (int i = 0; i < topology->count; i++) {
        int cell = topology->order[i];
        for (int piece = 0; piece < 4; piece++) {
            dama_side side = (dama_side)(piece / 2);
            bool king = piece % 2;
            lua_rawgeti(L, LUA_REGISTRYINDEX, function);
            push_square(L, variant, side, cell, king);
            table[side][king][cell] = worth_of_square(L, source, topology->square[cell].name);
        }
    }
}

void weights_realise(lua_State *L, const weight_patch *patch, const dama_variant *variant,
                     dama_weights *weights)
{
    for (dama_owner owner = DAMA_OWN; owner <= DAMA_OPPOSING; owner++) {
        for (int term = 0; term < DAMA_TERMS; term++)
            weights->terms[owner][term] = patch->values[owner][term];
        if (patch->values[owner][SQUARES_TERM])
            fill_table(L, patch->values[owner][SQUARES_TERM], patch->sources[owner][SQUARES_TERM],
                       variant, weights->squares[owner]);
    }
}

const char *dama_weight_source(const dama_level *level, dama_owner owner, int term)
{
    const weight_patch *weights = &((const resolved_level *)level)->weights;
    return term >= 0 && term <= SQUARES_TERM ? weights->sources[owner][term] : NULL;
}
