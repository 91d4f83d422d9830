/* A header, and then a record for each game. Each ply lists the squares that have changed, so
 * reading needs no rules. From version 2, it also lists the bytes of the word that have. */
#include "games.h"

#include "eval/network/shape.h"

#include "support/disk.h"

enum {
    BLACK_TO_MOVE = 1, /* stored among a ply's marks */
    PLY_HEAD = 4,      /* a ply's marks, score, and number of changes */
    WORD_BYTES = 8,    /* a change to one has its value, and then HOLDINGS plus its number */
    LONGEST_BODY = LONGEST_GAME * (PLY_HEAD + 2 * (DAMA_MAX_CELLS + WORD_BYTES))
};

static const file_format games_format = { "DAMAGAME", 2, "a file of self-play games" };

size_t quiet_plies(const scored_game *game)
{
    size_t count = 0;
    for (size_t i = 0; i < game->length; i++)
        count += (game->plies[i].marks & PLY_QUIET) != 0;
    return count;
}

static dama_set differences(dama_set a, dama_set b)
{
    return (dama_set){ a.low ^ b.low, a.high ^ b.high };
}

static uint8_t *encode_ply(uint8_t *head, const games_file *f, const dama_position *before,
                           const scored_ply *ply)
{
    const dama_topology *topology = f->topology;
    const dama_position *now = &ply->position;
    dama_set changed = differences(before->kings, now->kings);
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        changed = dama_set_or(changed, differences(before->pieces[side], now->pieces[side]));

    head[0] = (uint8_t)(ply->marks | (now->turn == DAMA_BLACK ? BLACK_TO_MOVE : 0));
    put_number(head + 1, (uint64_t)ply->score, 2);
    uint8_t *next = head + PLY_HEAD;
    while (dama_set_any(changed)) {
        int cell = dama_set_pop(&changed);
        *next++ = (uint8_t)(topology->square[cell].y * DAMA_MAX_SIDE + topology->square[cell].x);
        *next++ = (uint8_t)holding_of(now, cell);
    }
    for (int byte = 0; f->version > 1 && byte < WORD_BYTES; byte++) {
        if ((uint8_t)((before->word ^ now->word) >> 8 * byte)) {
            *next++ = (uint8_t)(now->word >> 8 * byte);
            *next++ = (uint8_t)(HOLDINGS + byte);
        }
    }
    head[3] = (uint8_t)((next - head - PLY_HEAD) / 2);
    return next;
}

static dama_set set_to(dama_set set, int cell, bool member)
{
    return member ? dama_set_with(set, cell) : dama_set_without(set, cell);
}

static bool decode_change(const uint8_t change[2], const dama_topology *topology, dama_position *p)
{
    if (change[1] >= HOLDINGS && change[1] < HOLDINGS + WORD_BYTES) {
        int shift = 8 * (change[1] - HOLDINGS);
        p->word = (p->word & ~(UINT64_C(0xff) << shift)) | (uint64_t)change[0] << shift;
        return true;
    }
    int cell = topology->cell_at[change[0] / DAMA_MAX_SIDE][change[0] % DAMA_MAX_SIDE];
    unsigned holding = change[1], colour = holding & ~(unsigned)HOLDS_KING;
    if (cell == DAMA_NO_CELL || (holding && colour != HOLDS_WHITE && colour != HOLDS_BLACK))
        return false;
    p->pieces[DAMA_WHITE] = set_to(p->pieces[DAMA_WHITE], cell, holding & HOLDS_WHITE);
    p->pieces[DAMA_BLACK] = set_to(p->pieces[DAMA_BLACK], cell, holding & HOLDS_BLACK);
    p->kings = set_to(p->kings, cell, holding & HOLDS_KING);
    return true;
}

static bool decode(const uint8_t *next, const uint8_t *end, const dama_topology *topology,
                   scored_game *game)
{
    dama_position position = { 0 };

    for (game->length = 0; next < end; game->length++) {
        const uint8_t *head = next;
        if (game->length == LONGEST_GAME || end - head < PLY_HEAD ||
            end - head < PLY_HEAD + 2 * head[3])
            return false;
        for (next += PLY_HEAD; next < head + PLY_HEAD + 2 * head[3]; next += 2)
            if (!decode_change(next, topology, &position))
                return false;
        position.turn = head[0] & BLACK_TO_MOVE ? DAMA_BLACK : DAMA_WHITE;
        game->plies[game->length] = (scored_ply){ position, (int16_t)get_number(head + 1, 2),
                                                  head[0] & ~(unsigned)BLACK_TO_MOVE };
    }
    return game->length && game->plies[game->length - 1].marks & PLY_SCORED;
}

