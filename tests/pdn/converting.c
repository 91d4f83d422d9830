#include "reading.h"

#include "support/random.h"

TestSuite(pdn_converting, .fini = finish_reading, .timeout = 60);

/* The caller frees it. */
static char *converted(const char *text)
{
    strbuf out = { 0 };
    pdn_reader *reader = reader_of(text, strlen(text), (pdn_options){ 0 });
    for (const pdn_entry *entry; (entry = pdn_read(reader));) {
        pdn_write_preface(&out, entry->preface);
        cr_assert(pdn_write_entry(&out, entry));
    }
    pdn_write_preface(&out, pdn_reader_rest(reader));
    return strbuf_take(&out);
}

/* A few games, with pieces cut out and put in at random. */
static dama_text damaged_games(uint64_t *seed)
{
    static const char *const games[] = {
        "[Event \"a\"]\n[White \"b\"]\n\n1. 32-28 {c} (1. 31-27 $1) 19-23! 2. 28x19 14x23 2-0\n\n",
        "[Event \"d\"]\n[FEN \"B:W32:B19\"]\n1... 19-23 *\n",
        "1. c3-d4 b6-c5 2. d4:b6\n\n",
        "[Event e]\n[Result \"4-6\"]\n\n",
        "A heading\n",
        ("[GameType \"21\"]\n[Termination \"t\"]\n9. 1115 (914) /FEN \"W:W22:B9\"/ 22-18* (22-18 "
         "913) 1-0\n"),
    };
    static const char *const parts[] = {
        "\"",   "\\",     "[", "]", "{",   "}",   "(",     ")",    "\n",         "\n\n", " ",
        "%",    ";",      "*", "-", "1. ", "1-1", "$2",    "\033", "?!",         "/FEN", "32-28",
        "&#9;", "\u00a0", "ş", ":", ".",   "7",   "\\r\n", "()",   "[%unread] ",
    };
    dama_text text = { "" };
    for (size_t count = 1 + random_below(seed, 3); count--;)
        text_add(&text, "%s", games[random_below(seed, COUNT_OF(games))]);
    for (size_t count = 1 + random_below(seed, 4); count--;) {
        size_t length = strlen(text.text), start = random_below(seed, length + 1);
        size_t end = start + (random_below(seed, 3) ? 0 : random_below(seed, 8));
        text =
            text_of("%.*s%s%s", (int)start, text.text, parts[random_below(seed, COUNT_OF(parts))],
                    text.text + (end < length ? end : length));
    }
    return text;
}

static void expect_stable(const char *text)
{
    char *once = converted(text), *twice = converted(once);
    cr_assert_str_eq(once, twice, "%s\nbecame\n%s\nand then\n%s", text, once, twice);
    free(once);
    free(twice);
}

Test(pdn_converting, twice_changes_nothing_however_damaged_the_file)
{
    expect_stable("[FEN \"B:\033W32:B19\"] 1... 19-23 *");
    expect_stable("1. c\"b6-c5 *2. d4:b6");
    expect_stable("[FEN \"B:W32:B19\"] 11. )2*\n[FEN \"B:W32:B19\"] 1... 19-23 *");

    uint64_t seed = 3;
    for (int round = 0; round < 300; round++)
        expect_stable(damaged_games(&seed).text);
}

Test(pdn_converting, keeps_what_it_does_not_understand)
{
    static const char *const rows[][2] = {
        { "1. 32-28 new - in 1975, and in 1980. 19-23", "{new - in 1975, and in 1980.}" },
        { "[White Elo \"2000\"] 1. 32-28", "[SourceTag1 \"White Elo: 2000\"]" },
        { "[Sonuç \"a\"] [Белые \"b\"] 1. 32-28", "\"Sonuç: a\"]\n[SourceTag2 \"Белые: b\"]" },
        { "[Event: \"a\"] 1. 32-28", "[Event \"a\"]" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *text = converted(rows[i][0]);
        expect_contains(text, rows[i][1]);
        expect_contains(text, "[PlyCount");
        free(text);
    }
}
