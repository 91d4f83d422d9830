#include "on_disk.h"

#include "native/files/locked_file.h"
#include "native/files/pdn_save.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

TestSuite(files_saving, .timeout = 60);

#define ONE_GAME "[White \"b\"]\r\n1. 31-27 *"

static bool save_as(const char *path, const char *encoding, const char *white, game_place *place,
                    dama_error *err)
{
    dama_text text = game_by(white);
    pdn_change change = { *place, text.text };
    bool saved = pdn_save(path, encoding, &change, 1, err);
    *place = change.place;
    return saved;
}

/* The two ways to put a game at the end. */
static bool add(const char *path, const char *white, bool appends, dama_error *err)
{
    return appends ? pdn_append(&(pdn_appender){ path }, game_by(white).text, err)
                   : save_as(path, NULL, white, &(game_place){ 0 }, err);
}

static dama_text with_line_ends(const char *end, dama_text text)
{
    g_autoptr(GString) lines = g_string_new(text.text);
    g_string_replace(lines, "\n", end, 0);
    return text_of("%s", lines->str);
}

Test(files_saving, one_game_changes_in_the_files_own_encoding_and_line_ends)
{
    static const struct {
        const char *encoding, *given, *line_end, *name, *written;
    } rows[] = {
        { "UTF-8", NULL, "\n", "Иванов 𝄞", "Иванов 𝄞 Ş" },
        { "UTF-8", NULL, "\r", "Иванов", "Иванов Ş" },
        { "CP1251", NULL, "\r\n", "Иванов", "Иванов &#350;" },
        { "CP1254", "cp1254", "\r\n", "İsmail", "İsmail Ş" },
        { "UTF-16", NULL, "\r\n", "𝄞", "𝄞 Ş" },
        { "UTF-16BE", NULL, "\n", "𝄞", "𝄞 Ş" },
        { "UTF-32", "UTF-32", "\r\n", "𝄞", "𝄞 Ş" },
        { "UCS-2", "UCS-2", "\r\n", "Иванов", "Иванов Ş" },
        { "ISO-2022-JP", "ISO-2022-JP", "\r\n", "山田", "山田 &#350;" },
        { "SHIFT_JIS", "shift_jis", "\n", "表", "表 &#350;" },
    };
#define AROUND(game) \
    "%s\n\n[White \"%s\"]\n1. 32-28 19-99 *\n" game "\n\n[White \"c\"]\n1. 33-28 {never closed\n"
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *name = rows[i].name, *end = rows[i].line_end;
        dama_text before = with_line_ends(end, text_of(AROUND("[White \"b\"] 31-27"), name, name));
        dama_text after = with_line_ends(
            end, text_of(AROUND("[White \"%s\"]\n\n*"), name, name, rows[i].written));
        dama_text path = encoded_file(rows[i].encoding, before.text);
        game_place place = place_in(path.text, rows[i].given, 2);
        dama_error err = { "" };
        cr_expect(save_as(path.text, rows[i].given, "first", &place, &err) &&
                      save_as(path.text, rows[i].given, text_of("%s Ş", name).text, &place, &err),
                  "%s: %s", rows[i].encoding, err.message);
        cr_expect(file_is(path.text, rows[i].encoding, after.text), "%s", rows[i].encoding);
    }
}

Test(files_saving, a_game_is_added_after_any_other)
{
    static const char *const rows[][2] = {
        { "", "Þórð" },
        { " \n", "Þórð" },
        { "\xff\xfe", "Þórð" },
        { "% My games\n\n% of this year", "Þórð" },
        { "{My games,\nof this year}\n", "Þórð" },
        { "[White \"a\"] *\nNotes, with no line end", "a Þórð" },
        { "[White \"a\"] 1. 32-28", "a Þórð" },
        { "[Site \"\"]", " Þórð" },
        { "[White \"a\"] 1. 32-28 (31-27 % b", "a! Þórð" },
        { "[White \"a\"] 1. 32-28 {b", "a! Þórð" },
        { "[White \"\xe9t\xe9\"] *", "été Þórð" },
        { "[White \"Jos\xe9\"] *", "José Þórð" },
    };
    for (size_t i = 0; i < 2 * COUNT_OF(rows); i++) {
        dama_text path = scratch_file("a.pdn", rows[i / 2][0]);
        dama_error err = { "" };
        cr_expect(add(path.text, "Þórð", i % 2, &err), "%s", err.message);
        dama_text names = whites_in(path.text, NULL);
        cr_expect_str_eq(names.text, rows[i / 2][1], "%zu: %s", i, names.text);
    }
}

