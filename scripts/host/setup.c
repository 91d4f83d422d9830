/* Loading a setup: the order in which things happen. */
#include "host.h"

#include "support/text.h"
#include "support/user_path.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

void setup_note(lua_State *L, const char *format, ...)
{
    dama_setup *setup = setup_of(L);
    if (setup->note_count == MAX_NOTES)
        return;

    dama_text note = { "" };
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&note, format, arguments);
    va_end(arguments);
    bool last = setup->note_count == MAX_NOTES - 1;
    const char *kept = script_keep(L, last ? "further messages are left out" : note.text);
    setup->notes[setup->note_count++] = kept;
}

void setup_skip(lua_State *L, const char *format, ...)
{
    bool starved = errno == ENOMEM;
    dama_text reason = { "" };
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&reason, format, arguments);
    va_end(arguments);
    if (starved) {
        setup_of(L)->loading = "";
        script_error(L, NULL, "out of memory at %s", reason.text);
    }
    setup_note(L, "skipped %s", reason.text);
}

const char *dama_setup_note(const dama_setup *setup, size_t index)
{
    return index < setup->note_count ? setup->notes[index] : NULL;
}

dama_setup *setup_for_variants(lua_State *L, const char *call)
{
    if (!setup_of(L)->options)
        script_error(L, NULL, "%s can only be called while the scripts are loading", call);
    return setup_of(L);
}

dama_setup *setup_to_change(lua_State *L, const char *call)
{
    if (setup_of(L)->in_variant_file)
        script_error(L, NULL,
                     "%s belongs in a config: a variant's file has only dama.variant and its own "
                     "dama.weights",
                     call);
    return setup_for_variants(L, call);
}

void setup_error(lua_State *L, const char *source, const char *format, ...)
{
    dama_text message = text_of("%s: ", source);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&message, format, arguments);
    va_end(arguments);
    script_error(L, NULL, "%s", message.text);
}

static void open_api(lua_State *L)
{
    static const luaL_Reg functions[] = {
        { "level", api_level }, { "weights", api_weights }, { "search", api_search },
        { "bind", api_bind },   { "unbind", api_unbind },   { "defaults", api_defaults },
        { "on", api_on },       { "variant", api_variant }, { "colours", api_colours },
        { NULL, NULL },
    };
    lua_newtable(L);
    luaL_setfuncs(L, functions, 0);
    script_catch_misspelling(L, "dama");
    script_make_read_only(L);
    lua_setglobal(L, "dama");
    script_catch_undefined_globals(L);
}

static void run_scripts(lua_State *L)
{
    static const char *const shipped[] = {
        "weights", "levels", "bindings", "gui", "defaults", NULL
    };
    dama_setup *setup = setup_of(L);
    const dama_setup_options *options = setup->options;

    const char *folder = script_adopt(L, dama_shipped_folder());
    for (const char *const *name = shipped; *name; name++)
        run_script(L, text_of("%s/scripts/%s.lua", folder, *name).text);

    setup->by_user = true;
    const char *own = script_adopt(L, user_path("XDG_CONFIG_HOME", ".config", "init.lua"));
    if (!options->skip_user_config && access(own, F_OK) == 0)
        run_script(L, own);
    for (const char *const *path = options->configs; path && *path; path++)
        run_script(L, *path);
}

static int load(lua_State *L)
{
    sandbox_open_library(L);
    open_api(L);
    game_object_open(L);
    load_variant_folders(L);
    run_scripts(L);

    setup_of(L)->options = NULL;
    sandbox_restart_clock(&setup_of(L)->box, SANDBOX_SECONDS);
    levels_resolve(L);
    preferences_check(L);
    return 0;
}

dama_setup *dama_setup_load(const dama_setup_options *options, dama_error *err)
{
    static const dama_setup_options plain = { 0 };
    dama_setup *setup = calloc(1, sizeof *setup);
    if (!setup || !sandbox_open(&setup->box)) {
        dama_setup_free(setup);
        dama_fail(err, "out of memory");
        return NULL;
    }

    lua_State *L = setup->box.L;
    setup->options = options ? options : &plain;
    setup->loading = "";
    errno = 0; /* for setup_skip() */
    sandbox_enter(&setup->box, SANDBOX_SECONDS);
    lua_pushcfunction(L, load);
    int status = lua_pcall(L, 0, 0, 0);
    sandbox_leave(&setup->box);
    if (status == LUA_OK)
        return setup;

    script_failure(L, status, setup->loading, err);
    dama_setup_free(setup);
    return NULL;
}

void dama_setup_free(dama_setup *setup)
{
    if (!setup)
        return;
    dama_game_free(setup->searched);
    catalog_free(setup);
    sandbox_close(&setup->box);
    free(setup);
}
