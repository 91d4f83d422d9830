#include "modules.h"

#include "support/memory.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <dlfcn.h>
#include <glib.h>

#define SUFFIX ".so"

static char *shipped_path(const char *name)
{
    autofree char *shipped = allocated(dama_shipped_folder());
    return strf("%s/frontends/%s" SUFFIX, shipped, name);
}

/* Ours, which so cannot be replaced, and then other people's in the order of DAMA_PATH. */
static GPtrArray *frontend_paths(void)
{
    static const char *const ours[] = { "cli", "gui", "json", NULL };
    GPtrArray *paths = g_ptr_array_new_with_free_func(free);
    for (const char *const *name = ours; *name; name++)
        g_ptr_array_add(paths, shipped_path(*name));

    g_auto(GStrv) folders = g_strsplit(g_getenv("DAMA_PATH") ? g_getenv("DAMA_PATH") : "", ":", 0);
    for (char **each = folders; *each; each++) {
        g_autofree char *folder = g_build_filename(*each, "frontends", NULL);
        g_autoptr(GDir) listing = **each ? g_dir_open(folder, 0, NULL) : NULL;
        for (const char *file; listing && (file = g_dir_read_name(listing));)
            if (g_str_has_suffix(file, SUFFIX) && *file != '.')
                g_ptr_array_add(paths, strf("%s/%s", folder, file));
    }
    return paths;
}

static char *name_of(const char *path)
{
    const char *file = strrchr(path, '/') + 1;
    return g_strndup(file, strlen(file) - strlen(SUFFIX));
}

char **frontend_names(void)
{
    g_autoptr(GPtrArray) paths = frontend_paths();
    char **names = g_new0(char *, paths->len + 1);
    for (guint i = 0; i < paths->len; i++)
        names[i] = name_of(paths->pdata[i]);
    return names;
}

char *frontend_path(const char *name, dama_error *err)
{
    g_autoptr(GPtrArray) paths = frontend_paths();
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    nearest search = { .typed = name };
    for (guint i = 0; i < paths->len; i++) {
        g_ptr_array_add(names, name_of(paths->pdata[i]));
        if (ascii_equal(name, names->pdata[i]))
            return g_ptr_array_steal_index(paths, i);
        nearest_consider(&search, names->pdata[i]);
    }

    nearest_consider(&search, "hub");
    nearest_consider(&search, "dxp");
    if (search.name)
        dama_fail(err, "unknown frontend '%s'; did you mean '%s'?", name, search.name);
    else
        dama_fail(err, "unknown frontend '%s': no folder of DAMA_PATH has frontends/%s" SUFFIX,
                  name, name);
    return NULL;
}

static const void *load_symbol(const char *path, const char *symbol, dama_error *err)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        dama_fail(err, "it is not installed: there is no %s", path);
        return NULL;
    }
    void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    const void *found = module ? dlsym(module, symbol) : NULL;
    if (!module)
        dama_fail(err, "%s", dlerror());
    else if (!found)
        dama_fail(err, "%s does not define %s", path, symbol);
    return found;
}

const protocol *protocol_load(const char *name, dama_error *err)
{
    autofree char *path = shipped_path(name);
    const protocol *found = load_symbol(path, "dama_protocol_module", err);
    if (!found || strcmp(found->version, DAMA_VERSION) == 0)
        return found;
    dama_fail(err, "%s belongs to version %s", path, found->version);
    return NULL;
}

const dama_frontend *frontend_load(const char *name, dama_error *err)
{
    autofree char *path = frontend_path(name, err);
    const dama_frontend *found = path ? load_symbol(path, "dama_frontend_module", err) : NULL;
    if (!found)
        return NULL;

    if (found->abi != DAMA_FRONTEND_ABI)
        dama_fail(err, "%s was built for frontend ABI %u, and this Dama has %u; build it again",
                  path, found->abi, DAMA_FRONTEND_ABI);
    else if (!found->run)
        dama_fail(err, "%s has no run function", path);
    else if (!found->is_available || found->is_available(err))
        return found;
    return NULL;
}
