#include "selfplay.h"

#include "../checks.h"

#include "formats/binary.h"
#include "training/corpus.h"

static void seal_records(uint8_t *bytes, size_t size)
{
    for (size_t at = 0, length; size - at >= RECORD_HEAD; at += RECORD_HEAD + length) {
        length = (size_t)get_number(bytes + at, 4);
        if (length > size - at - RECORD_HEAD)
            return;
        put_number(bytes + at + 4, checksum_add_bytes(0, bytes + at + RECORD_HEAD, length), 4);
    }
}

static dama_text file_of(const input *in, const variant_id *rules)
{
    dama_text path = fuzz_file("games", "", 0);
    dama_error err;
    games_file f = games_open_to_add(path.text, rules, &(size_t){ 0 }, &err);
    REQUIRE(f.good, "%s", err.message);
    REQUIRE(fwrite(in->text, 1, in->size, f.stream) == in->size, "it was not written");
    games_close(&f);
    return path;
}

static bool same_ply(const scored_ply *a, const scored_ply *b)
{
    return dama_position_equal(&a->position, &b->position) && a->score == b->score &&
           a->marks == b->marks;
}

static void check_game(const variant_id *rules, const scored_game *game)
{
    static scored_game again;
    dama_text path = fuzz_file("again", "", 0);
    dama_position last = game->plies[game->length - 1].position;
    last.word = 0; /* any is stored, and only a network reads it */
    check_position(rules->variant, &last);

    games_file f = games_open_to_add(path.text, rules, &(size_t){ 0 }, NULL);
    games_add(&f, game);
    games_seek(&f, HEADER_SIZE);
    REQUIRE(games_read(&f, &again) && again.length == game->length, "%zu plies", game->length);
    games_close(&f);
    for (size_t i = 0; i < game->length; i++)
        REQUIRE(same_ply(&game->plies[i], &again.plies[i]), "ply %zu", i);
}

/* Returns whether the file was read to its end. */
static bool check_games(const char *path, const variant_id *rules, size_t *count)
{
    static scored_game game;
    dama_error err = { "" };
    games_file f = games_open(path, rules, &err);
    REQUIRE(f.good, "%s", err.message);
    for (; games_read(&f, &game); ++*count)
        check_game(rules, &game);
    if (!f.good)
        check_refusal(&err, path);
    return games_close(&f);
}

static void check_samples(const char *path, const variant_id *rules)
{
    dama_error err = { "" };
    corpus c;
    bool opened = corpus_open(&c, &(corpus_plan){ rules, &path, 1, .lambda = 0.5F }, &err);
    REQUIRE(opened ? corpus_read_round(&c, 0, 1, &err) : err.message[0], "%s", err.message);
    for (size_t i = 0; opened && i < c.round.count; i++) {
        float target = c.round.samples[i].target;
        REQUIRE(target >= 0 && target <= 1, "%g", (double)target);
    }
    corpus_close(&c);
}

void fuzz_selfplay(input *in, const variant_id *rules)
{
    if (input_says(in, "sealed"))
        seal_records((uint8_t *)in->text, in->size);
    dama_text path = file_of(in, rules);
    size_t read = 0, kept = 0;
    bool whole = check_games(path.text, rules, &read);
    check_samples(path.text, rules);

    games_file f = games_open_to_add(path.text, rules, &kept, NULL);
    REQUIRE(games_close(&f) == whole && kept == read, "%zu of %zu games are kept", kept, read);
}
