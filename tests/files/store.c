#include "on_disk.h"

#include "native/store/store.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static found f;
static dama_error err;
static file_options options;

static void start(void)
{
    options.pdn.setup = shipped_setup();
    setenv("XDG_STATE_HOME", text_of("%s/state", scratch_folder()).text, 1);
}

static void finish(void)
{
    found_free(&f);
}

TestSuite(files_store, .init = start, .fini = finish, .timeout = 60);

#define GAME(white) "[White \"" white "\"] [GameType \"20\"] 1. 32-28 *\n"

static const char *found_white(void)
{
    cr_assert_not_null(f.tree, "%s", err.message);
    return tree_player(f.tree, DAMA_WHITE);
}

static bool open_game(const char *path, size_t number)
{
    found_free(&f);
    return store_open(&f, path, number, &options, &err);
}

static bool resume(void)
{
    found_free(&f);
    return store_resume(&f, &options, &err);
}

static dama_text autosaves(void)
{
    return text_of("%s/state/dama/games", scratch_folder());
}

static dama_text autosave_at(time_t moment, const char *text)
{
    dama_text path = scratch_file(text_of("state/dama/games/%ld.pdn", (long)moment).text, text);
    cr_assert_eq(utimensat(AT_FDCWD, path.text, (struct timespec[]){ { moment }, { moment } }, 0),
                 0);
    return path;
}

Test(files_store, a_file_gives_its_only_game_unless_it_has_several)
{
    cr_assert(open_game(scratch_file("one.pdn", GAME("a")).text, 0));
    cr_expect(!f.several && !f.remark && !f.autosave && f.origin.place.number == 1);
    cr_expect_str_eq(found_white(), "a");

    dama_text path = scratch_file("more.pdn", "[White \"a\"] 1. 32-28 19-99 *\n" GAME("b"));
    cr_assert(open_game(path.text, 0) && !f.tree && f.several);
    cr_assert(open_game(path.text, 2));
    cr_expect_str_eq(found_white(), "b");
    cr_expect_not(open_game(path.text, 1));
    expect_contains(err.message, "more.pdn:1: game 1, move 1... 19-99");
    cr_expect_not(open_game(path.text, 3));
    expect_contains(err.message, "there is no game 3; the last is 2");
}

Test(files_store, the_player_hears_which_code_page_was_taken)
{
    cr_assert(open_game(encoded_file("CP1251", GAME("Иванов")).text, 0));
    expect_contains(f.remark, "WINDOWS-1251");
}

Test(files_store, variants_that_fit_as_well_are_given)
{
    cr_assert(open_game(scratch_file("a.pdn", "[FEN \"W:W21,22:B9,10\"] *").text, 0));
    bool has_italian = f.tree->variant == variant_named("italian");
    for (size_t i = 0; i < f.also_fit_count; i++)
        has_italian |= f.also_fit[i] == variant_named("italian");
    cr_expect(f.also_fit_count && has_italian);
}

Test(files_store, saving_replaces_a_game_only_in_its_own_file)
{
    dama_text path = scratch_file("my games.pdn", GAME("a") GAME("b"));
    dama_text other = scratch_file("other.pdn", GAME("a"));
    g_autofree char *uri = g_filename_to_uri(path.text, NULL, NULL);
    cr_assert(open_game(uri, 1));
    cr_assert(store_save(&f.origin, uri, game_by("x").text, &err), "%s", err.message);
    cr_assert(store_save(&f.origin, other.text, game_by("y").text, &err));
    cr_assert(store_save(&f.origin, other.text, game_by("z").text, &err));
    cr_expect_str_eq(whites_in(path.text, NULL).text, "x b");
    cr_expect_str_eq(whites_in(other.text, NULL).text, "a z");
    cr_expect_not(store_save(&f.origin, autosave_at(1, GAME("a")).text, game_by("x").text, &err));
}