Test(files_saving, what_is_not_pdn_is_refused)
{
    static const char *const rows[][2] = {
        { "config.lua", "dama.level(\"club\", { base = \"casual\", nodes = 20000 })\n" },
        { "config.pdn", "dama.defaults {\n  level = \"easy\",\n}\n" },
        { "quoting.lua", "-- A script that has an opening in it, among much else.\n"
                         "local opening = [[\n1. 32-28 19-23 *\n]]\nprint(opening)\n" },
        { "settings.ini", "[Desktop Entry]\nName=Dama\n" },
        { "settings.json", "{ \"level\": \"easy\" }\n" },
        { "letter.tex", "% A letter\n\\documentclass{letter}\n" },
        { "notes.txt", "Notes, with no line end" },
        { "binary.pdn", "\x7f\1\2\1\3\4\5\6\1\2\3\4\5\6\1\2" },
    };
    for (size_t i = 0; i < 2 * COUNT_OF(rows); i++) {
        dama_text path = scratch_file(rows[i / 2][0], rows[i / 2][1]);
        cr_expect_not(add(path.text, "a", i % 2, NULL), "%s", path.text);
        cr_expect(file_is(path.text, "UTF-8", rows[i / 2][1]), "%s", path.text);
    }
    cr_expect(add(scratch_file("games.txt", ONE_GAME).text, "a", false, NULL));
}

