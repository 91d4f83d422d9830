/* A game in bytes. Each ply lists the squares that have changed, so reading needs no rules. */
#include "games.h"

#include "eval/network/shape.h"
#include "formats/binary.h"

enum {
    BLACK_TO_MOVE = 1 /* stored among a ply's marks */
};

static dama_set differences(dama_set a, dama_set b)
{
    return (dama_set){ a.low ^ b.low, a.high ^ b.high };
}

static uint8_t *encode_ply(uint8_t *head, const dama_topology *topology,
                           const dama_position *before, const scored_ply *ply)
{
    const dama_position *now = &ply->position;
    dama_set changed = differences(before->kings, now->kings);
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        changed = dama_set_or(changed, differences(before->pieces[side], now->pieces[side]));

    head[0] = (uint8_t)(ply->marks | (now->turn == DAMA_BLACK ? BLACK_TO_MOVE : 0));
    put_number(head + 1, (uint64_t)ply->score, 2);
    head[3] = (uint8_t)dama_set_count(changed);
    uint8_t *next = head + PLY_HEAD;
    while (dama_set_any(changed)) {
        int cell = dama_set_pop(&changed);
        *next++ = (uint8_t)(topology->square[cell].y * DAMA_MAX_SIDE + topology->square[cell].x);
        *next++ = (uint8_t)holding_of(now, cell);
    }
    return next;
}

void record_encode(game_record *record, const dama_topology *topology, const scored_game *game)
{
    static const dama_position empty = { 0 };
    uint8_t *body = record->bytes + RECORD_HEAD, *next = body;
    for (size_t i = 0; i < game->length; i++)
        next =
            encode_ply(next, topology, i ? &game->plies[i - 1].position : &empty, &game->plies[i]);

    size_t size = (size_t)(next - body);
    record->size = RECORD_HEAD + size;
    put_number(record->bytes, size, 4);
    put_number(record->bytes + 4, checksum_add_bytes(0, body, size), 4);
}

uint32_t record_checksum(const game_record *record)
{
    return (uint32_t)get_number(record->bytes + 4, 4);
}

bool record_ends_at(const game_record *record, size_t size)
{
    return (uint32_t)checksum_add_bytes(0, record->bytes + RECORD_HEAD, size) ==
           record_checksum(record);
}

bool record_ends_within(const game_record *record, size_t size)
{
    const uint8_t *body = record->bytes + RECORD_HEAD;
    for (size_t end = 0; end + PLY_HEAD <= size;) {
        end += PLY_HEAD + 2 * (size_t)body[end + 3];
        if (end <= size && record_ends_at(record, end))
            return true;
    }
    return false;
}

static dama_set set_to(dama_set set, int cell, bool member)
{
    return member ? dama_set_with(set, cell) : dama_set_without(set, cell);
}

static bool decode_change(const uint8_t change[2], const dama_topology *topology, dama_position *p)
{
    int cell = topology->cell_at[change[0] / DAMA_MAX_SIDE][change[0] % DAMA_MAX_SIDE];
    unsigned holding = change[1], colour = holding & ~(unsigned)HOLDS_KING;
    if (cell == DAMA_NO_CELL || (holding && colour != HOLDS_WHITE && colour != HOLDS_BLACK))
        return false;
    p->pieces[DAMA_WHITE] = set_to(p->pieces[DAMA_WHITE], cell, holding & HOLDS_WHITE);
    p->pieces[DAMA_BLACK] = set_to(p->pieces[DAMA_BLACK], cell, holding & HOLDS_BLACK);
    p->kings = set_to(p->kings, cell, holding & HOLDS_KING);
    return true;
}

bool record_decode(const game_record *record, const dama_topology *topology, scored_game *game)
{
    const uint8_t *next = record->bytes + RECORD_HEAD, *end = record->bytes + record->size;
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
