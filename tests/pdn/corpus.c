/* Files from other programs. They belong to their authors, and so lie outside the project. */
#include "reading.h"

#include "native/files/pdn_file.h"

TestSuite(pdn_corpus, .timeout = 120);

typedef struct totals {
    size_t games, legal, plies;
    dama_text last_fen;
} totals;

/* Writes the legal games to a text that the caller frees. */
static totals read_all(pdn_reader *reader, char **written)
{
    totals sum = { 0 };
    strbuf out = { 0 };
    cr_assert_not_null(reader);
    for (const pdn_entry *entry; (entry = pdn_read(reader)); sum.games++) {
        if (!entry->legal)
            continue;
        /* The table does not count an empty board as a game. */
        sum.legal += dama_set_any(dama_occupied(&entry->tree->root->position));
        sum.plies += node_ply(entry->tree->end);
        sum.last_fen = dama_fen_write(entry->tree->variant, &entry->tree->end->position);
        pdn_write(&out, entry->tree);
    }
    *written = strbuf_take(&out);
    return sum;
}

static totals read_file(const char *path, pdn_options options, char **written)
{
    pdn_file file;
    pdn_file_open(&file, path, &(file_options){ options }, NULL);
    totals sum = read_all(file.reader, written);
    pdn_file_close(&file);
    return sum;
}

static void expect_file(const char *path, const dama_variant *variant, totals expected)
{
    pdn_options given = { shipped_setup(), variant }, open = { shipped_setup() };
    char *once, *twice, *guessed;
    totals sum = read_file(path, given, &once);
    cr_expect(sum.games == expected.games && sum.legal == expected.legal &&
                  sum.plies == expected.plies,
              "%s: %zu games, %zu legal, %zu plies", path, sum.games, sum.legal, sum.plies);
    if (*expected.last_fen.text != '?') {
        dama_position end = position_of(variant, expected.last_fen.text);
        cr_expect_str_eq(sum.last_fen.text, dama_fen_write(variant, &end).text, "%s", path);
    }

    read_all(reader_of(once, strlen(once), open), &twice);
    finish_reading();
    cr_expect(strcmp(once, twice) == 0, "%s changes when it is converted again", path);

    /* Positions alone cannot tell variants on the same board apart. */
    read_file(path, open, &guessed);
    cr_expect(!expected.plies || strcmp(once, guessed) == 0, "%s is guessed wrongly", path);
    free(once);
    free(twice);
    free(guessed);
}

static size_t next_count(char **rest)
{
    return strtoul(strtok_r(NULL, "\t", rest), NULL, 10);
}

Test(pdn_corpus, every_file_reads_as_expected)
{
    const char *folder = getenv("DAMA_PDN_CORPUS");
    if (!folder || !*folder)
        cr_skip_test("DAMA_PDN_CORPUS does not name a folder of real files");
    FILE *table = fopen(text_of("%s/expected.tsv", folder).text, "r");
    dama_text row;
    size_t files = 0;
    cr_assert(table && fgets(row.text, sizeof row.text, table), "%s has no expected.tsv", folder);

    for (char *rest; fgets(row.text, sizeof row.text, table); files++) {
        dama_text path = text_of("%s/%s", folder, strtok_r(row.text, "\t", &rest));
        const dama_variant *variant = variant_named(strtok_r(NULL, "\t", &rest));
        totals expected = { next_count(&rest) };
        expected.legal = next_count(&rest);
        expected.plies = next_count(&rest);
        expected.last_fen = text_of("%s", strtok_r(NULL, "\t", &rest));
        expect_file(path.text, variant, expected);
    }
    fclose(table);
    cr_expect_gt(files, 0);
}
