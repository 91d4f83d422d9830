#include "on_disk.h"

#include "support/memory.h"
#include "support/strbuf.h"

TestSuite(files_encodings, .timeout = 60);

Test(files_encodings, a_name_is_read_from_any)
{
    static const struct {
        const char *encoding, *start, *name, *given;
    } rows[] = {
        { "UTF-8", "", "Şükrü Иванов 𝄞" },
        { "UTF-8", "\ufeff", "Şükrü" },
        { "UTF-8", "\ufeff", "Şükrü", "cp1251" },
        { "UTF-16LE", "\ufeff", "Şükrü 𝄞" },
        { "UTF-16BE", "\ufeff", "Иванов" },
        { "UTF-16LE", "", "Иванов" },
        { "UTF-16BE", "", "Gérard" },
        { "UTF-32LE", "\ufeff", "Şükrü 𝄞" },
        { "UTF-32BE", "\ufeff", "Şükrü 𝄞" },
        { "CP1252", "", "Gérard Müller" },
        { "CP1252", "", "João d’Ávila" },
        { "CP1252", "", "Søren Ångström" },
        { "CP1252", "", "José" },
        { "CP1252", "", "Daniël" },
        { "CP1254", "", "Şükrü Yılmaz" },
        { "CP1254", "", "Çağrı" },
        { "CP1250", "", "Tomáš Dvořák" },
        { "CP1251", "", "Иванов И." },
        { "CP866", "", "Петров" },
        { "KOI8-R", "", "Иванов Иван Иванович, гроссмейстер по шашкам" },
        /* These are too short for detection, or in a page that it does not know. */
        { "CP850", "", "Daniël Gérard", "cp850" },
        { "CP857", "", "Şükrü Yılmaz", "cp857" },
        { "CP1254", "", "İsmail", "cp1254" },
        { "CP1251", "", "ПЕТРОВ", "cp1251" },
        { "CP866", "", "Иванов И.", "cp866" },
        { "KOI8-R", "", "Иванов И.", "koi8-r" },
        { "CP1252", "", "Þórður", "latin1" },
        { "GBK", "", "周伟", "gbk" },
        { "UCS-2", "", "Иванов", "UCS-2" },
        { "UTF-32LE", "", "𝄞", "UTF-32LE" },
        { "UTF-32", "", "𝄞", "UTF-32" },
        { "ISO-2022-JP", "", "山田", "ISO-2022-JP" },
        { "IBM500", "", "Gérard", "IBM500" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_text text = text_of("%s[White \"%s\"]\r\n1. 32-28", rows[i].start, rows[i].name);
        dama_text name = whites_in(encoded_file(rows[i].encoding, text.text).text, rows[i].given);
        cr_expect_str_eq(name.text, rows[i].name, "%s: got %s", rows[i].encoding, name.text);
    }
}

Test(files_encodings, a_file_may_mix_a_code_page_with_utf8)
{
    dama_text path = scratch_file("a.pdn", "[White \"G\xe9rard\"]\n1.\xa0"
                                           "32\x96"
                                           "28 *\n[White \"Şükrü\"]\n*");
    cr_expect_str_eq(whites_in(path.text, NULL).text, "Gérard Şükrü");
}

Test(files_encodings, bytes_that_mean_nothing_give_valid_text)
{
    dama_text path =
        scratch_file("a.pdn", "[White \"a\xff\xf7\xbf\xbf\xbf\"] *\n[White \"b\"] *\xc3");
    dama_text names = whites_in(path.text, "utf-8");
    cr_expect(g_utf8_validate(names.text, -1, NULL));
    cr_expect(g_str_has_prefix(names.text, "a\ufffd") && g_str_has_suffix(names.text, " b"));
}

Test(files_encodings, characters_and_line_ends_survive_the_edges_of_the_window)
{
    enum {
        GAMES = 100000
    };
    static const char *const rows[][2] = {
        { "UTF-8", "\r\n" }, { "UTF-16LE", "\r\n" }, { "CP1251", "\r\n" }, { "UTF-8", " " }
    };
    const char *name = "Иванов Иван Иванович, гроссмейстер по шашкам";
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *end = rows[i][1];
        g_autoptr(GString) text = g_string_new(NULL);
        for (size_t copy = 0; copy < GAMES; copy++)
            g_string_append_printf(text, "[White \"%s\"]%s[GameType \"20\"]%s1. 32-28 {а}%s", name,
                                   end, end, end);

        pdn_file file;
        size_t good = 0;
        cr_assert(pdn_file_open(&file, encoded_file(rows[i][0], text->str).text,
                                &(file_options){ { shipped_setup() } }, NULL));
        for (const pdn_entry *entry; (entry = pdn_read(file.reader));)
            good += entry->legal && entry->line == (*end == ' ' ? 1 : 3 * entry->number - 2) &&
                    strcmp(name, tree_player(entry->tree, DAMA_WHITE)) == 0;
        cr_expect_eq(good, GAMES, "%s: %zu", rows[i][0], good);
        pdn_file_close(&file);
    }
}

Test(files_encodings, an_unknown_one_is_refused)
{
    pdn_file file;
    dama_error err = { "" };
    file_options options = { { shipped_setup() }, "klingon" };
    cr_expect_not(pdn_file_open(&file, scratch_file("a.pdn", "").text, &options, &err));
    expect_contains(err.message, "klingon");
    pdn_file_close(&file);
}

Test(files_encodings, printable_text_cannot_control_a_terminal)
{
    autofree char *line = printable("a\033[2J\a\n\xc2\x9b\xff\xe2\x80\xaeş\xe2\x80\xac", ' ');
    autofree char *lines = printable("\a\nb\x7f", '\n');
    cr_expect_str_eq(line, "a\ufffd[2J\ufffd \ufffd\ufffd\ufffdş\ufffd");
    cr_expect_str_eq(lines, "\ufffd\nb\ufffd");
}
