/* A hook is a pure function of its arguments and of the squares that it looks at. So its answers
 * are remembered under those, and a search seldom runs any Lua. */
#include "hooks.h"

#include "declaration.h"
#include "hook_board.h"
#include "sandbox/copies.h"

#include <dama/bitboard.h>

#include <string.h>

typedef enum hook {
    RANK,
    PREY_OF_MEN,
    MAY_END,
    QUIET_TARGETS,
    IS_DEAD,
    NEXT_WORD,
    READ_WORD,
    WRITE_WORD,
    LIST_WORDS,
    MISFIT,
    LIMIT, /* the first of several */
    HOOKS = LIMIT + 6,
    REMEMBERED = 1 << 13
} hook;

/* An entry's list of hooks has each function at its `hook` + 1. */
static const char *const hook_names[] = {
    "rank",      "prey_of_men", "may_end",    "quiet_targets", "is_dead", "next_word",
    "read_word", "write_word",  "list_words", "misfit",        NULL,
};

/* What one thread keeps. */
typedef struct caller {
    hook_board board;
    /* By the side to move and a call's first square. */
    struct sight {
        dama_set read[2]; /* all that such calls have looked at, as in hook_board */
        uint64_t salt;    /* stands for this sight in a key, and changes as `read` does */
    } sights[HOOKS][2][DAMA_MAX_CELLS];
    uint64_t salts;
    struct memory {
        uint64_t key;
        dama_set answer;
    } memories[REMEMBERED];
} caller;

/* The arguments follow the board in this order, each if it is given. */
typedef struct call {
    hook which;
    const dama_position *position;
    int count;
    uint8_t squares[2];
    const dama_set *cells;
    const dama_route *route; /* for its victims */
    const char *text;

    caller *caller;
    dama_set answer; /* a number is in its low word */
    void *out;       /* for write_word's text, and list_words' words */
} call;

static void push_arguments(lua_State *L, const call *c)
{
    const dama_square *square = c->caller->board.topology->square;
    board_push(L, &c->caller->board);
    for (int i = 0; i < c->count; i++)
        lua_pushstring(L, square[c->squares[i]].name);
    if (c->cells)
        board_push_cells(L, &c->caller->board, *c->cells);
    if (c->text)
        lua_pushstring(L, c->text);
    if (c->route)
        lua_createtable(L, c->route->length, 0);
    for (int i = 0; c->route && i < c->route->length; i++) {
        lua_pushstring(L, square[c->route->legs[i].victim].name);
        lua_rawseti(L, -2, i + 1);
    }
}

static bool is_whole(lua_State *L, lua_Integer least, lua_Integer most, uint64_t *value)
{
    int whole = 0;
    lua_Integer number = lua_tointegerx(L, -1, &whole);
    *value = (uint64_t)number;
    return whole && lua_type(L, -1) == LUA_TNUMBER && number >= least && number <= most;
}

static bool take_list(lua_State *L, call *c)
{
    lua_Unsigned length = lua_istable(L, -1) ? lua_rawlen(L, -1) : UINT64_MAX;
    bool taken = length <= (c->out ? DAMA_MAX_WORDS : 8 * DAMA_MAX_CELLS);
    for (lua_Unsigned i = 0; taken && i < length; i++, lua_pop(L, 1)) {
        const char *name =
            lua_rawgeti(L, -1, (lua_Integer)i + 1) && !c->out ? lua_tostring(L, -1) : NULL;
        int cell = name ? dama_square_read(c->caller->board.topology, &name, NULL) : DAMA_NO_CELL;
        taken = c->out ? is_whole(L, LUA_MININTEGER, LUA_MAXINTEGER,
                                  (uint64_t *)c->out + c->answer.low++)
                       : cell != DAMA_NO_CELL && !*name;
        c->answer = cell == DAMA_NO_CELL ? c->answer : dama_set_with(c->answer, cell);
    }
    return taken;
}

