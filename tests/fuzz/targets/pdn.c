/* A PDN file. Settings: a variant to force, an encoding to force, and "save" to put a game into the
 * file in place of converting it. */
#include "../checks.h"

#include "formats/binary.h"
#include "native/files/file.h"
#include "shared/pdn/reader/scan.h"
#include "shared/pdn/reader/source.h"
#include "shared/pdn/text.h"
#include "shared/pdn/write.h"

static const char *encoding_of(const input *in)
{
    static const char *const names[] = { "utf-8", "utf-16le", "utf-16be", "cp1254", "shift_jis" };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (input_says(in, names[i]))
            return names[i];
    return NULL;
}

/* The reader's window has room to spare, which would hide a read past the end of the text. */
static void scan_closely(const char *window)
{
    char *text = strdup(window);
    scan game = { 0 };
    REQUIRE(text, "out of memory");
    for (const char *rest = text; scan_game(&game, rest);)
        rest = game.whole.text + game.whole.length;
    scan_free(&game);
    free(text);
}

/* Saving depends on finding the file's bytes again from the decoded text. */
static void check_decoding(input *in, const char *encoding)
{
    dama_error err;
    source s;
    FILE *file = fmemopen(in->text, in->size, "r");
    REQUIRE(file && source_open(&s, file, encoding, &err), "%s", file ? err.message : "");
    source_fill(&s);
    scan_closely(s.next);
    source_skip_to(&s, s.next + strlen(s.next));
    REQUIRE(!s.complete || s.offset == in->size, "%zu of %zu bytes", (size_t)s.offset, in->size);
    source_close(&s);
    fclose(file);
}

static void check_entry(const pdn_entry *entry)
{
    const char *error = entry->error.message;
    REQUIRE(entry->legal == !*error && strcmp(pdn_printable(error).text, error) == 0, "%s", error);

    dama_game_free(tree_game(entry->tree, entry->tree->end));
    if (entry->legal)
        check_record(fuzz_setup(), entry->tree);
}

/* As `dama pdn convert` does. The caller frees the result. */
static char *converted(const char *bytes, size_t size, const pdn_options *options, bool checks)
{
    strbuf out = { 0 };
    dama_error err = { "out of memory" };
    pdn_reader *reader = pdn_reader_of(bytes, size, "input", options, &err);
    REQUIRE(reader, "%s", err.message);

    for (const pdn_entry *entry; (entry = pdn_read(reader));) {
        if (checks)
            check_entry(entry);
        pdn_write_preface(&out, entry->preface);
        REQUIRE(pdn_write_entry(&out, entry) || entry->cut, "out of memory");
    }
    if (pdn_reader_finish(reader, &err))
        pdn_write_preface(&out, pdn_reader_rest(reader));
    else
        check_refusal(&err, "input");
    pdn_reader_free(reader);
    return strbuf_take(&out);
}

static void check_converting(const input *in, pdn_options options)
{
    char *once = converted(in->text, in->size, &options, true);
    options.encoding = NULL;
    char *twice = converted(once, strlen(once), &options, false);
    REQUIRE(strcmp(once, twice) == 0, "%s-- became --\n%s", once, twice);
    free(once);
    free(twice);
}

/* With letters that no one code page has. */
static game_tree *game_to_save(void)
{
    const dama_variant *variant = dama_setup_variant(fuzz_setup(), NULL, NULL);
    game_tree *record = tree_new(variant, DAMA_STANDARD, NULL);
    tags_set(&record->tags, "White", "Şule Ørsted-Иванова");
    return record;
}

/* That of one of the file's games, or after them all. */
static pdn_place random_place(const char *path, const pdn_options *options, uint64_t *random)
{
    pdn_listing listing;
    pdn_file_list(path, options, &listing, NULL);
    size_t index = random_below(random, listing.count + 1);
    pdn_place place = index < listing.count ? listing.games[index].place : (pdn_place){ 0 };
    pdn_listing_free(&listing);
    return place;
}

static void check_loads(const char *path, const pdn_options *options, pdn_place place,
                        const game_tree *saved)
{
    dama_error err;
    game_tree *loaded = pdn_file_load(path, options, place.number, NULL, NULL, &err);
    REQUIRE(loaded, "%s", err.message);
    const char *name = tree_player(loaded, DAMA_WHITE);
    REQUIRE(name && strcmp(name, tree_player(saved, DAMA_WHITE)) == 0 && !node_ply(loaded->end),
            "%s", name ? name : "");
    tree_free(loaded);
}

static void check_saving(input *in, const pdn_options *options)
{
    dama_text path = fuzz_file("games.pdn", in->text, in->size);
    game_tree *record = game_to_save();
    pdn_place wanted = random_place(path.text, options, &in->random), place = wanted;
    dama_error err = { "" };
    bool saved = pdn_file_save(path.text, options->encoding, record, &place, &err);
    if (saved)
        check_loads(path.text, options, place, record);
    else
        check_refusal(&err, path.text);
    REQUIRE(!wanted.number || place.number == wanted.number, "game %zu was saved as game %zu",
            wanted.number, place.number);

    size_t size = 0;
    uint8_t *bytes = file_read(path.text, SIZE_MAX, &size, NULL);
    bool kept_all = bytes && size >= in->size && memcmp(bytes, in->text, in->size) == 0;
    REQUIRE(saved ? wanted.number || kept_all : kept_all && size == in->size, "%s", err.message);
    free(bytes);
    tree_free(record);
}

void fuzz_pdn(input *in)
{
    pdn_options options = { fuzz_setup(), .encoding = encoding_of(in) };
    if (in->size)
        check_decoding(in, options.encoding);
    if (input_says(in, "save")) {
        check_saving(in, &options);
    } else {
        options.variant = input_variant(in);
        check_converting(in, options);
    }
}