Test(files_saving, a_change_of_any_letter_is_not_overwritten)
{
    static const char *const rows[][3] = {
        { "UTF-8", "ours", "mine" },
        { "UTF-8", "Иванов", "Петров" },
        { "UTF-8", "Çelik", "Şelik" },
        { "CP1251", "Иванов", "Петров" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_text path = encoded_file(rows[i][0], game_by(rows[i][1]).text);
        game_place place = place_in(path.text, NULL, 1);
        encoded_file(rows[i][0], game_by(rows[i][2]).text);
        cr_assert(save_as(path.text, NULL, "saved", &place, NULL));
        cr_expect_str_eq(whites_in(path.text, NULL).text, text_of("%s saved", rows[i][2]).text);
        cr_expect_eq(place.number, 2);
    }
}

Test(files_saving, a_game_that_has_moved_is_found_again)
{
    dama_text path = encoded_file("UTF-8", game_by("Иванов").text);
    game_place place = place_in(path.text, NULL, 1);
    encoded_file("UTF-8", text_of("%s%s", game_by("Петров").text, game_by("Иванов").text).text);
    cr_assert(save_as(path.text, NULL, "saved", &place, NULL));
    cr_expect_str_eq(whites_in(path.text, NULL).text, "Петров saved");
}

Test(files_saving, several_changes_go_each_to_its_own_game)
{
    dama_text path = scratch_file("a.pdn", ONE_GAME "\r\n" ONE_GAME "\r\n" ONE_GAME);
    dama_text x = game_by("x"), y = game_by("y"), z = game_by("z");
    pdn_change changes[] = { { place_in(path.text, NULL, 3), x.text },
                             { .text = y.text },
                             { place_in(path.text, NULL, 1), z.text } };
    cr_assert(pdn_save(path.text, NULL, changes, COUNT_OF(changes), NULL));
    cr_expect_str_eq(whites_in(path.text, NULL).text, "z b x y");
}

Test(files_saving, a_game_that_was_not_read_whole_is_not_replaced)
{
    dama_text path = encoded_file("CP1251", game_by("Иванов").text);
    game_place place = place_in(path.text, "utf-8", 1);
    cr_expect_not(save_as(path.text, "utf-8", "a", &place, NULL));
    cr_expect(file_is(path.text, "CP1251", game_by("Иванов").text));
}

Test(files_saving, letters_in_a_wrongly_guessed_code_page_keep_their_bytes)
{
    static const char *const rows[][2] = {
        { "CP1254", "Şahin Işık" }, { "CP857", "Çağrı" },  { "CP1250", "Dvořák" },
        { "CP1251", "Ян" },         { "CP850", "Müller" }, { "CP1257", "Bērziņš" },
    };
    static const char *const comments[] = { "", "àéîõü ñ ÀÉÎÕÜ àéîõü ÿýþ", "хороший ход", "𝄞" };
    for (size_t i = 0; i < COUNT_OF(rows) * COUNT_OF(comments); i++) {
        const char *const *row = rows[i / COUNT_OF(comments)];
        dama_text path = encoded_file(row[0], game_by(row[1]).text);
        dama_text text = text_of("[White \"%s\"]\n[GameType \"20\"]\n\n{%s} *\n\n",
                                 whites_in(path.text, NULL).text, comments[i % COUNT_OF(comments)]);
        pdn_change change = { place_in(path.text, NULL, 1), text.text };
        if (pdn_save(path.text, NULL, &change, 1, NULL))
            cr_expect_eq(change.place.digest, place_in(path.text, NULL, 1).digest);
        else
            cr_expect(file_is(path.text, row[0], game_by(row[1]).text));
        dama_text name = whites_in(path.text, row[0]);
        cr_expect_str_eq(name.text, row[1], "%zu: %s", i, name.text);
    }
}

Test(files_saving, a_game_that_could_not_be_read_again_is_refused)
{
    dama_text path = scratch_file("a.pdn", ONE_GAME);
    g_autofree char *words = g_strnfill(PDN_MAX_TEXT_BYTES + 1, 'a');
    g_autofree char *text = g_strdup_printf("[White \"a\"]\n\n{%s} *\n\n", words);
    cr_expect_not(pdn_save(path.text, NULL, &(pdn_change){ .text = text }, 1, NULL));
    cr_expect_not(pdn_append(&(pdn_appender){ path.text }, text, NULL));
    cr_expect(file_is(path.text, "UTF-8", ONE_GAME));
}

Test(files_saving, links_and_modes_stay)
{
    dama_text path = scratch_file("a.pdn", ONE_GAME), link = text_of("%s/link", scratch_folder());
    struct stat status;
    cr_assert(chmod(path.text, 0640) == 0 && symlink("a.pdn", link.text) == 0);
    cr_assert(add(link.text, "c", false, NULL));
    cr_expect_str_eq(whites_in(path.text, NULL).text, "b c");
    cr_expect(stat(path.text, &status) == 0 && (status.st_mode & 0777) == 0640);
    cr_assert(unlink(path.text) == 0 && add(link.text, "d", false, NULL));
    cr_expect_str_eq(whites_in(path.text, NULL).text, "d");
}

Test(files_saving, a_save_that_fails_changes_nothing)
{
    dama_text path = scratch_file("games/a.pdn", ONE_GAME);
    dama_text folder = text_of("%s/games", scratch_folder());
    dama_text fresh = text_of("%s/new.pdn", folder.text);
    const char *name = "a name that is too long for what is left of the disk";
    dama_error full = { "" }, err = { "" };
    struct rlimit usual;

    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 40, usual.rlim_max });
    bool saved = add(path.text, name, false, &full) || add(path.text, name, true, NULL) ||
                 add(fresh.text, name, false, NULL) || add(fresh.text, name, true, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);

    cr_expect(!saved && files_in(folder.text) == 1);
    cr_expect(file_is(path.text, "UTF-8", ONE_GAME));
    expect_contains(full.message, "a.pdn: File too large");
    cr_expect_not(add(folder.text, "c", false, &err));
    expect_contains(err.message, "not a regular file");
}