/* Returns what the value on top should have been, or NULL if it is. */
static const char *take_answer(lua_State *L, call *c)
{
    uint64_t *number = &c->answer.low;
    const char *text = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "";
    switch (c->which) {
    case PREY_OF_MEN:
    case QUIET_TARGETS:
        return take_list(L, c) ? NULL : "a list of this board's squares";
    case LIST_WORDS:
        return take_list(L, c) && *number ? NULL : "a list of 1 to 128 whole numbers";
    case MAY_END:
    case IS_DEAD:
        *number = (uint64_t)lua_toboolean(L, -1);
        return NULL;
    case READ_WORD:
        c->answer.high = lua_isnil(L, -1);
        return c->answer.high || is_whole(L, LUA_MININTEGER, LUA_MAXINTEGER, number)
                   ? NULL
                   : "a whole number, or nil";
    case NEXT_WORD:
        return is_whole(L, LUA_MININTEGER, LUA_MAXINTEGER, number) ? NULL : "a whole number";
    case WRITE_WORD:
        return snprintf(c->out, 64, "%s", text) < 64 && *text &&
                       !text[strspn(
                           text,
                           "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789,+-")]
                   ? NULL
                   : "from 1 to 63 letters, digits, commas and signs";
    case RANK:
        return is_whole(L, 0, LUA_MAXINTEGER, number) ? NULL : "a whole number, 0 or more";
    default:
        return lua_isnil(L, -1) || is_whole(L, 0, 10000, number)
                   ? NULL
                   : "a number of moves up to 10000, or nil";
    }
}

static int run_hook(lua_State *L)
{
    call *c = lua_touserdata(L, 1);
    lua_getfield(L, LUA_REGISTRYINDEX, COPIED);
    lua_rawgeti(L, 2, c->which + 1);
    push_arguments(L, c);
    lua_call(L, lua_gettop(L) - 3, 1);
    const char *wanted = take_answer(L, c);
    if (!wanted)
        return 0;

    lua_Debug about;
    lua_rawgeti(L, 2, c->which + 1);
    lua_getinfo(L, ">S", &about);
    return luaL_error(L, "%s:%d: %s must return %s", about.source + 1, about.linedefined,
                      c->which < LIMIT ? hook_names[c->which] : "limit", wanted);
}

static copies *copies_of(const dama_variant *variant)
{
    return variant->rules->hooks.context;
}

static bool run(copy *own, const dama_topology *topology, call *c)
{
    c->caller = (caller *)own->room;
    c->caller->board = (hook_board){ topology, c->position };
    return copy_call(own, run_hook, c);
}

DAMA_INLINE uint64_t key_of(const call *c, const struct sight *sight)
{
    const dama_position *p = c->position;
    dama_set white = dama_set_and(sight->read[DAMA_WHITE], p->pieces[DAMA_WHITE]);
    dama_set black = dama_set_and(sight->read[DAMA_BLACK], p->pieces[DAMA_BLACK]);
    dama_position seen = { { white, black },
                           dama_set_and(dama_set_or(white, black), p->kings),
                           p->word };
    uint64_t key = dama_hash_mix(sight->salt + c->squares[1], c->cells ? c->cells->low : 0);
    if (c->cells && c->cells->high)
        key = dama_hash_mix(key, c->cells->high);
    for (int i = 0; c->route && i < c->route->length; i++)
        key = dama_hash_mix(key, c->route->legs[i].victim);
    return key + dama_position_hash(&seen);
}

static dama_set learn_answer(copy *own, const dama_topology *topology, call *c, struct sight *sight,
                             dama_set otherwise)
{
    caller *kept = (caller *)own->room;
    if (!run(own, topology, c))
        c->answer = otherwise;
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        dama_set wider = dama_set_or(sight->read[side], kept->board.read[side]);
        if (!sight->salt || !dama_set_equal(wider, sight->read[side]))
            sight->salt = dama_hash_mix(1, ++kept->salts);
        sight->read[side] = wider;
    }
    uint64_t key = key_of(c, sight);
    kept->memories[key % REMEMBERED] = (struct memory){ key, c->answer };
    return c->answer;
}

/* `otherwise` is the answer if the hook fails. */
DAMA_INLINE dama_set ask(const dama_topology *topology, call *c, dama_set otherwise)
{
    copy *own = copies_own(copies_of(topology->owner));
    if (!own)
        return otherwise;
    caller *kept = (caller *)own->room;
    struct sight *sight = &kept->sights[c->which][c->position->turn][c->squares[0]];
    uint64_t key = key_of(c, sight);
    const struct memory *known = &kept->memories[key % REMEMBERED];
    return known->key == key ? known->answer : learn_answer(own, topology, c, sight, otherwise);
}