Test(files_store, resuming_takes_the_last_unfinished_game_that_is_free)
{
    cr_expect(!resume() && !store_describe_resumable(options.pdn.setup));
    autosave_at(1, "[White \"turkish\"] [GameType \"30\"] *");
    autosave_at(2, GAME("free"));
    autosave_at(3, "[White \"over\"] [GameType \"20\"] 1. 32-28 2-0");
    dama_text busy = autosave_at(4, GAME("busy"));
    g_autofree char *words = store_describe_resumable(options.pdn.setup);
    cr_expect_not_null(words);

    locked_file *held = locked_try(busy.text);
    cr_expect(resume() && f.autosave && !f.origin.path);
    cr_expect_str_eq(found_white(), "free");
    options.pdn.variant = variant_named("turkish");
    resume();
    cr_expect_str_eq(found_white(), "turkish");

    found_free(&f);
    store_open_autosave(&f, busy.text, &options, &err);
    cr_expect_str_eq(found_white(), "busy");
    cr_expect(!f.autosave && f.remark && autosave_is_at(held, f.copy_of));
    locked_close(held);
}

Test(files_store, an_autosave_with_other_games_is_not_played_on_in_place)
{
    autosave_at(1, GAME("a") GAME("b"));
    cr_expect(resume() && !f.autosave && f.origin.path);
}

Test(files_store, an_autosave_stays_one_locked_file_in_a_private_folder)
{
    locked_file *held = NULL;
    struct stat status;
    cr_assert(autosave_write(&held, GAME("a"), &err) && autosave_write(&held, GAME("b"), &err));
    cr_expect(files_in(autosaves().text) == 1 && !resume());
    cr_expect(stat(autosaves().text, &status) == 0 && (status.st_mode & 0777) == 0700);
    locked_close(held);

    resume();
    cr_expect_str_eq(found_white(), "b");
    cr_expect(autosave_write(&f.autosave, GAME("c"), &err) && files_in(autosaves().text) == 1);
}

Test(files_store, an_autosave_that_someone_has_edited_is_left_to_them)
{
    dama_text path = autosave_at(1, GAME("a"));
    cr_assert(resume());
    autosave_at(1, GAME("edited"));
    cr_assert(autosave_write(&f.autosave, GAME("b"), &err), "%s", err.message);
    cr_expect(file_is(path.text, "UTF-8", GAME("edited")) && files_in(autosaves().text) == 2);
}

Test(files_store, an_autosave_never_becomes_unreadable)
{
    g_autofree char *brackets = g_strnfill(PDN_MAX_NESTING + 1, '(');
    g_autofree char *text = g_strconcat("[White \"b\"] 1. 32-28 ", brackets, NULL);
    scratch_file("state/dama/games/killed.pdn.part", "[White");
    cr_assert(autosave_write(&f.autosave, GAME("a"), &err));
    cr_expect_not(autosave_write(&f.autosave, text, &err));
    expect_contains(err.message, "nested");
    resume();
    cr_expect_str_eq(found_white(), "a");
    cr_expect_eq(files_in(autosaves().text), 1);
}

Test(files_store, a_game_is_read_again_wherever_it_has_moved)
{
    cr_assert(open_game(scratch_file("a.pdn", GAME("a") GAME("b")).text, 2));
    found first = f;
    scratch_file("a.pdn", GAME("b") GAME("a"));
    store_reopen(&f, &first.origin, &options, &err);
    cr_expect_str_eq(found_white(), "b");
    found_free(&first);
}

Test(files_store, a_relative_state_folder_is_ignored)
{
    cr_assert_eq(chdir(scratch_folder()), 0);
    setenv("XDG_STATE_HOME", "relative", 1);
    cr_assert(autosave_write(&f.autosave, GAME("a"), &err), "%s", err.message);
    cr_expect(files_in(".local/state/dama/games") == 1 && access("relative", F_OK) != 0);
}
