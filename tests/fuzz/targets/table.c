/* One endgame table of the variant "small", among true ones. Settings: its ending, such as KKvK,
 * and how the file is made of the input.
 *
 *   sealed   it gets its checksum
 *   filled   it is the worths, repeated to fill the table, which is then compressed
 *
 * With neither, the input is the file. */
#include "../checks.h"

#include "formats/binary.h"
#include "tablebase/numbering.h"
#include "tablebase/shelf.h"
#include "tablebase/tablebase.h"

enum {
    LARGEST_ENDING = 4, /* the least that fills several blocks */
    PLIES_BEFORE = 3    /* so that a position has a past, and counts that run */
};

typedef struct library {
    const dama_variant *variant;
    dama_tablebase *tables;
    shelf *shelf;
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

/* The first search waits until the true tables of three pieces are built. */
static const library *true_tables(void)
{
    static library kept;
    if (kept.shelf)
        return &kept;

    dama_position position;
    kept.variant = dama_setup_variant(fuzz_setup(), "small", NULL);
    kept.tables = dama_tablebase_new(kept.variant, fuzz_folder());
    REQUIRE(kept.tables && dama_fen_read(kept.variant, "W:W18:B1", &position, NULL), "no start");
    dama_game *game = dama_game_new(kept.variant, DAMA_TOURNAMENT, &position);
    check_search(game, NULL, kept.tables);

    tablebase_view view = tablebase_borrow(kept.tables, game);
    REQUIRE(view.most_pieces == 3, "the tables were not built");
    kept.shelf = view.shelf;
    tablebase_give_back(kept.tables, &view);
    dama_game_free(game);
    return &kept;
}

static bool never(void *context)
{
    (void)context;
    return false;
}

static void write_filled(const input *in, shelf *s, ending e, const char *path)
{
    uint64_t positions = numbering_size(s->rules.variant->topology, e), size = 0;
    int8_t *worths = malloc(positions);
    dama_error err;
    REQUIRE(worths, "out of memory");
    input_repeat(in, 0, worths, positions);
    REQUIRE(stored_write(path, &s->rules, e, worths, &(crew){ 1, never }, &size, &err), "%s",
            err.message);
    free(worths);
}

static void write_table(input *in, shelf *s, ending e, const char *path)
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

static void check_worth(const input *in, stored *table, ending e, const dama_game *game)
{
    const dama_position *position = &dama_game_turn(game)->position;
    numbering n;
    uint64_t index = 0;
    numbering_init(&n, dama_game_variant(game)->topology, e);
    if (in->size && numbering_index(&n, position, &index))
        REQUIRE(stored_worth(table, position) == (int8_t)in->text[index % in->size], "index %zu",
                (size_t)index);
}

/* A table that is sound in form may still lie, and then must do no more than mislead. */
static void check_use(input *in, const library *l, ending e)
{
    dama_game *game = game_in(l->variant, e, &in->random);
    shelf_survey(l->shelf);
    stored *table = shelf_table(l->shelf, e);
    dama_text note = { "" };
    bool noted = dama_tablebase_take_note(l->tables, &note);
    REQUIRE(table ? !noted : strstr(note.text, shelf_path(l->shelf, e).text) != NULL, "%s",
            note.text);
    if (input_says(in, "filled")) {
        REQUIRE(table, "%s", note.text);
        check_worth(in, table, e, game);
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
static void forget(shelf *s, ending e)
{
    shelf_slot *slot = &s->slots[ending_code(e)];
    stored_close(atomic_exchange(&slot->table, NULL));
    slot->on_disk = false;
    slot->bad_inode = 0;
    s->memory = 0;
    s->notes->taken = s->notes->count = 0; /* which says nothing twice */
}

void fuzz_table(input *in)
{
    ending e;
    if (!ending_read(input_first_setting(in).text, &e, NULL) || ending_pieces(e) > LARGEST_ENDING)
        return;

    const library *l = true_tables();
    dama_text path = shelf_path(l->shelf, e), aside = text_of("%s.true", path.text);
    rename(path.text, aside.text);
    forget(l->shelf, e);
    write_table(in, l->shelf, e, path.text);
    check_use(in, l, e);

    forget(l->shelf, e);
    remove(path.text);
    rename(aside.text, path.text);
}