static uint64_t rank(const dama_topology *topology, const dama_position *position,
                     const dama_route *route)
{
    call c = { RANK, position, 1, { route->from }, .route = route };
    return route->length ? ask(topology, &c, DAMA_EMPTY_SET).low : 0;
}

/* It matters only where a man has a jump, which spares most positions the call. */
static dama_set prey_of_men(const dama_topology *topology, const dama_position *position)
{
    dama_layout layout = { topology, .wide = true };
    dama_side us = position->turn;
    dama_set empty = dama_set_minus(topology->cells, dama_occupied(position));
    DAMA_FOR_EACH_DIRECTION(direction,
                            dama_directions_for(us, topology->owner->facts->man.captures)) {
        if (dama_set_meets(
                dama_men_of(position, us),
                dama_take_offs(layout, position->pieces[dama_opponent(us)], empty, direction)))
            return ask(topology, &(call){ PREY_OF_MEN, position }, topology->cells);
    }
    return topology->cells;
}

static bool may_end(const dama_topology *topology, const dama_position *position, dama_leg leg)
{
    return memchr(topology->square[leg.victim].neighbour, leg.to, DAMA_DIRECTIONS) ||
           ask(topology, &(call){ MAY_END, position, 2, { leg.to, leg.victim } }, (dama_set){ 1 })
               .low;
}

static dama_set quiet_targets(const dama_topology *topology, const dama_position *position,
                              int from, dama_set usual)
{
    call c = { QUIET_TARGETS, position, 1, { (uint8_t)from }, &usual };
    return dama_set_minus(ask(topology, &c, usual), dama_occupied(position));
}

static bool is_dead(const dama_variant *variant, const dama_position *position)
{
    return ask(variant->topology, &(call){ IS_DEAD, position }, DAMA_EMPTY_SET).low;
}

/* The kit does not tell a limit which count it is for. */
#define LIMIT_HOOK(n)                                                                        \
    static int limit_##n(const dama_topology *topology, const dama_position *position)       \
    {                                                                                        \
        return 2 * (int)ask(topology, &(call){ LIMIT + (n), position }, DAMA_EMPTY_SET).low; \
    }
LIMIT_HOOK(0)
LIMIT_HOOK(1)
LIMIT_HOOK(2)
LIMIT_HOOK(3)
LIMIT_HOOK(4)
LIMIT_HOOK(5)

static uint64_t next_word(const dama_variant *variant, const dama_position *before,
                          const dama_move *move)
{
    call c = { NEXT_WORD, before, 2, { move->from, move->to }, &move->captured };
    return ask(variant->topology, &c, DAMA_EMPTY_SET).low;
}

static bool run_afresh(const dama_variant *variant, call *c)
{
    copy *own = copies_own(copies_of(variant));
    return own && run(own, variant->topology, c);
}

static bool read_word(const dama_variant *variant, const char *field, dama_position *position,
                      dama_error *err)
{
    call c = { READ_WORD, position, .text = field };
    if (!run_afresh(variant, &c))
        return dama_fail(err, "%s", variant->failure(variant));
    position->word = c.answer.low;
    return !c.answer.high || dama_fail(err, "unexpected text after the pieces: '%.20s'", field);
}

static void write_word(const dama_variant *variant, const dama_position *position, char field[64])
{
    if (!run_afresh(variant, &(call){ WRITE_WORD, position, .out = field }))
        *field = '\0';
}

static size_t list_words(const dama_variant *variant, const dama_position *position,
                         uint64_t words[DAMA_MAX_WORDS])
{
    call c = { LIST_WORDS, position, .out = words };
    words[0] = 0;
    return run_afresh(variant, &c) ? (size_t)c.answer.low : 1;
}

static const char *failure(const dama_variant *variant)
{
    return copies_failure(copies_of(variant));
}

static bool has(lua_State *L, const variant_entry *entry, int which)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, entry->hooks);
    bool is_there = lua_rawgeti(L, -1, which + 1) != LUA_TNIL;
    lua_pop(L, 2);
    return is_there;
}

static void put(lua_State *L, const variant_entry *entry, int which)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, entry->hooks);
    lua_insert(L, -2);
    lua_rawseti(L, -2, which + 1);
    lua_pop(L, 1);
}

