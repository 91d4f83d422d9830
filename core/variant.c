#include <dama/fen.h>
#include <dama/private/variant.h>

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#ifdef __ELF__
#include <link.h>
#endif

/* The descriptor as the first ABI knew it; no module can be smaller. */
#define LEAST_SIZE (offsetof(dama_variant, explain) + sizeof((dama_variant){ 0 }.explain))

typedef struct loaded_variant {
    dama_variant variant; /* first, so that each converts to the other */
    dama_topology topology;
    dama_help plain_help[2]; /* stands in for help that is missing */
    dama_passage no_passages;
    void *module;
} loaded_variant;

static bool check_name(const char *name, dama_error *err)
{
    return (name && *name && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_")]) ||
           dama_fail(err, "'%s' cannot name a variant: use a-z, 0-9, '-' and '_'",
                     name ? name : "");
}

static bool check_descriptor(const dama_variant *descriptor, dama_error *err)
{
    if (descriptor->abi != DAMA_ABI_VERSION)
        return dama_fail(err, "it was built for ABI version %u, and this is version %d",
                         descriptor->abi, DAMA_ABI_VERSION);
    if (descriptor->size < LEAST_SIZE)
        return dama_fail(err, "its descriptor has %u bytes, too few for this ABI version",
                         descriptor->size);

    if (!check_name(descriptor->name, err))
        return false;
    for (const char *const *alias = descriptor->aliases; alias && *alias; alias++)
        if (!check_name(*alias, err))
            return false;
    if (!descriptor->facts || !descriptor->facts->start)
        return dama_fail(err, "it lacks its facts or its start position");
    if (!descriptor->legal_moves || !descriptor->next_legs || !descriptor->outcome ||
        !descriptor->advance)
        return dama_fail(err, "it lacks one of legal_moves, next_legs, outcome and advance");
    for (const dama_help *help = descriptor->help; help && help->language; help++)
        if (!help->title || !help->passages)
            return dama_fail(err, "its help in '%s' lacks a title or passages", help->language);
    return true;
}

/* Every processor with BMI2 also has the other instructions of DAMA_MODERN. */
static bool processor_is_modern(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi2") &&
           !getenv("DAMA_PORTABLE");
#else
    return false;
#endif
}

/* A generator that knows nothing of stacks need not set a move's order. */
static size_t unstacked_moves(const dama_variant *variant, const dama_position *position,
                              dama_move *moves, size_t capacity)
{
    size_t count = variant->own_moves(variant, position, moves, capacity);
    for (size_t i = 0; i < count && i < capacity; i++)
        moves[i].order = 0;
    return count;
}

static bool complete(loaded_variant *loaded, dama_error *err)
{
    dama_variant *variant = &loaded->variant;
    variant->size = sizeof *variant; /* for those that are based on it */
    bool is_kit = variant->kit && variant->legal_moves == variant->kit->legal_moves;
    if (!is_kit && !variant->buried && variant->legal_moves != unstacked_moves) {
        variant->own_moves = variant->legal_moves;
        variant->legal_moves = unstacked_moves;
    }
    if (!variant->capture_mark)
        variant->capture_mark = 'x';
    if (!variant->help || !variant->help->language) {
        loaded->plain_help[0] = (dama_help){ .language = "en",
                                             .title = variant->name,
                                             .passages = &loaded->no_passages };
        variant->help = loaded->plain_help;
    }

    variant->modern = processor_is_modern();
    variant->topology = &loaded->topology;
    if (!dama_topology_build(&loaded->topology, variant->facts, err))
        return false;
    loaded->topology.owner = variant;
    return dama_fen_read(variant, variant->facts->start, &variant->start, err) ||
           dama_fail(err, "its start position does not fit: %s", err ? err->message : "");
}

dama_variant *dama_variant_new(const dama_variant *descriptor, dama_error *err)
{
    if (!check_descriptor(descriptor, err))
        return NULL;

    loaded_variant *loaded = calloc(1, sizeof *loaded);
    if (!loaded) {
        dama_fail(err, "out of memory");
        return NULL;
    }
    memcpy(&loaded->variant, descriptor,
           descriptor->size < sizeof *descriptor ? descriptor->size : sizeof *descriptor);
    if (!complete(loaded, err)) {
        free(loaded);
        return NULL;
    }
    return &loaded->variant;
}

/* dlopen() hangs on a pipe, and dies of SIGBUS on a file that was only partly copied. */
static bool check_file(const char *path, dama_error *err)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return dama_fail(err, "%s", strerror(errno));
    if (!S_ISREG(status.st_mode))
        return dama_fail(err, "it is not a regular file");
#ifdef __ELF__
    ElfW(Ehdr) header;
    FILE *file = fopen(path, "rb");
    if (!file)
        return dama_fail(err, "%s", strerror(errno));
    bool is_elf =
        fread(&header, sizeof header, 1, file) == 1 && memcmp(header.e_ident, ELFMAG, SELFMAG) == 0;
    fclose(file);
    if (!is_elf)
        return dama_fail(err, "it is not a shared object");
    if (header.e_ehsize == sizeof header && header.e_shoff > (uint64_t)status.st_size)
        return dama_fail(err, "the file is cut short");
#endif
    return true;
}

dama_variant *dama_variant_load(const char *path, dama_error *err)
{
    if (!check_file(path, err))
        return NULL;

    void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!module) {
        dama_fail(err, "%s", dlerror());
        return NULL;
    }

    const dama_variant *descriptor = dlsym(module, "dama_module");
    dama_variant *variant = descriptor ? dama_variant_new(descriptor, err) : NULL;
    if (!descriptor)
        dama_fail(err, "it is no variant module: it does not export dama_module");
    if (variant)
        ((loaded_variant *)variant)->module = module;
    else
        dlclose(module);
    return variant;
}

void dama_variant_free(dama_variant *variant)
{
    loaded_variant *loaded = (loaded_variant *)variant;
    if (loaded && loaded->module)
        dlclose(loaded->module);
    free(loaded);
}

const dama_help *dama_variant_help(const dama_variant *variant, const char *language)
{
    size_t length = language ? strcspn(language, "_.@:") : 0;
    for (const dama_help *help = variant->help; length && help->language; help++)
        if (strlen(help->language) == length && strncmp(help->language, language, length) == 0)
            return help;
    return variant->help;
}
