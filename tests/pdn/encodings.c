#include "reading.h"

#include "shared/pdn/text.h"

#include <iconv.h>

TestSuite(pdn_encodings, .fini = finish_reading, .timeout = 60);

static size_t encode(const char *encoding, dama_text text, dama_text *bytes)
{
    iconv_t encoder = iconv_open(encoding, "UTF-8");
    char *in = text.text, *out = bytes->text;
    size_t in_left = strlen(in), out_left = sizeof bytes->text;
    cr_assert_eq(iconv(encoder, &in, &in_left, &out, &out_left), 0, "%s", encoding);
    iconv_close(encoder);
    return (size_t)(out - bytes->text);
}

Test(pdn_encodings, a_name_is_read_from_any)
{
    static const struct {
        const char *encoding, *start, *name, *given;
    } rows[] = {
        { "UTF-8", "", "Şükrü Иванов 𝄞" },
        { "UTF-8", "\ufeff", "Şükrü" },
        { "UTF-16LE", "\ufeff", "Şükrü 𝄞" },
        { "UTF-16BE", "\ufeff", "Иванов" },
        { "UTF-16LE", "", "Иванов" },
        { "UTF-16BE", "", "Gérard" },
        { "CP1252", "", "Gérard Müller" },
        { "CP1252", "", "João d’Ávila" },
        { "CP1252", "", "Søren Ångström" },
        { "CP850", "", "Daniël Gérard" },
        { "CP1254", "", "Şükrü Yılmaz" },
        { "CP1254", "", "Çağrı" },
        { "CP1254", "", "İsmail" },
        { "CP857", "", "Şükrü Yılmaz" },
        { "CP1250", "", "Tomáš Dvořák" },
        { "CP1251", "", "Иванов И." },
        { "CP1251", "", "ПЕТРОВ" },
        { "CP866", "", "Иванов И." },
        { "CP866", "", "Петров" },
        { "KOI8-R", "", "Иванов И." },
        { "CP1252", "", "Þórður", "latin1" },
        { "GBK", "", "周伟", "gbk" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_text bytes;
        size_t size =
            encode(rows[i].encoding,
                   text_of("%s[White \"%s\"]\r\n1. 32-28", rows[i].start, rows[i].name), &bytes);
        const pdn_entry *entry =
            pdn_read(reader_of(bytes.text, size, (pdn_options){ .encoding = rows[i].given }));
        cr_assert(entry && entry->legal && node_ply(entry->tree->end) == 1, "%s", rows[i].encoding);
        const char *name = tree_player(entry->tree, DAMA_WHITE);
        cr_expect_str_eq(name, rows[i].name, "%s: got %s", rows[i].encoding, name);
    }
}

Test(pdn_encodings, a_file_may_mix_a_code_page_with_utf8)
{
    const game_tree *record = read_one(NULL, "[White \"G\xe9rard\"]\n[Black \"Şükrü\"]\n1.\xa0"
                                             "32\x96"
                                             "28")
                                  ->tree;
    cr_expect_str_eq(tree_player(record, DAMA_WHITE), "Gérard");
    cr_expect_str_eq(tree_player(record, DAMA_BLACK), "Şükrü");
    cr_expect_eq(node_ply(record->end), 1);
}

Test(pdn_encodings, characters_and_line_ends_survive_the_edges_of_the_window)
{
    enum {
        GAMES = 100000
    };
    static const char *const encodings[] = { "UTF-8", "UTF-16LE", "CP1251" };
    const dama_text game = { "[White \"Иванов Иван Иванович, гроссмейстер по шашкам\"]\r\n"
                             "[GameType \"20\"]\r\n1. 32-28 {а}\r\n" };
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        dama_text bytes;
        size_t size = encode(encodings[i], game, &bytes), good = 0;
        char *file = malloc(size * GAMES);
        for (size_t copy = 0; copy < GAMES; copy++)
            memcpy(file + copy * size, bytes.text, size);

        pdn_reader *reader = reader_of(file, size * GAMES, (pdn_options){ 0 });
        for (const pdn_entry *entry; (entry = pdn_read(reader));)
            good += entry->legal && entry->line == 3 * entry->number - 2 &&
                    strstr(game.text, tree_player(entry->tree, DAMA_WHITE));
        cr_expect_eq(good, GAMES, "%s: %zu", encodings[i], good);
        finish_reading();
        free(file);
    }
}

Test(pdn_encodings, an_unknown_one_is_refused)
{
    dama_error err = { "" };
    pdn_options options = { shipped_setup(), .encoding = "klingon" };
    cr_expect_null(pdn_reader_of("", 0, "test.pdn", &options, &err));
    expect_contains(err.message, "no encoding 'klingon'");
}

Test(pdn_encodings, printable_text_cannot_control_a_terminal)
{
    cr_expect_str_eq(pdn_printable("a\033[2J\a\n\xc2\x9b\xff\xe2\x80\xaeş\xe2\x80\xac").text,
                     "a\ufffd[2J\ufffd \ufffd\ufffd\ufffdş\ufffd");
    char *lines = pdn_printable_lines("\a\nb\x7f");
    cr_expect_str_eq(lines, "\ufffd\nb\ufffd");
    free(lines);
}
