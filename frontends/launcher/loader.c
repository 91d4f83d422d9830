#include "loader.h"

#include "support/array.h"
#include "support/memory.h"
#include "support/nearest.h"
#include "support/text.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

const char *const *frontend_names(void)
{
    static const char *const names[] = { "cli", "gui", NULL };
    return names;
}

#define FOR_AN_ENGINE                                                                              \
    (FLAG_BIT(VARIANT) | FLAG_BIT(RULES) | FLAG_BIT(FRONTEND) | FLAG_BIT(LEVEL) | FLAG_BIT(HASH) | \
     FLAG_BIT(SEED) | FLAG_BIT(THREADS))

const protocol *protocol_at(size_t index)
{
    static const protocol protocols[] = {
        { "hub", "Be a Hub 2 engine on standard input and output", FOR_AN_ENGINE },
        { "dxp", "Be a DXP engine over TCP",
          FOR_AN_ENGINE | FLAG_BIT(LISTEN) | FLAG_BIT(CONNECT) | FLAG_BIT(INITIATE) |
              FLAG_BIT(DEPTH) | FLAG_BIT(NODES) | FLAG_BIT(TIME) | FLAG_BIT(MAX_PLIES),
          FLAG_BIT(FEN) | FLAG_BIT(SIDE) | FLAG_BIT(MINUTES) | FLAG_BIT(GAMES) },
    };
    return index < COUNT_OF(protocols) ? &protocols[index] : NULL;
}

const protocol *protocol_named(const char *name)
{
    for (size_t i = 0; name && protocol_at(i); i++)
        if (strcmp(protocol_at(i)->name, name) == 0)
            return protocol_at(i);
    return NULL;
}

bool frontend_exists(const char *name, dama_error *err)
{
    if (protocol_named(name) || index_of(name, frontend_names()) >= 0)
        return true;

    nearest search = { .typed = name };
    for (const char *const *known = frontend_names(); *known; known++)
        nearest_consider(&search, *known);
    for (size_t i = 0; protocol_at(i); i++)
        nearest_consider(&search, protocol_at(i)->name);
    return dama_fail(err, "unknown frontend '%s'%s", name, did_you_mean("", search.name).text);
}

static dama_text module_path(const char *name)
{
    autofree char *shipped = allocated(dama_shipped_folder());
    return text_of("%s/frontends/%s.so", shipped, name);
}

static const frontend *open_module(const char *name, dama_error *err)
{
    dama_text path = module_path(name);
    if (access(path.text, F_OK) != 0) {
        dama_fail(err, "it is not installed: there is no %s", path.text);
        return NULL;
    }

    /* Never closed, since a toolkit does not survive being unloaded. */
    void *module = dlopen(path.text, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    const frontend *found = module ? dlsym(module, "dama_frontend") : NULL;
    if (!found)
        dama_fail(err, "%s", dlerror());
    else if (strcmp(found->version, DAMA_VERSION) != 0)
        dama_fail(err, "%s belongs to version %s", path.text, found->version);
    else if (!found->is_available || found->is_available(err))
        return found;
    return NULL;
}

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

static bool wants_a_window(void)
{
    struct stat input;
    bool fed = fstat(STDIN_FILENO, &input) == 0 && !S_ISCHR(input.st_mode);
    return !fed && (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"));
}

/* Having no window is a choice made when installing, but one that will not open needs a word. */
static const frontend *open_window_if_installed(void)
{
    if (access(module_path("gui").text, F_OK) != 0)
        return NULL;
    dama_error err = { "" };
    const frontend *found = open_module("gui", &err);
    if (!found)
        fprintf(stderr, "dama: playing in the terminal, as the window failed: %s\n", err.message);
    return found;
}

const frontend *frontend_load(const char *name, dama_error *err)
{
    const frontend *found = !name && wants_a_window() ? open_window_if_installed() : NULL;
    if (found)
        return found;

    name = name ? name : "cli";
    int index = index_of(name, frontend_names()); /* which ignores letter case */
    name = index < 0 ? name : frontend_names()[index];
    found = open_module(name, err);
    if (!found)
        dama_fail(err, "cannot start the %s frontend: %s", name, err->message);
    return found;
}
