/* A PDN file. Settings: a variant to force, an encoding to force, and "save" to put a game into the
 * file in place of converting it. */
#include "../checks.h"

#include "formats/binary.h"
#include "native/files/pdn_save.h"
#include "native/lister.h"
#include "native/store/store.h"
#include "shared/pdn/splitter.h"
#include "shared/pdn/write.h"

#include "support/memory.h"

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

/* Saving depends on finding the file's bytes again from the decoded text. The caller frees it. */
static char *decoded(input *in, const char *encoding)
{
    dama_error err = { "" };
    decoder d;
    FILE *file = fmemopen(in->text, in->size, "r");
    REQUIRE(file && decoder_open(&d, file, encoding, &err), "%s", err.message);
    pdn_source s = source_of_input(decoder_input(&d));
    REQUIRE(g_utf8_validate_len(s.window, s.length, NULL), "not UTF-8");
    REQUIRE(!s.complete || d.bytes_used == in->size, "%zu of %zu bytes", (size_t)d.bytes_used,
            in->size);
    scan_closely(s.window);
    decoder_close(&d);
    fclose(file);
    return s.window;
}

static void check_entry(const pdn_entry *entry)
{
    const char *error = entry->error.message;
    autofree char *shown = printable(error, ' ');
    REQUIRE(entry->legal == !*error && strcmp(shown, error) == 0, "%s", error);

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

static void check_converting(const char *text, pdn_options options)
{
    char *once = converted(text, strlen(text), &options, true);
    char *twice = converted(once, strlen(once), &options, false);
    REQUIRE(strcmp(once, twice) == 0, "%s-- became --\n%s", once, twice);
    free(once);
    free(twice);
}

/* No one code page has its letters. */
#define SAVED_NAME "Şule Ørsted-Иванова"

/* That of one of the file's games, or after them all. */
static game_place random_place(const char *path, const file_options *options, uint64_t *random)
{
    pdn_file file;
    collection games = { 0 };
    file_options skimming = *options;
    skimming.pdn.omits_moves = true;
    if (pdn_file_open(&file, path, &skimming, NULL))
        for (const pdn_entry *entry; (entry = pdn_file_next(&file));)
            collection_add(&games, entry, fold_case);
    pdn_file_close(&file);
    size_t index = random_below(random, games.count + 1);
    game_place place = index < games.count ? games.games[index].place : (game_place){ 0 };
    collection_free(&games);

    /* A browser has no other way to a listed game. */
    if (pdn_file_open(&file, path, options, NULL) && place.number)
        REQUIRE(pdn_read_at(file.reader, &place), "game %zu", place.number);
    pdn_file_close(&file);
    return place;
}

static void check_loads(const char *path, const file_options *options, game_place place)
{
    dama_error err;
    found f;
    REQUIRE(store_open(&f, path, place.number, options, &err), "%s", err.message);
    const char *name = tree_player(f.tree, DAMA_WHITE);
    REQUIRE(name && strcmp(name, SAVED_NAME) == 0 && !node_ply(f.tree->end), "%s",
            name ? name : "");
    found_free(&f);
}

static void check_saving(input *in, const file_options *options)
{
    dama_text path = fuzz_file("games.pdn", in->text, in->size);
    game_place wanted = random_place(path.text, options, &in->random);
    pdn_change change = { wanted, "[White \"" SAVED_NAME "\"]\n[GameType \"20\"]\n\n*\n\n" };
    dama_error err = { "" };
    bool saved = pdn_save(path.text, options->encoding, &change, 1, &err);
    game_place place = change.place;
    if (saved)
        check_loads(path.text, options, place);
    else
        check_refusal(&err, path.text);
    REQUIRE(!wanted.number || place.number == wanted.number, "game %zu was saved as game %zu",
            wanted.number, place.number);

    size_t size = 0;
    uint8_t *bytes = file_read(path.text, SIZE_MAX, &size, NULL);
    bool kept_all = bytes && size >= in->size && memcmp(bytes, in->text, in->size) == 0;
    REQUIRE(saved ? wanted.number || kept_all : kept_all && size == in->size, "%s", err.message);
    free(bytes);
}

void fuzz_pdn(input *in)
{
    file_options options = { { fuzz_setup() }, encoding_of(in) };
    autofree char *text = in->size ? decoded(in, options.encoding) : NULL;
    if (input_says(in, "save")) {
        check_saving(in, &options);
    } else {
        options.pdn.variant = input_variant(in);
        check_converting(text ? text : "", options.pdn);
    }
}