void hooks_inherit(lua_State *L, variant_entry *entry)
{
    lua_newtable(L);
    entry->hooks = luaL_ref(L, LUA_REGISTRYINDEX);
    for (int which = 0; entry->base->hooks && which < HOOKS; which++, lua_pop(L, 1)) {
        lua_rawgeti(L, LUA_REGISTRYINDEX, entry->base->hooks);
        lua_rawgeti(L, -1, which + 1);
        put(L, entry, which);
    }
}

static void expect_script(lua_State *L, const char *name)
{
    if (lua_iscfunction(L, -1))
        script_error(L, name, "'%s' must be a function of the script's own", name);
}

count_limit *hooks_add_limit(lua_State *L, variant_entry *entry)
{
    static count_limit *const limits[] = { limit_0, limit_1, limit_2, limit_3, limit_4, limit_5 };
    int which = LIMIT;
    expect_script(L, "limit");
    while (has(L, entry, which))
        which++;
    if (which == HOOKS)
        script_error(L, "limit", "a variant and its bases can have %d limits at most",
                     HOOKS - LIMIT);
    put(L, entry, which);
    return limits[which - LIMIT];
}

static void ask_misfit(lua_State *L, const variant_entry *entry, const dama_facts *facts)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, entry->hooks);
    lua_rawgeti(L, -1, MISFIT + 1);
    lua_newtable(L);
    field_set_integer(L, "width", facts->board.width);
    field_set_integer(L, "height", facts->board.height);
    field_set_string(L, "squares", squares_names[facts->board.squares]);
    field_set_string(L, "shape", shape_names[facts->shape]);
    lua_call(L, 1, 1);
    if (lua_toboolean(L, -1))
        script_error(L, "base", "a hook does not fit this board: %s", luaL_tolstring(L, -1, NULL));
}

void hooks_read(lua_State *L, int table, variant_entry *entry, dama_rules *rules)
{
    bool given[LIMIT] = { false };
    if (field_push(L, table, "hooks", LUA_TTABLE)) {
        int own = lua_gettop(L);
        fields_allow(L, own, hook_names);
        for (int which = 0; which < LIMIT; which++) {
            if (!(given[which] = field_push(L, own, hook_names[which], LUA_TFUNCTION)))
                continue;
            expect_script(L, hook_names[which]);
            put(L, entry, which);
        }
    }
    dama_hooks *hooks = &rules->hooks;
    hooks->rank = given[RANK] ? rank : hooks->rank;
    hooks->prey_of_men = given[PREY_OF_MEN] ? prey_of_men : hooks->prey_of_men;
    hooks->may_end = given[MAY_END] ? may_end : hooks->may_end;
    hooks->quiet_targets = given[QUIET_TARGETS] ? quiet_targets : hooks->quiet_targets;
    if (given[IS_DEAD])
        rules->draws[DAMA_STANDARD].is_dead = rules->draws[DAMA_TOURNAMENT].is_dead = is_dead;
    if (given[NEXT_WORD] != given[READ_WORD] || given[NEXT_WORD] != given[WRITE_WORD] ||
        given[LIST_WORDS] > given[NEXT_WORD])
        script_error(L, "hooks", "a word needs all of next_word, read_word and write_word");
    if (given[NEXT_WORD] && !given[LIST_WORDS]) {
        lua_pushnil(L);
        put(L, entry, LIST_WORDS);
    }
    if (has(L, entry, MISFIT))
        ask_misfit(L, entry, &rules->facts);
}

void hooks_bind(lua_State *L, variant_entry *entry, dama_rules *rules, dama_variant *descriptor)
{
    if (has(L, entry, NEXT_WORD)) {
        descriptor->next_word = next_word;
        descriptor->read_word = read_word;
        descriptor->write_word = write_word;
        descriptor->list_words = has(L, entry, LIST_WORDS) ? list_words : NULL;
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, entry->hooks);
    lua_pushnil(L);
    if (!lua_next(L, -2))
        return;
    lua_pop(L, 2);
    rules->hooks.context = entry->copies = script_allocate(L, sizeof *entry->copies);
    copies_open(L, entry->copies, sizeof(caller));
    descriptor->failure = failure;
}