/* Records the outcome of a call that sets errno. */
static bool check(games_file *f, bool worked)
{
    return f->good = f->good && (worked || file_fail(f->path, f->err));
}

static bool append(games_file *f, const uint8_t *bytes, size_t size)
{
    return f->good && check(f, fwrite(bytes, 1, size, f->stream) == size && fflush(f->stream) == 0);
}

games_file games_open(const char *path, const variant_id *rules, dama_error *err)
{
    FILE *stream = file_open(path, false, &(size_t){ 0 }, err);
    uint32_t version = stream ? header_read(stream, &games_format, rules, path, err) : 0;
    return (games_file){ path,   rules->variant->topology, err, stream, version > 0, HEADER_SIZE,
                         version };
}

games_file games_open_to_add(const char *path, const variant_id *rules, size_t *count,
                             dama_error *err)
{
    size_t size = 0;
    games_file f = { path,
                     rules->variant->topology,
                     err,
                     file_open(path, true, &size, err),
                     .offset = HEADER_SIZE,
                     .version = games_format.version };
    f.good = f.stream && (disk_lock(fileno(f.stream), LOCK_EX) ||
                          dama_fail(err, "%s: another program is adding games to it", path));
    if (size == 0) {
        uint8_t bytes[HEADER_SIZE];
        header_write(bytes, &games_format, rules);
        append(&f, bytes, sizeof bytes);
        return f;
    }
    f.good = f.good && (f.version = header_read(f.stream, &games_format, rules, path, err));
    for (scored_game game; games_read(&f, &game);)
        ++*count;
    games_seek(&f, f.offset);
    check(&f, f.good && ftruncate(fileno(f.stream), f.offset) == 0);
    return f;
}

bool games_close(games_file *f)
{
    if (f->stream)
        fclose(f->stream);
    return f->good;
}

void games_seek(games_file *f, off_t offset)
{
    f->offset = offset;
    check(f, f->good && fseeko(f->stream, offset, SEEK_SET) == 0);
}

/* Whether the checksum is that of any whole plies among `size` bytes. */
static bool ends_within(const uint8_t *body, size_t size, uint32_t checksum)
{
    for (size_t end = 0; end + PLY_HEAD <= size;) {
        end += PLY_HEAD + 2 * (size_t)body[end + 3];
        if (end <= size && (uint32_t)checksum_add_bytes(0, body, end) == checksum)
            return true;
    }
    return false;
}

bool games_read(games_file *f, scored_game *game)
{
    uint8_t head[RECORD_HEAD] = { 0 }, body[LONGEST_BODY];
    bool begun = f->good && fread(head, sizeof head, 1, f->stream) == 1;
    size_t size = (size_t)get_number(head, 4);
    size_t got = begun && size <= LONGEST_BODY ? fread(body, 1, size, f->stream) : 0;
    game->checksum = (uint32_t)get_number(head + 4, 4);
    if (!check(f, f->good && !ferror(f->stream)) || !begun)
        return false;

    /* A damaged length must not pass for the file's end, or the games after it would be cut off. */
    if (size <= LONGEST_BODY && got < size && !ends_within(body, got, game->checksum))
        return false;
    if (got < size || (uint32_t)checksum_add_bytes(0, body, size) != game->checksum ||
        !decode(body, body + size, f->topology, game))
        return f->good = dama_fail(f->err, "%s: it is damaged near byte %lld", f->path,
                                   (long long)f->offset);
    f->offset += (off_t)(RECORD_HEAD + size);
    return true;
}

bool games_add(games_file *f, const scored_game *game)
{
    static const dama_position empty = { 0 };
    uint8_t record[RECORD_HEAD + LONGEST_BODY], *body = record + RECORD_HEAD, *next = body;
    for (const scored_ply *ply = game->plies; ply < game->plies + game->length; ply++)
        next = encode_ply(next, f, ply > game->plies ? &ply[-1].position : &empty, ply);

    size_t size = (size_t)(next - body);
    put_number(record, size, 4);
    put_number(record + 4, checksum_add_bytes(0, body, size), 4);
    return append(f, record, RECORD_HEAD + size);
}
