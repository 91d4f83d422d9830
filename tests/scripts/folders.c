/* Where variants and configs are looked for. */
#include "support/testing.h"

#include "support/disk.h"

#include <unistd.h>

TestSuite(folders, .timeout = 120);

static void set_folders(const char *variable, const char *first, const char *second)
{
    const char *home = scratch_folder();
    autofree char *list =
        strf("%s/%s::relative:%s/%s:%s/%s/", home, first, home, second, home, first);
    setenv(variable, list, true);
}

/* Declares the first few of the variants a, b, c and d, with the folder as their title. */
static void declare_in(const char *folder, int count)
{
    scratch_file(text_of("%s/some.lua", folder).text,
                 text_of("for i = 1, %d do\n"
                         "dama.variant(('abcd'):sub(i, i), { base = 'pool', title = '%s' }) end",
                         count, folder)
                     .text);
}

Test(folders, the_most_important_folder_that_has_a_variant_wins)
{
    static const char *const folders[] = { "path", ".local/share/dama/variants",
                                           "one/dama/variants", "two/dama/variants" };
    for (int i = 0; i < 4; i++)
        declare_in(folders[i], i + 1);
    scratch_file("two/dama/variants/thai.lua", "dama.variant('thai', { base = 'thai' })");
    set_folders("XDG_DATA_DIRS", "one", "two");
    setenv("DAMA_PATH", text_of("%s/path", scratch_folder()).text, true);

    for (int i = 0; i < 4; i++)
        cr_expect_str_eq(variant_named((char[]){ "abcd"[i], 0 })->help->title, folders[i]);
    cr_expect_str_eq(variant_named("thai")->help->title, "thai");
    cr_expect_null(dama_setup_note(shipped_setup(), 0));
}

Test(folders, configs_run_once_each_and_the_most_important_last)
{
    static const char *const order[] = { "two", "one", ".config" };
    for (size_t i = 0; i < COUNT_OF(order); i++)
        scratch_file(text_of("%s/dama/init.lua", order[i]).text,
                     text_of("print('%s')", order[i]).text);
    set_folders("XDG_CONFIG_DIRS", "one", "two");

    for (size_t i = 0; i < COUNT_OF(order); i++)
        cr_expect_str_eq(dama_setup_note(shipped_setup(), i), order[i]);
    cr_expect_null(dama_setup_note(shipped_setup(), COUNT_OF(order)));
    dama_setup *plain = dama_setup_load(&(dama_setup_options){ .skip_user_config = true }, NULL);
    cr_expect_null(dama_setup_note(plain, 0));
    dama_setup_free(plain);
}

Test(folders, a_relative_path_is_ignored)
{
    scratch_file("relative/dama/init.lua", "print('read')");
    scratch_file("relative/dama/variants/x.lua", "print('read')");
    scratch_file(".config/dama/init.lua", "print('home')");
    cr_assert_eq(chdir(scratch_folder()), 0);
    setenv("XDG_CONFIG_HOME", "relative", true);
    setenv("XDG_DATA_HOME", "relative", true);
    set_folders("XDG_CONFIG_DIRS", "absent", "absent");
    set_folders("XDG_DATA_DIRS", "absent", "absent");

    cr_expect_str_eq(dama_setup_note(shipped_setup(), 0), "home");
    cr_expect_null(dama_setup_note(shipped_setup(), 1));
    autofree char *weights = dama_user_weights_path(variant_named("pool"));
    expect_contains(weights, "/.local/share/dama/weights/pool.weights");
}

Test(folders, a_long_path_is_made_privately_and_read_whole)
{
    strbuf data = { 0 };
    strbuf_addf(&data, "%s", scratch_folder());
    while (data.length < 2000)
        strbuf_addf(&data, "/%0200d", 0);
    autofree char *folder = strf("%s/dama/variants", data.text);
    autofree char *path = strf("%s/far.lua", folder);
    struct stat status;
    umask(0);
    cr_assert(disk_make_folders(folder, NULL) && stat(data.text, &status) == 0);
    cr_expect_eq(status.st_mode & 0777, 0700);
    cr_assert_eq(rename(scratch_file("far", "dama.variant('far', { base = 'pool' })").text, path),
                 0);

    setenv("XDG_DATA_HOME", data.text, true);
    cr_expect_str_eq(dama_setup_variant_path(shipped_setup(), variant_named("far")), path);
    strbuf_free(&data);
}
