#include "loader.h"

#include "support/nearest.h"
#include "support/text.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

const char *const *frontend_names(void)
{
    static const char *const names[] = { "cli", "gui", NULL };
    return names;
}

static const frontend *open_module(const char *name, dama_error *err)
{
    dama_text path = text_of("%s/frontends/%s.so", dama_shipped_folder().text, name);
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

const frontend *frontend_load(const char *name, dama_error *err)
{
    const frontend *found = !name && wants_a_window() ? open_module("gui", err) : NULL;
    if (found)
        return found;

    int index = index_of(name ? name : "cli", frontend_names());
    if (name && index < 0) {
        dama_fail(err, "unknown frontend '%s'; did you mean '%s'?", name,
                  nearest_of(name, frontend_names()));
        return NULL;
    }
    found = open_module(frontend_names()[index], err);
    if (!found)
        dama_fail(err, "cannot start the %s frontend: %s", frontend_names()[index], err->message);
    return found;
}
