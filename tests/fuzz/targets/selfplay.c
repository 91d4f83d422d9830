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
    games_file f;
    size_t none = 0;
    REQUIRE(games_open_to_add(&f, path.text, rules, &none, &err) &&
                games_add(&f, (const uint8_t *)in->text, in->size, &err),
            "%s", err.message);
    games_close(&f);
    return path;
}

static bool same_ply(const scored_ply *a, const scored_ply *b)
{
    return dama_position_equal(&a->position, &b->position) && a->score == b->score &&
           a->marks == b->marks;
}

static void check_game(const dama_variant *variant, game_record *record)
{
    static scored_game game, again;
    if (!record_decode(record, variant->topology, &game))
        return;
    check_position(variant, &game.plies[game.length - 1].position);
    record_encode(record, variant->topology, &game);
    REQUIRE(record_decode(record, variant->topology, &again) && again.length == game.length,
            "%zu plies", game.length);
    for (size_t i = 0; i < game.length; i++)
        REQUIRE(same_ply(&game.plies[i], &again.plies[i]), "ply %zu", i);
}

/* Returns whether the file was read to its end. */
static bool check_games(const char *path, const variant_id *rules, size_t *count)
{
    static game_record record;
    dama_error err = { "" };
    games_file f;
    games_status status;
    REQUIRE(games_open(&f, path, rules, &err), "%s", err.message);
    for (; (status = games_read(&f, &record, &err)) == GAMES_READ; ++*count)
        check_game(rules->variant, &record);
    if (status == GAMES_FAILED)
        check_refusal(&err, path);
    games_close(&f);
    return status == GAMES_ENDED;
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

    games_file f;
    bool goes_on = games_open_to_add(&f, path.text, rules, &kept, NULL);
    REQUIRE(goes_on == whole && kept == read, "%zu of %zu games are kept", kept, read);
    games_close(&f);
}
