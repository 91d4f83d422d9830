/* Files as other programs and people write them, and what they say of their variant. */
#include "reading.h"

#include "support/memory.h"
#include "support/strbuf.h"

TestSuite(pdn_cases, .fini = finish_reading, .timeout = 60);

static const pdn_entry *read_case(const char *name, const char *variant)
{
    autofree char *path = strf("%s/tests/pdn/cases/%s.pdn", SOURCE_DIR, name);
    dama_text text;
    contents_of(path, &text);
    return read_one(variant, text.text);
}

Test(pdn_cases, each_file_reads_as_it_is_meant)
{
    static const struct {
        const char *file, *variant;
        size_t plies;
        const char *written;
    } rows[] = {
        { "escaped-line-ends", "international", 8,
          "\n\n1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37 5-10 *" },
        { "set-up-in-mid-game", "international", 4,
          "\n1. 32-28 19-23 /FEN \"W:W28,31:B1,23\"/ 2. 28x19 1-6 *" },
        { "no-separators", "english", 4, "\n1. 11-15 22-18 2. 15x22 25x18 *" },
        { "star-captures", "international", 4, "\n1. 32-28 19-23 2. 28x19 14x23 *" },
        { "numbering-from-gametype", "spanish", 4, "\n1. 10-14 23-19 2. 14x23 28x19 *" },
        { "jamaican", "pool", 2, "\n1. 10-14 22-18 *" },
        { "portuguese", "portuguese", 4, "\n1. 11-15 22-19 2. 15x22 27x18 *" },
        { "spantsiretti", "spantsiretti", 2, "\n1. c3-d4 f6-g5 *" },
        { "spanish-mirrored", "spanish", 4, "\n1. 10-14 23-19 2. 14x23 28x19 *" },
        { "breakthrough-short-name", "breakthrough", 2, "\n1. 32-28 19-23 *" },
        { "frisian-site-fen", "frisian", 1, "[FEN \"W:WK28,45:BK5,6\"]" },
        { "annotated", "international", 8, "{solid} (3. 33-28 {sharper} 3... 23x32)" },
        { "doubled-turn-fen", "international", 1, "[FEN \"B:W31,32:B19\"]" },
        { "move-numbers", "international", 4,
          "\n23. 32-28 {Compare move 24.} 23... 19-23 24. 28x19 14x23 *" },
        { "move-numbers", "international", 4, "[Annotator \"A. N. Other\"]" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const pdn_entry *entry = read_case(rows[i].file, NULL);
        cr_assert(entry->legal, "%s: %s", rows[i].file, entry->error.message);
        cr_expect_str_eq(entry->tree->variant->name, rows[i].variant, "%s", rows[i].file);
        cr_expect_eq(node_ply(entry->tree->end), rows[i].plies, "%s", rows[i].file);
        autofree char *text = pdn_write_text(entry->tree);
        expect_contains(text, rows[i].written);
    }
}

Test(pdn_cases, a_game_type_that_is_not_installed_is_refused_by_name)
{
    const pdn_entry *entry = read_case("unknown-gametype", NULL);
    cr_expect(!entry->legal && entry->choice == PDN_REFUSED && !node_ply(entry->tree->end));
    expect_contains(entry->error.message, "44");
    expect_contains(entry->error.message, "12x8");
    cr_expect(read_case("unknown-gametype", "russian")->legal);
}

Test(pdn_cases, a_file_that_says_what_it_is_is_not_read_as_another)
{
    static const char *const rows[] = {
        "[GameType \"50\"] [Variant \"Spanish\"] 11-15",
        "[GameType \"25,W,10,8,A0,0\"] c3-d4",
        "[Variant \"Othello board\"] c3-d4",
        "[GameType \"77\"] [Variant \"keller\"] 32-28",
        "[GameType \"20\"] [Variant \"mine\"] [PlyCount \"1\"] 32-28",
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        cr_expect_eq(read_one(NULL, rows[i])->choice, PDN_REFUSED, "%s", rows[i]);

    static const struct {
        const char *text, *variant;
        pdn_choice choice;
        const char *unknown;
    } read[] = {
        { "[Variant \"Russian giveaway\"] c3-d4", "russian", PDN_GUESSED, "Russian giveaway" },
        { "[GameType \"25\"] [Variant \"Bashni\"] c3-d4", "russian", PDN_TAGGED, "Bashni" },
        { "[GameType \"Bashni\"] c3-d4", "russian", PDN_GUESSED, "Bashni" },
        { "[GameType \"20\"] [Variant \"BRKTHRU\"] 32-28", "breakthrough", PDN_TAGGED },
        { "[GameType \"20\"] [Variant \"Frisian draughts\"] 32-28", "frisian", PDN_TAGGED },
        { "[GameType \"23\"] [Variant \"Checkers\"] 11-15", "pool", PDN_TAGGED },
        { "[GameType \"23\"] 11-15", "pool", PDN_TAGGED },
        { "[GameType \"23,B,8,8,A1,1\"] c3-d4", "jamaican", PDN_TAGGED },
        { "[GameType \"28\"] 11-15", "portuguese", PDN_TAGGED },
        { "[Variant \"Spantsiretti draughts\"] c3-d4", "spantsiretti", PDN_TAGGED },
    };
    for (size_t i = 0; i < COUNT_OF(read); i++) {
        const pdn_entry *entry = read_one(NULL, read[i].text);
        cr_expect_str_eq(entry->tree->variant->name, read[i].variant, "%s", read[i].text);
        cr_expect_eq(entry->choice, read[i].choice, "%s", read[i].text);
        cr_expect_eq(!entry->unknown_variant, !read[i].unknown, "%s", read[i].text);
        if (read[i].unknown)
            cr_expect_str_eq(tags_get(&entry->tree->tags, "SourceVariant"), read[i].unknown);
    }
}

Test(pdn_cases, positions_and_moves_are_named_as_the_tags_say)
{
    static const char *const rows[][3] = {
        { "[GameType \"23,B,8,8,A1,1\"] [Variant \"pool\"] 1. c3-d4 f6-e5", "pool",
          "1. 11-15 22-18" },
        { "[GameType \"23,B,8,8,A1,1\"] [Variant \"pool\"] [FEN \"B:Bc3:Wb6\"]", "pool",
          "\"B:W24:B11\"" },
        { "[GameType \"24,W,8,8,N2,0\"] [FEN \"W:W21-23:BK1-2\"]", "spanish",
          "\"W:W9,10,11:BK29,K30\"" },
        { "[GameType \"23,W,8,8,N2,0\"] [FEN \"W:W22:B9\"] 22-18", "pool", "\"B:W24:B11\"" },
        { "[GameType \"20,W,10,10,N1,0\"] [FEN \"W:W32:B5\"]", "international", "\"W:W32:B5\"" },
        { "[GameType \"21,W,8,8,N1,0\"] [FEN \"W:W22:B9\"]", "english", "\"W:W22:B9\"" },
        { "[GameType \"25,W,8,8,A0,1\"] 1. d3-c4", "russian", "1. e3-f4" },
        { "[GameType \"40\"] [FEN \"W:WK28,45:BK5,6:H0:F1:+1+228\"]", "frisian", ":W28+2,B5+1\"" },
        { "[GameType \"20\"] [FEN \"W::.\"]", "international", "[FEN \"W:W:B\"]" },
        { "[GameType \"20\"] [FEN \"W:W4,32:B49\"] 32-28", "international", "\"W:W4,32:B49\"" },
        { "[GameType \"20\"] /FEN \"W:W31:B1\"/ /FEN \"B:W32:B2\"/ 9... 2-7", "international",
          "\"W:W31:B1\"]\n[PlyCount \"1\"]\n\n/FEN \"B:W32:B2\"/ 9... 2-7 *" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const pdn_entry *entry = read_one(NULL, rows[i][0]);
        cr_assert(entry->legal, "%s: %s", rows[i][0], entry->error.message);
        cr_expect_str_eq(entry->tree->variant->name, rows[i][1], "%s", rows[i][0]);
        autofree char *text = pdn_write_text(entry->tree);
        expect_contains(text, rows[i][2]);
    }
}

Test(pdn_cases, a_guess_that_the_file_cannot_settle_lists_the_others)
{
    static const char *const rows[][2] = {
        { "[FEN \"W:W20-22,24,26-32:B1-11\"]", "english italian pool" },
        { "[FEN \"W:W20-22,24,26-32:B1-11\"] * 1. 22-18 *", "italian" },
        { "1. 32-28 19-23", "international" },
        { "[FEN \"W:W42:B19\"] 42-38", "international frisian" },
        { "1. c3-d4", "russian brazilian czech spantsiretti" },
        { "[GameType \"21\"] [FEN \"W:W22:B9\"]", "english" },
        { "[Variant \"Keller\"] 1. 32-28",
          "international antidraughts breakthrough frisian killer" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const pdn_entry *entry = pdn_read(
            reader_of(rows[i][0], strlen(rows[i][0]), (pdn_options){ .lists_fits = true }));
        strbuf names = { 0 };
        strbuf_addf(&names, "%s", entry->tree->variant->name);
        for (size_t j = 0; j < entry->also_fit_count; j++)
            strbuf_addf(&names, " %s", entry->also_fit[j]->name);
        cr_expect_str_eq(names.text, rows[i][1], "%s: %s", rows[i][0], names.text);
        strbuf_free(&names);
    }
}

Test(pdn_cases, tags_are_written_as_the_standard_has_them)
{
    static const struct {
        const char *read, *written;
        dama_result result;
        dama_reason reason;
    } rows[] = {
        { "[Result \"4-6\"]", "[ResultFormat \"Other\"]\n[Result \"4-6\"]\n", DAMA_BLACK_WINS,
          DAMA_UNSTATED },
        { "[ResultFormat \"Plus draw\"] [Result \"1+ - 1-\"]",
          "[ResultFormat \"Plus draw\"]\n[Result \"1+ - 1-\"]\n", DAMA_DRAW, DAMA_UNSTATED },
        { "[Result \"0-0\"]", "[Result \"0-0\"]\n" },
        { "[Termination \"resignation\"] [Result \"2-0\"]",
          "[Termination \"normal\"]\n[TerminationReason \"resignation\"]\n[Result", DAMA_WHITE_WINS,
          DAMA_RESIGNATION },
        { "[Termination \"Time forfeit\"] [Result \"0-2\"]",
          "[Termination \"time forfeit\"]\n[TerminationReason \"out-of-time\"]\n[Result",
          DAMA_BLACK_WINS, DAMA_OUT_OF_TIME },
        { "[Termination \"forfeit: the loser left\"] [Result \"0-2\"]",
          "[Termination \"rules infraction\"]\n[TerminationReason \"forfeit: the loser left\"]\n",
          DAMA_BLACK_WINS, DAMA_FORFEIT },
        { "[Termination \"Abandoned\"]", "[Termination \"abandoned\"]\n[Result" },
        { "[Termination \"rain\"]",
          "[Termination \"unterminated\"]\n[TerminationReason \"rain\"]\n[Result" },
        { "[TimeControl \"40/7200:60+1\"]", "[TimeControl \"40/7200:60+1\"]\n" },
        { "[TimeControl \"0.5+0.01\"]", "[SourceTag1 \"TimeControl: 0.5+0.01\"]\n" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        autofree char *text = strf("%s 1. 32-28 *", rows[i].read);
        for (int round = 0; round < 2; round++) {
            const game_tree *tree = read_one(NULL, text)->tree;
            cr_expect(tree->outcome.result == rows[i].result &&
                          tree->outcome.reason == rows[i].reason,
                      "%s", text);
            free(text);
            text = pdn_write_text(tree);
            cr_expect(strncmp(text, rows[i].written, strlen(rows[i].written)) == 0, "%s", text);
        }
    }
}
