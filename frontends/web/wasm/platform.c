/* What libdama expects of a system, and a browser does not have. */
#define _GNU_SOURCE /* dladdr() */

#include "bridge.h"

#include "shared/session/bindable.h"
#include "shared/text/i18n.h"

#include "support/array.h"
#include "support/strbuf.h"
#include "tablebase/tablebase.h"

#include <dlfcn.h>
#include <errno.h>
#include <locale.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

/* Where the workers put files. With no dladdr(), libdama takes the first for its own. */
#define SHIPPED "/dama"
#define OWN "/own"

/* The modules are linked in, and each has a stand-in for its file. */

#define MODULE(name) extern const dama_variant module_##name;
MODULES
#undef MODULE

/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
void __dl_seterr(const char *format, ...); /* musl's, for dlerror() */

void *dlopen(const char *path, int mode)
{
    static const struct {
        const char *path;
        const dama_variant *descriptor;
    } modules[] = {
#define MODULE(name) { SHIPPED "/variants/" #name ".so", &module_##name },
        MODULES
    };
    (void)mode;
    for (size_t i = 0; i < COUNT_OF(modules); i++)
        if (strcmp(path, modules[i].path) == 0)
            return (void *)(uintptr_t)modules[i].descriptor; /* NOLINT(performance-no-int-to-ptr) */
    __dl_seterr("a browser runs only variants that are written in Lua");
    return NULL;
}

void *dlsym(void *restrict module, const char *restrict symbol)
{
    (void)symbol;
    return module;
}

int dlclose(void *module)
{
    (void)module;
    return 0;
}

int dladdr(const void *address, Dl_info *info)
{
    (void)address, (void)info;
    return errno = 0;
}

/* No endgame table is kept in a file. Small endings are still solved in memory. */

dama_tablebase *dama_tablebase_new(const dama_variant *variant, uint64_t source, const char *folder)
{
    (void)variant, (void)source, (void)folder;
    return malloc(1);
}

void dama_tablebase_free(dama_tablebase *tablebase)
{
    free(tablebase);
}

const char *dama_tablebase_take_note(dama_tablebase *tablebase)
{
    (void)tablebase;
    return NULL;
}

bool dama_tablebase_wanted(dama_tablebase *tablebase, const dama_game *game)
{
    (void)tablebase, (void)game;
    return false;
}

void dama_tablebase_prepare(dama_tablebase *tablebase, dama_rule_set rule_set,
                            bool (*interrupted)(void *context), void *context)
{
    (void)tablebase, (void)rule_set, (void)interrupted, (void)context;
}

dama_verdict dama_tablebase_probe(dama_tablebase *tablebase, const dama_game *game, int *plies)
{
    (void)tablebase, (void)game;
    if (plies)
        *plies = 0;
    return DAMA_UNSOLVED;
}

prober prober_open(dama_tablebase *tablebase, const dama_game *game)
{
    (void)tablebase, (void)game;
    return (prober){ 0 };
}

void prober_close(const prober *p)
{
    (void)p;
}

/* A worker has no clock of its CPU time, which is what stops an endless loop in a script. */
double emscripten_get_now(void);

int clock_gettime(clockid_t clock, struct timespec *now)
{
    double seconds = emscripten_get_now() / 1000;
    time_t whole = (time_t)seconds;
    *now = clock == CLOCK_REALTIME
               ? (struct timespec){ time(NULL) }
               : (struct timespec){ whole, (long)((seconds - (double)whole) * 1e9) };
    return 0;
}

/* How musl's gettext reads a catalogue, which Emscripten leaves out. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
const unsigned char *__map_file(const char *path, size_t *size);

const unsigned char *__map_file(const char *path, size_t *size)
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 ? fopen(path, "rb") : NULL;
    if (!file)
        return NULL;
    unsigned char *bytes = allocated(malloc((size_t)status.st_size));
    *size = fread(bytes, 1, (size_t)status.st_size, file);
    fclose(file);
    return bytes;
}

static void *allocate(size_t size)
{
    return allocated(malloc(size));
}

void web_prepare(const char *language)
{
    json_set_alloc_funcs(allocate, free);
    setenv("XDG_DATA_HOME", OWN, true);
    setlocale(LC_MESSAGES, language);
    bindtextdomain(TEXT_DOMAIN, SHIPPED "/po");
}

void web_name_configs(const char *paths)
{
    setenv("DAMA_CONFIGS", paths, true);
}

char *web_translate(const char *text)
{
    return strf("%s", _(text));
}

dama_setup *web_load_setup(bool with_own, dama_error *err)
{
    const char *list = with_own ? getenv("DAMA_CONFIGS") : NULL;
    autofree char *lines = strf("%s", list ? list : "");
    autofree const char **paths = allocated(calloc(strlen(lines) + 1, sizeof *paths));
    char *rest = lines;
    for (size_t i = 0; (paths[i] = strtok_r(rest, "\n", &rest)); i++)
        continue;
    return dama_setup_load(&(dama_setup_options){ true, paths, .actions = action_names() }, err);
}
