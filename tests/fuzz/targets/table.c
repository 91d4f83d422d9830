/* One endgame table of the variant "small", among true ones. Settings: its ending, such as KKvK,
 * and how the file is made of the input.
 *
 *   sealed   it gets its checksum
 *   filled   it is the values, repeated to fill the table, which is then compressed
 *
 * With neither, the input is the file. */
#include "../checks.h"

#include "formats/binary.h"
#include "tablebase/index.h"
#include "tablebase/tablebase.h"

#include "support/memory.h"
#include "support/strbuf.h"

enum {
    LARGEST_ENDING = 4, /* the least that fills several blocks */
    PLIES_BEFORE = 3    /* so that a position has a past, and counts that run */
};

typedef struct library {
    const dama_variant *variant;
    dama_tablebase *tables;
    table_cache *cache;
} library;

static dama_game *game_in(const dama_variant *variant, ending e, uint64_t *random)
{
    const dama_topology *topology = variant->topology;
    dama_position position = { .turn = (dama_side)random_below(random, 2) };
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        for (int placed = 0; placed < ending_side(e, side);) {
            int cell = topology->order[random_below(random, (size_t)topology->count)];
            if (dama_set_has(dama_occupied(&position), cell))
                continue;
            position.pieces[side] = dama_set_with(position.pieces[side], cell);
            if (placed++ < e.kings[side])
                position.kings = dama_set_with(position.kings, cell);
        }
    }
    dama_game *game = dama_game_new(variant, DAMA_TOURNAMENT, &position);
    REQUIRE(game, "out of memory");
    return game;
}

static const library *true_tables(void)
{
    static library kept;
    if (kept.cache)
        return &kept;

    uint64_t random = 0;
    kept.variant = dama_setup_variant(fuzz_setup(), "small", NULL);
    kept.tables = dama_tablebase_new(kept.variant, 0, fuzz_folder());
    REQUIRE(kept.tables, "out of memory");
    dama_tablebase_prepare(kept.tables, DAMA_TOURNAMENT, NULL, NULL);

    dama_game *game = game_in(kept.variant, (ending){ .kings = { 1, 1 } }, &random);
    prober p = prober_open(kept.tables, game);
    REQUIRE(p.most_pieces == 3, "the tables were not built");
    kept.cache = (table_cache *)p.set;
    prober_close(&p);
    dama_game_free(game);
    return &kept;
}

static void write_filled(const input *in, table_cache *s, ending e, const char *path)
{
    uint64_t positions = index_size(s->set.rules.variant, e), size = 0;
    int8_t *values = malloc(positions);
    dama_error err;
    REQUIRE(values, "out of memory");
    input_repeat(in, 0, values, positions);
    REQUIRE(table_file_write(path, &s->set.rules, e, values, &(dama_threads){ 1 }, &size, &err),
            "%s", err.message);
    free(values);
}

static void write_table(input *in, table_cache *s, ending e, const char *path)
{
    if (input_says(in, "filled")) {
        write_filled(in, s, e, path);
        return;
    }
    if (input_says(in, "sealed") && in->size >= CHECKSUM_SIZE) {
        size_t end = in->size - CHECKSUM_SIZE;
        put_number((uint8_t *)in->text + end, checksum_add_bytes(0, in->text, end), CHECKSUM_SIZE);
    }
    write_file(path, in->text, in->size);
}

static void check_value(const input *in, table_file *table, ending e, const dama_game *game)
{
    const dama_position *position = &dama_game_turn(game)->position;
    table_index n;
    uint64_t index = 0;
    int value = 0;
    index_init(&n, dama_game_variant(game), e);
    if (in->size && index_of_position(&n, position, &index))
        REQUIRE(table_file_value(table, position, &value) &&
                    value == (int8_t)in->text[index % in->size],
                "index %zu", (size_t)index);
}

/* A table that is sound in form may still lie, and then must do no more than mislead. */
static void check_use(input *in, const library *l, ending e, const char *path)
{
    dama_game *game = game_in(l->variant, e, &in->random);
    cache_scan(l->cache);
    table_file *table = cache_table(l->cache, e);
    const char *note = dama_tablebase_take_note(l->tables);
    REQUIRE(note ? !table && strstr(note, path) : table || cache_is_stale(l->cache, e), "%s",
            note ? note : "no note");
    if (input_says(in, "filled")) {
        REQUIRE(table, "it was not opened");
        check_value(in, table, e, game);
    }

    int plies = 0;
    check_play(game, (int)random_below(&in->random, PLIES_BEFORE + 1), &in->random);
    dama_verdict verdict = dama_tablebase_probe(l->tables, game, &plies);
    REQUIRE(plies >= 0 && (verdict == DAMA_WON || verdict == DAMA_LOST || !plies), "%d", plies);
    if (table)
        check_search(game, NULL, l->tables);
    dama_game_free(game);
}

/* So that the next file of this ending is opened afresh. */
static void forget(table_cache *s, ending e)
{
    cache_slot *slot = &s->slots[ending_code(e)];
    table_file_close(atomic_exchange(&slot->table, NULL));
    slot->on_disk = false;
    slot->rejected_inode = 0;
    s->set.memory = 0;
    while (s->owner->note_count > 0) /* since nothing is said twice */
        free(s->owner->notes[--s->owner->note_count]);
    s->owner->notes_taken = 0;
}

void fuzz_table(input *in)
{
    ending e;
    if (!ending_read(input_first_setting(in).text, &e, NULL) || ending_pieces(e) > LARGEST_ENDING)
        return;

    const library *l = true_tables();
    autofree char *path = cache_path(l->cache, e), *aside = strf("%s.true", path);
    rename(path, aside);
    forget(l->cache, e);
    write_table(in, l->cache, e, path);
    check_use(in, l, e, path);

    forget(l->cache, e);
    remove(path);
    rename(aside, path);
}
