#include "reading.h"

TestSuite(pdn_games, .fini = finish_reading, .timeout = 60);

#define GOOD "[Event \"good\"]\n\n1. 32-28 {a} 19-23 *\n"

Test(pdn_games, are_told_apart)
{
    static const struct {
        const char *form, *text, *outline;
    } rows[] = {
        { "by results", "1. 32-28 2-0 1. 31-27 19-23 1-1\n1. 33-28 \u00bd\u2013\u00bd", "1 2 1" },
        { "by tags", "[A \"\"] 1. 32-28\n[A \"\"] 1. 32-28 19-23", "1 2" },
        { "by starting again", "1. 32-28 19-23\n\n1. 31-27", "2 1" },
        { "a game to a line", "1. 32-28 19-23\n1. 31-27", "2 1" },
        { "by unquoted tags", "[Event a]\n1. 32-28\n[Event b]\n1. 31-27\n[a remark] 19-23", "1 2" },
        { "a list above", "1. Anna - Ben 1-1\n2. Opening 32-28\n" GOOD, "2" },
        { "an open comment above", "{to sort\n\n" GOOD, "0! 2" },
        { "two endings", "1. 32-28 2-0 *\n" GOOD, "1 2" },
        { "only tags", "[Event \"a\"]\n[Date \"\"]\n\n" GOOD "[Event \"c\"]", "0 2 0" },
        { "only positions", "[FEN \"W:W32:B1\"]\n[FEN \"W:W33:B1\"]", "0 0" },
        { "a tag twice", "[Event \"a\"]\n[Site \"\"]\n[Event \"b\"]\n1. 32-28", "1" },
        { "double spacing", "[Event \"a\"]\n\n[Site \"\"]\n\n[Event \"b\"]\n\n1. 32-28", "1" },
        { "a number and a result", "[A \"\"] 1. 0-2\n" GOOD, "0 2" },
        { "a score", "[Result \"4-6\"] 1. 32-28 4-6\n" GOOD, "1 2" },
        { "1-1 and 1-12", "[FEN \"W:WK1:B5\"] 1-12 1-1", "1" },
        { "text above", "Games 1-25 (of 2019-2020)\n13-01-1996\n1. Preface\n{x}\n" GOOD, "2" },
        { "text between and below", GOOD "Round 2:\n" GOOD "The end.\n\x1a", "2 2" },
        { "a tag in a comment", "1. 32-28 {a\n\n[Event \"b\"]\n1. 31-27 *\n} 19-23", "2" },
        { "a bad move", GOOD "[A \"\"] 1. 32-28 19-28 28x19 *\n" GOOD, "2 1! 2" },
        { "an open comment", "1. 32-28 {a\n\n[Site \"}\"]\n" GOOD, "1! 2" },
        { "an open variation", "1. 32-28 (31-27 *\n" GOOD, "1! 2" },
        { "a broken tag", "[Event \"a\n[Site \"\"]\n1. 32-28 *\n" GOOD, "1! 2" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_text outline = outline_of("international", rows[i].text);
        cr_expect_str_eq(outline.text, rows[i].outline, "%s: got %s", rows[i].form, outline.text);
    }
}

Test(pdn_games, tags_are_read_however_they_are_quoted)
{
    static const char *const rows[][2] = {
        { "[White \"a \\\"b\\\" \\\\\"]", "a \"b\" \\" },
        { "[ white   \"a\" ]", "a" },
        { "[White\n  \"a\"]", "a" },
        { "[White a, b]", "a, b" },
        { "[White \"a \"b\" c\"]", "a \"b\" c" },
        { "[White \u201ca\u201d]", "a" },
        { "[White \"C:\\a\\\"]\n[Black \"b\"]", "C:\\a\\" },
        { "[White \"a]\n[Black \"b\"]", "a" },
        { "[White \"a\"\n[Black \"b\"]", "a" },
        { "[White \"a\nb\"]", "a\nb" },
        { "[White \"[a] {b}\"]", "[a] {b}" },
        { "[P1 \"a\"]", "a" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const pdn_entry *entry = read_one(NULL, text_of("%s\n1. 32-28", rows[i][0]).text);
        cr_assert(entry->legal && node_ply(entry->tree->end) == 1, "%s", rows[i][0]);
        cr_expect_str_eq(tree_player(entry->tree, DAMA_WHITE), rows[i][1], "%s", rows[i][0]);
    }
}

Test(pdn_games, results_are_read_in_either_style)
{
    static const struct {
        const char *variant, *text;
        dama_result result;
    } rows[] = {
        { "international", "32-28 1-0", DAMA_WHITE_WINS },
        { "international", "32-28 0 - 2", DAMA_BLACK_WINS },
        { "international", "[Result \"1/2-1/2\"] 32-28 *", DAMA_DRAW },
        { "international", "[Result \"*\"] 32-28 2-0", DAMA_WHITE_WINS },
        { "international", "[FEN \"W:W32:B28\"] 32x23 *", DAMA_WHITE_WINS },
        { "international", "32-28 0-0", DAMA_ONGOING },
        { "turkish", "e3-e4 0,5-0,5", DAMA_DRAW },
        { "russian", "c3-d4 1-1", DAMA_DRAW },
        { "english", "11-15 1-0", DAMA_BLACK_WINS },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        cr_expect_eq(read_one(rows[i].variant, rows[i].text)->tree->outcome.result, rows[i].result,
                     "%s", rows[i].text);
}

Test(pdn_games, the_variant_comes_from_the_tags_or_the_moves)
{
    static const struct {
        const char *text, *variant;
        pdn_choice choice;
    } rows[] = {
        { "[GameType \"20,W,10,10,N1,0\"] 32-28", "international", PDN_TAGGED },
        { "[gametype \"26\"] c3-d4", "brazilian", PDN_TAGGED },
        { "[GameType \"97\"] 48-43", "frysk", PDN_TAGGED },
        { "[GameType \"20\"] [Variant \"killer\"] 32-28", "killer", PDN_TAGGED },
        { "[GameType \"40\"] [Variant \"Normal\"] 32-28", "frisian", PDN_TAGGED },
        { "[Variant \"American/English\"] c3-d4", "english", PDN_TAGGED },
        { "[Variant \"Italian checkers\"] 22-18", "italian", PDN_TAGGED },
        { "[Variant \"keller\"] 32-28", "international", PDN_GUESSED },
        { "1. 11-15", "english", PDN_GUESSED },
        { "1. 22-18", "italian", PDN_GUESSED },
        { "1. 1115 2218", "english", PDN_GUESSED },
        { "1. c3-d4", "russian", PDN_GUESSED },
        { "1. e3-e4", "turkish", PDN_GUESSED },
        { "1. 44-38", "canadian", PDN_GUESSED },
        { "[FEN \"B:W21-32:B1-11\"]", "english", PDN_GUESSED },
        { "1. 32-28 *\n[FEN \"W:W32:B22\"] 32x12 *", "frisian", PDN_GUESSED },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const pdn_entry *entry = read_one(NULL, rows[i].text);
        cr_expect(entry->legal && entry->choice == rows[i].choice, "%s", rows[i].text);
        cr_expect_str_eq(entry->tree->variant->name, rows[i].variant, "%s: got %s", rows[i].text,
                         entry->tree->variant->name);
    }
    cr_expect_str_eq(outline_of(NULL, "1. 32-28 * 1. e3-e4 * 1. 11-15 * 1. 32-28 1-2 *").text,
                     "1 1 1 1!");
}

Test(pdn_games, pool_with_white_first_is_won_by_the_same_player)
{
    static const char *const games[] = { "1. c3-d4 f6-e5", "[FEN \"W:Wc3:Bd4,h8\"] 1. c3xe5",
                                         "[FEN \"W:Wc3:Bd4,h8\"]", "" };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        dama_text text = text_of("[White \"Anna\"] [WhiteElo \"9\"] [Black \"Ben\"] "
                                 "[GameType \"23,W,8,8,A0,0\"] %s 1-0",
                                 games[i]);
        const pdn_entry *entry = read_one(NULL, text.text);
        cr_expect(entry->legal && entry->tree->root->position.turn == DAMA_BLACK, "%s", text.text);
        cr_expect_eq(entry->tree->outcome.result, DAMA_BLACK_WINS);
        cr_expect_str_eq(tree_player(entry->tree, DAMA_BLACK), "Anna", "%s", text.text);
        cr_expect_str_eq(tree_player(entry->tree, DAMA_WHITE), "Ben");
        cr_expect_not_null(tags_get(&entry->tree->tags, "BlackElo"));
    }
    const pdn_entry *usual = read_one(NULL, "[White \"Anna\"] [GameType \"23,B,8,8,N1,0\"] 11-15");
    cr_expect_str_eq(tree_player(usual->tree, DAMA_WHITE), "Anna");
}

Test(pdn_games, a_variant_that_is_not_installed_is_not_guessed_at)
{
    const char *text = "[Variant \"mine\"] [PlyCount \"1\"] 1. 32-28 *";
    expect_contains(read_one(NULL, text)->error.message, "'mine' is not installed");
    cr_expect(read_one("international", text)->legal);
}

/* `start`, then `part` many times, then a game that must still be read. */
static void expect_refusal(const char *start, const char *part, size_t times, const char *cause)
{
    char *text = malloc(strlen(start) + strlen(part) * times + sizeof GOOD + 2);
    char *end = stpcpy(text, start);
    while (times--)
        end = stpcpy(end, part);
    stpcpy(end, "\n\n" GOOD);

    pdn_reader *reader = reader_of(text, strlen(text), (pdn_options){ 0 });
    expect_contains(pdn_read(reader)->error.message, cause);
    const pdn_entry *next = pdn_read(reader);
    cr_expect(next && next->legal && node_ply(next->tree->end) == 2, "after: %s", cause);
    cr_expect_null(pdn_read(reader));
    finish_reading();
    free(text);
}

Test(pdn_games, each_limit_refuses_one_game)
{
    expect_refusal("1. 32-28 ", "(", PDN_MAX_NESTING + 1, "nested beyond the limit of 1000");
    expect_refusal("1. 32-28 ", "(", 12 << 20, "nested beyond");
    expect_refusal("1. 32-28 ", "{}", PDN_MAX_ITEMS, "more than the limit of 200000");
    expect_refusal("1. 32-28 ", "9", PDN_MAX_TEXT_BYTES + 1, "longer than the limit of 1 MB");
    expect_refusal("1. 32-28 {", "words\n", 2 << 20, "longer than the limit of 1 MB");
    expect_refusal("[Event \"", "a", PDN_MAX_TEXT_BYTES, "longer than the limit of 1 MB");
    expect_refusal("", "words\n", 200000, "longer than the limit of 1 MB");
    expect_refusal("1. 32-28 ", "-", PDN_MAX_GAME_BYTES, "longer than the limit of 4 MB");
}

Test(pdn_games, nesting_up_to_the_limit_is_read)
{
    char text[8 * PDN_MAX_NESTING + 8], *end = stpcpy(text, "32-28");
    for (int i = 0; i < PDN_MAX_NESTING; i++)
        end = stpcpy(end, "(31-27");
    for (int i = 0; i < PDN_MAX_NESTING; i++)
        end = stpcpy(end, ")");

    int variations = 0;
    for (const node *n = read_one(NULL, text)->tree->root->child; n->sibling; n = n->sibling)
        variations++;
    cr_expect_eq(variations, PDN_MAX_NESTING);
}

Test(pdn_games, what_is_no_game_is_said_to_be_none)
{
    static const char zeros[1000];
    dama_error err = { "" };
    pdn_reader *reader = reader_of(zeros, sizeof zeros, (pdn_options){ 0 });
    cr_expect(!pdn_read(reader) && !pdn_reader_finish(reader, &err));
    expect_contains(err.message, "not text");
    reader = reader_of("", 0, (pdn_options){ 0 });
    cr_expect(!pdn_read(reader) && !pdn_reader_finish(reader, &err));
    expect_contains(err.message, "test.pdn: there is no game in it");
}
