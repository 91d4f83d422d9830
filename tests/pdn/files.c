#include "reading.h"

#include "native/files/file.h"

#include <dirent.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

TestSuite(pdn_files, .fini = finish_reading, .timeout = 60);

#define ABOVE "My games\r\n\r\n[White \"\xc8\xe2\xe0\xed\xee\xe2\"]\r\n1. 32-28 19-99 *\r\n\r\n"
#define MIDDLE "[White \"b\"]\r\n1. 31-27 *"
#define BELOW "\r\n\r\n[White \"\033c\"]\r\n1. 33-28 {never closed\r\n"

static bool save_as(const char *path, const char *white, pdn_place *place, dama_error *err)
{
    game_tree *record = tree_new(variant_named("turkish"), DAMA_STANDARD, NULL);
    tags_set(&record->tags, "White", white);
    bool saved = pdn_file_save(path, NULL, record, place, err);
    tree_free(record);
    return saved;
}

/* White's name in each game, with a '!' after one that is not legal. */
static dama_text whites_in(const char *path)
{
    pdn_listing listing;
    dama_error err = { "" };
    dama_text names = { "" };
    cr_assert(pdn_file_list(path, &(pdn_options){ shipped_setup() }, &listing, &err), "%s",
              err.message);
    for (size_t i = 0; i < listing.count; i++)
        text_add(&names, "%s%s%s", i ? " " : "", listing.games[i].players[DAMA_WHITE],
                 listing.games[i].error ? "!" : "");
    pdn_listing_free(&listing);
    return names;
}

static pdn_place place_of(const char *path, size_t number)
{
    pdn_place place = { 0 };
    tree_free(pdn_file_load(path, &(pdn_options){ shipped_setup() }, number, &place, NULL, NULL));
    cr_assert_eq(place.number, number);
    return place;
}

Test(pdn_files, saving_one_game_leaves_every_other_byte)
{
    dama_text path = scratch_file("a.pdn", ABOVE MIDDLE BELOW), contents;
    pdn_place place = place_of(path.text, 2);
    cr_assert(save_as(path.text, "first", &place, NULL));
    cr_assert(save_as(path.text, "Петров-Şahin", &place, NULL));

    size_t size = contents_of(path.text, &contents);
    cr_expect(strncmp(contents.text, ABOVE "[White \"\xcf", sizeof ABOVE + 8) == 0);
    cr_expect_str_eq(contents.text + size - strlen("*" BELOW), "*" BELOW);
    cr_assert(save_as(path.text, "}", &(pdn_place){ 0 }, NULL));
    cr_expect_str_eq(whites_in(path.text).text, "Иванов! Петров-Şahin \ufffdc! }");
}

Test(pdn_files, a_game_is_added_after_anything)
{
    static const char *const rows[][2] = {
        { "", "Þórð" },
        { "Notes, with no line end", "Þórð" },
        { "[White \"a\"] 1. 32-28", "a Þórð" },
        { "[Site \"\"]", " Þórð" },
        { "[White \"a\"] 1. 32-28 (31-27 % b", "a! Þórð" },
        { "[White \"\xe9t\xe9\"] *", "été Þórð" },
        { "[White \"Jos\xe9\"] *", "José Þórð" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_text path = scratch_file("a.pdn", rows[i][0]);
        dama_error err = { "" };
        cr_expect(save_as(path.text, "Þórð", &(pdn_place){ 0 }, &err), "%s", err.message);
        cr_expect_str_eq(whites_in(path.text).text, rows[i][1], "%s", whites_in(path.text).text);
    }
}

Test(pdn_files, utf16_stays_utf16)
{
    dama_text path = scratch_file("a.pdn", "\xff\xfe"), contents;
    pdn_place first = { 0 }, second = { 0 };
    cr_assert(save_as(path.text, "𝄞", &first, NULL) && save_as(path.text, "b", &second, NULL));
    cr_assert(save_as(path.text, "ş", &first, NULL));
    cr_expect_str_eq(whites_in(path.text).text, "ş b");
    contents_of(path.text, &contents);
    cr_expect_arr_eq(contents.text, "\xff\xfe[\0W\0", 6);
}

Test(pdn_files, a_game_that_another_has_changed_is_not_overwritten)
{
    dama_text path = scratch_file("a.pdn", MIDDLE);
    pdn_place place = place_of(path.text, 1);
    scratch_file("a.pdn", "[White \"a\"] *\n" MIDDLE);
    cr_assert(save_as(path.text, "moved", &place, NULL));
    cr_expect_str_eq(whites_in(path.text).text, "a moved");

    scratch_file("a.pdn", "[White \"a\"] *\n[White \"theirs\"] *");
    cr_assert(save_as(path.text, "ours", &place, NULL));
    cr_expect_str_eq(whites_in(path.text).text, "a theirs ours");
    cr_expect_eq(place.number, 3);
}

Test(pdn_files, links_and_modes_stay)
{
    dama_text path = scratch_file("a.pdn", MIDDLE), link = text_of("%s/link", scratch_folder());
    struct stat status;
    cr_assert(chmod(path.text, 0640) == 0 && symlink("a.pdn", link.text) == 0);
    cr_assert(save_as(link.text, "c", &(pdn_place){ 0 }, NULL));
    cr_expect_str_eq(whites_in(path.text).text, "b c");
    cr_expect(stat(path.text, &status) == 0 && (status.st_mode & 0777) == 0640);
}

static size_t files_in(const char *path)
{
    size_t count = 0;
    DIR *folder = opendir(path);
    while (readdir(folder))
        count++;
    closedir(folder);
    return count - 2;
}

Test(pdn_files, a_save_that_fails_changes_nothing)
{
    dama_text path = scratch_file("games/a.pdn", MIDDLE), contents;
    dama_text folder = text_of("%s/games", scratch_folder());
    dama_error full = { "" }, err = { "" };
    pdn_place place = place_of(path.text, 1);
    struct rlimit usual;

    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 40, usual.rlim_max });
    bool saved = save_as(path.text, "c", &place, &full) ||
                 save_as(text_of("%s/new.pdn", folder.text).text, "c", &(pdn_place){ 0 }, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);

    contents_of(path.text, &contents);
    cr_expect(!saved && files_in(folder.text) == 1);
    cr_expect_str_eq(contents.text, MIDDLE);
    expect_contains(full.message, "a.pdn: File too large");
    cr_expect_not(save_as(folder.text, "c", &place, &err));
    expect_contains(err.message, "not a regular file");
}

Test(pdn_files, programs_that_save_at_once_lose_nothing)
{
    enum {
        SAVERS = 4,
        EACH = 5
    };
    dama_text path = text_of("%s/a.pdn", scratch_folder());
    shipped_setup();
    for (int i = 0; i < SAVERS; i++) {
        if (fork() != 0)
            continue;
        for (int game = 0; game < EACH; game++)
            save_as(path.text, "x", &(pdn_place){ 0 }, NULL);
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    cr_expect_eq(strlen(whites_in(path.text).text), 2 * SAVERS * EACH - 1);
}

Test(pdn_files, loading_says_why_it_cannot)
{
    dama_text path = scratch_file("a.pdn", ABOVE MIDDLE);
    pdn_options options = { shipped_setup() };
    dama_error err = { "" };
    cr_expect_null(pdn_file_load(path.text, &options, 1, NULL, NULL, &err));
    expect_contains(err.message, "a.pdn:4: game 1, move 1... 19-99");
    cr_expect_null(pdn_file_load(path.text, &options, 3, NULL, NULL, &err));
    expect_contains(err.message, "there is no game 3; the last is 2");
}
