#include "header.h"

#include <dama/private/turn.h>

#include <stdlib.h>
#include <string.h>

enum {
    VERSION_AT = 8,
    FINGERPRINT_AT = 12,
    NAME_AT = 20,
    NAME_SIZE = HEADER_SIZE - CHECKSUM_SIZE - NAME_AT,
    LARGEST_READ = 64 << 20,
    SAMPLES = 3000, /* of positions, for a fingerprint */
    MOST_SCATTERED = 24,
    MOST_KINGS = 4 /* many more would make captures explode */
};

static int file_as_seen(const variant_id *id, int x)
{
    return id->mirrored ? id->variant->topology->width - 1 - x : x;
}

/* A square's number on a grid that is the same for every layout and notation. */
static uint64_t place_of(const variant_id *id, int cell)
{
    const dama_square *square = &id->variant->topology->square[cell];
    int place = square->y * DAMA_MAX_SIDE + file_as_seen(id, square->x);
    return (uint64_t)place;
}

static uint64_t sum_of_places(const variant_id *id, dama_set cells)
{
    uint64_t sum = 0;
    while (dama_set_any(cells))
        sum += checksum_add(checksum_add(0, place_of(id, dama_set_pop(&cells))), 0);
    return sum;
}

static dama_position scatter(const variant_id *id, uint64_t *state)
{
    const dama_topology *topology = id->variant->topology;
    dama_position position = { .turn = (dama_side)sample_below(state, 2) };
    int pieces = 2 + sample_below(state, MOST_SCATTERED),
        kings = sample_below(state, MOST_KINGS + 1);

    /* Twice as many tries as pieces, since half the squares may be out of play. */
    for (int tries = 2 * pieces; tries > 0 && pieces > 0; tries--) {
        int y = sample_below(state, topology->height), x = sample_below(state, topology->width);
        int cell = topology->cell_at[y][file_as_seen(id, x)];
        dama_side side = (dama_side)sample_below(state, 2);
        if (cell == DAMA_NO_CELL || dama_set_has(dama_occupied(&position), cell) ||
            (kings <= 0 && dama_set_has(topology->far_row[side], cell)))
            continue;
        position.pieces[side] = dama_set_with(position.pieces[side], cell);
        if (kings-- > 0)
            position.kings = dama_set_with(position.kings, cell);
        pieces--;
    }
    return position;
}

/* A sum, so that the order of the moves makes no difference. */
static uint64_t sum_of_turn(const variant_id *id, const dama_turn *turn)
{
    const dama_variant *variant = turn->variant;
    dama_result result = variant
                             ->outcome(variant, DAMA_STANDARD, &turn->position,
                                       (dama_draw_state){ 0 }, turn->legal.count > 0)
                             .result;
    if (result == DAMA_WHITE_WINS || result == DAMA_BLACK_WINS)
        return result;

    uint64_t sum = 0;
    for (size_t i = 0; i < turn->legal.count; i++) {
        const dama_move *move = &turn->legal.moves[i];
        uint64_t one = checksum_add(move->crowns, sum_of_places(id, move->captured));
        one = checksum_add(one, place_of(id, move->from));
        sum += checksum_add(one, place_of(id, move->to));
    }
    return sum;
}

static bool take_fingerprint(variant_id *id, dama_error *err)
{
    const dama_variant *variant = id->variant;
    uint64_t sum = checksum_add(variant->next_word != NULL, variant->facts->goal), state = 0;
    dama_turn turn = { 0 };
    bool good = true;

    sum = checksum_add(sum, sum_of_places(id, variant->topology->cells));
    for (int i = 0; good && i < SAMPLES; i++) {
        dama_position position = scatter(id, &state);
        good = dama_turn_set(&turn, variant, &position);
        sum = checksum_add(sum, sum_of_turn(id, &turn));
    }
    dama_turn_free(&turn);
    id->fingerprint = sum;
    return good || dama_fail(err, "out of memory");
}

