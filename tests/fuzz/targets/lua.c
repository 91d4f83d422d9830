/* A Lua file that declares variants. There are no settings. */
#include "../checks.h"

#include "parts.h"
#include "shared/text/movetext.h"

#define SECONDS_TO_RUN 0.1

enum {
    PLIES = 24,
    MOST_CHECKED = 2
};

static int run_variant_file(lua_State *L)
{
    dama_setup *setup = lua_touserdata(L, 1);
    script_file *file = script_allocate(L, sizeof *file);
    *file = (script_file){ lua_touserdata(L, 2), .declares_variants = true };
    library_open(L);
    declare_open(L, &setup->variants);
    levels_open(L, &setup->levels, &setup->variants);
    loader_run(L, file);
    return 0;
}

/* As dama_setup_load() has it on reaching a user's file, but with the other variants borrowed:
 * loading them again would take a hundred times as long as the rest. */
static dama_setup *borrowing_setup(void)
{
    dama_setup *setup = calloc(1, sizeof *setup);
    REQUIRE(setup && sandbox_open(&setup->box), "out of memory");
    setup->variants = fuzz_setup()->variants;
    setup->variants.newest = NULL;
    return setup;
}

static bool declare(dama_setup *setup, char *path, dama_error *err)
{
    lua_State *L = setup->box.L;
    sandbox_enter(&setup->box, SECONDS_TO_RUN);
    lua_pushcfunction(L, run_variant_file);
    lua_pushlightuserdata(L, setup);
    lua_pushlightuserdata(L, path);
    int status = lua_pcall(L, 2, 0, 0);
    sandbox_leave(&setup->box);
    return status == LUA_OK || script_failure(L, status, path, err);
}

static void check_help(const dama_variant *variant)
{
    const dama_help *help = dama_variant_help(variant, "tr");
    for (const dama_passage *p = help->passages; p->text || p->fen; p++) {
        dama_position position;
        dama_route route;
        REQUIRE(!p->text || !strchr(p->text, '\n'), "%s", p->text);
        if (movetext_read_diagram(variant, p, &position, &route))
            check_position(variant, &position);
    }
}

/* Whatever is declared can be played by people and the computer, saved, and opened again. */
static void check_variant(const dama_setup *setup, const dama_variant *variant, uint64_t *random)
{
    check_position(variant, &variant->start);
    check_help(variant);

    dama_game *game = dama_game_new(variant, (dama_rule_set)random_below(random, 2), NULL);
    REQUIRE(game, "out of memory");
    check_play(game, PLIES, random);
    check_search(game, NULL, NULL);

    game_tree *record = tree_of_game(game);
    REQUIRE(record, "out of memory");
    check_record(setup, record);
    tree_free(record);
    dama_game_free(game);
}

void fuzz_lua(input *in)
{
    dama_text path = fuzz_file("variant.lua", in->text, in->size);
    dama_setup *setup = borrowing_setup();
    dama_error err = { "" };
    if (declare(setup, path.text, &err)) {
        int left = MOST_CHECKED;
        for (const variant_entry *entry = setup->variants.newest; entry; entry = entry->older)
            if (dama_setup_variant_path(setup, entry->variant) && left-- > 0)
                check_variant(setup, entry->variant, &in->random);
    } else {
        check_refusal(&err, path.text);
    }
    dama_setup_free(setup);
}