Test(files_saving, a_killed_save_leaves_nothing)
{
    dama_text path = scratch_file("games/a.pdn", ONE_GAME);
    dama_text folder = text_of("%s/games", scratch_folder());
    int status = 0;
    if (fork() == 0) {
        locked_file *fresh = locked_open(text_of("%s/new.pdn", folder.text).text, NULL);
        locked_file *file = locked_open(path.text, NULL);
        if (fresh && locked_begin(fresh, NULL) && file && locked_begin(file, NULL) &&
            fputs("half", file->out) != EOF && fflush(file->out) == 0)
            raise(SIGKILL);
        _exit(0);
    }
    cr_assert(wait(&status) > 0 && WIFSIGNALED(status));
    cr_assert(add(path.text, "c", false, NULL));
    cr_expect_eq(files_in(folder.text), 1);
    cr_expect_str_eq(whites_in(path.text, NULL).text, "b c");
}

Test(files_saving, only_drafts_that_nobody_is_writing_are_swept_away)
{
    static const struct {
        const char *name;
        bool stays;
    } rows[] = {
        { ".dama-x7KpQ2" },       { ".dama-0f8fad5b-d9cb-469f-a165-70867728950e" },
        { ".dama-config", true }, { ".dama-Games1", true },
        { "b.pdn.part", true },
    };
    locked_file *busy = locked_try(scratch_file(".dama-aB3dE6", "").text);
    cr_assert_not_null(busy);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_text left = scratch_file(rows[i].name, "half");
        cr_assert(add(scratch_file("a.pdn", "").text, "a", false, NULL));
        cr_expect_eq(access(left.text, F_OK) == 0, rows[i].stays, "%s", rows[i].name);
    }
    cr_expect(locked_is_intact(busy));
    locked_close(busy);
}

Test(files_saving, what_a_program_without_locks_adds_is_kept)
{
    dama_text path = scratch_file("a.pdn", "a");
    locked_file *file = locked_open(path.text, NULL);
    cr_assert_not_null(file);
    scratch_file("a.pdn", "ab");
    cr_expect_not(locked_write(file, "c", 1, NULL));
    locked_close(file);
    cr_expect(file_is(path.text, "UTF-8", "ab"));
}

Test(files_saving, appending_goes_on_in_a_file_that_was_saved_into)
{
    dama_text path = text_of("%s/a.pdn", scratch_folder());
    pdn_appender out = { path.text };
    struct stat before, after;
    cr_assert(pdn_append(&out, "", NULL) && file_is(path.text, "UTF-8", ""));
    cr_assert(pdn_append(&out, game_by("a").text, NULL));
    game_place place = place_in(path.text, NULL, 1);
    cr_assert(save_as(path.text, NULL, "reviewed", &place, NULL) && stat(path.text, &before) == 0);
    cr_assert(pdn_append(&out, game_by("b").text, NULL) &&
              pdn_append(&out, game_by("c").text, NULL));
    cr_expect_str_eq(whites_in(path.text, NULL).text, "reviewed b c");
    cr_expect(stat(path.text, &after) == 0 && after.st_ino == before.st_ino, "it was rewritten");
}

Test(files_saving, programs_that_write_at_once_lose_nothing)
{
    enum {
        WRITERS = 4,
        EACH = 5
    };
    dama_text path = text_of("%s/a.pdn", scratch_folder());
    for (int i = 0; i < WRITERS; i++) {
        if (fork() != 0)
            continue;
        for (int game = 0; game < EACH; game++)
            add(path.text, "x", i % 2, NULL);
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    cr_expect_eq(strlen(whites_in(path.text, NULL).text), 2 * WRITERS * EACH - 1);
}