bool variant_identify(variant_id *id, const dama_variant *variant, dama_error *err)
{
    *id = (variant_id){ variant };
    return take_fingerprint(id, err);
}

bool variant_identify_mirrored(variant_id *id, const dama_variant *variant, dama_error *err)
{
    *id = (variant_id){ variant, .mirrored = true };
    return take_fingerprint(id, err);
}

void header_write(uint8_t bytes[HEADER_SIZE], const file_format *format, const variant_id *id)
{
    memset(bytes, 0, HEADER_SIZE);
    memcpy(bytes, format->magic, sizeof format->magic);
    put_number(bytes + VERSION_AT, format->version, 4);
    put_number(bytes + FINGERPRINT_AT, id->fingerprint, 8);
    memcpy(bytes + NAME_AT, id->variant->name, strnlen(id->variant->name, NAME_SIZE));
    checksum_append(bytes, HEADER_SIZE - CHECKSUM_SIZE);
}

uint32_t header_version(const uint8_t bytes[HEADER_SIZE])
{
    return (uint32_t)get_number(bytes + VERSION_AT, 4);
}

static bool refuse_rules(const uint8_t *bytes, const char *wanted, const char *path,
                         dama_error *err)
{
    char name[NAME_SIZE + 1] = "";
    memcpy(name, bytes + NAME_AT, NAME_SIZE);
    name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_")] = '\0';
    if (strncmp(name, wanted, NAME_SIZE) == 0)
        return dama_fail(err, "%s: the rules of %s have changed since it was made", path, name);
    return dama_fail(err, "%s: it was made for %s, not %s", path, name, wanted);
}

static bool header_check(const uint8_t *bytes, size_t size, const file_format *format,
                         const variant_id *id, const char *path, dama_error *err)
{
    if (size < sizeof format->magic || memcmp(bytes, format->magic, sizeof format->magic) != 0)
        return dama_fail(err, "%s: it is not %s", path, format->name);
    if (size < HEADER_SIZE || !ends_in_checksum(bytes, HEADER_SIZE))
        return dama_fail(err, "%s: it is damaged or incomplete", path);

    uint32_t version = header_version(bytes);
    if (version < 1 || version > format->version)
        return dama_fail(err, "%s: it has format %u, and this version of Dama reads up to %u", path,
                         version, format->version);
    return get_number(bytes + FINGERPRINT_AT, 8) == id->fingerprint ||
           refuse_rules(bytes, id->variant->name, path, err);
}

uint32_t header_read(FILE *file, const file_format *format, const variant_id *id, const char *path,
                     dama_error *err)
{
    uint8_t bytes[HEADER_SIZE];
    size_t size = fread(bytes, 1, sizeof bytes, file);
    bool good =
        ferror(file) ? file_fail(path, err) : header_check(bytes, size, format, id, path, err);
    return good ? header_version(bytes) : 0;
}

bool checked_write(const char *path, uint8_t *bytes, size_t size, const file_format *format,
                   const variant_id *id, dama_error *err)
{
    header_write(bytes, format, id);
    checksum_append(bytes, size - CHECKSUM_SIZE);
    return file_replace(path, bytes, size, err);
}

bool checked_verify(const uint8_t *bytes, size_t size, const file_format *format,
                    const variant_id *id, const char *path, dama_error *err)
{
    return header_check(bytes, size, format, id, path, err) &&
           ((size >= HEADER_SIZE + CHECKSUM_SIZE && ends_in_checksum(bytes, size)) ||
            dama_fail(err, "%s: it is damaged or incomplete", path));
}

uint8_t *checked_read(const char *path, size_t *body_size, const file_format *format,
                      const variant_id *id, dama_error *err)
{
    size_t size = 0;
    uint8_t *bytes = file_read(path, LARGEST_READ, &size, err);
    if (!bytes || !checked_verify(bytes, size, format, id, path, err)) {
        free(bytes);
        return NULL;
    }
    *body_size = size - HEADER_SIZE - CHECKSUM_SIZE;
    return bytes;
}
