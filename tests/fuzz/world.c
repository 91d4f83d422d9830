/* What lasts from one input to the next. */
#include "fuzz.h"

#include "../support/remove_tree.h"

#include <errno.h>

static struct {
    dama_setup *setup;
    dama_text folder;
} kept;

/* These programs have their own copy of the host, which would look beside them for what ships.
 * The linker's --wrap gives it this answer instead. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
char *__wrap_dama_shipped_folder(void)
{
    return strdup(BUILD_DIR);
}

/* With no home, no level has endgame tables to build in the background. */
const dama_setup *fuzz_setup(void)
{
    static const char *const places[] = { "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "DAMA_PATH" };
    static const char *const configs[] = { SOURCE_DIR "/tests/fuzz/boards.lua", NULL };
    if (kept.setup)
        return kept.setup;

    dama_error err;
    for (size_t i = 0; i < COUNT_OF(places); i++)
        unsetenv(places[i]);
    setenv("XDG_CONFIG_DIRS", "/nonexistent", true);
    setenv("XDG_DATA_DIRS", "/nonexistent", true);
    kept.setup = dama_setup_load(&(dama_setup_options){ .configs = configs }, &err);
    REQUIRE(kept.setup, "%s", err.message);
    REQUIRE(!dama_setup_note(kept.setup, 0), "%s", dama_setup_note(kept.setup, 0));
    return kept.setup;
}

static void remove_folder(void)
{
    remove_tree(kept.folder.text);
}

const char *fuzz_folder(void)
{
    if (!kept.folder.text[0]) {
        const char *temporary = getenv("TMPDIR");
        kept.folder = text_of("%s/dama-fuzz-XXXXXX", temporary ? temporary : "/tmp");
        REQUIRE(mkdtemp(kept.folder.text), "%s: %s", kept.folder.text, strerror(errno));
        atexit(remove_folder);
    }
    return kept.folder.text;
}

/* A new file each time, since some file systems go to the disk when one is truncated. */
void write_file(const char *path, const void *bytes, size_t size)
{
    remove(path);
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "%s: %s", path,
            strerror(errno));
}

dama_text fuzz_file(const char *name, const void *bytes, size_t size)
{
    dama_text path = text_of("%s/%s", fuzz_folder(), name);
    write_file(path.text, bytes, size);
    return path;
}
