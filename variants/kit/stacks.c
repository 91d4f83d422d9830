/* Columns, as in Lasca. The sets hold the top pieces, and the word all that lies under them: for
 * each column in the order of the cells, three bits for a piece from the top down (1, its side, and
 * whether it is a king), and then a 0. That has room for any columns of 23 pieces. */
#include <dama/private/kit.h>

#include <stdio.h>
#include <string.h>

#define LETTERS "wbWB" /* by dama_piece */

typedef struct column {
    size_t depth;
    dama_piece pieces[DAMA_MAX_BURIED];
} column;

typedef struct packer {
    uint64_t word;
    int bits; /* that it would need */
} packer;

static column unpack(uint64_t *word)
{
    column c;
    for (c.depth = 0; *word & 1; *word >>= 3)
        c.pieces[c.depth++] = *word >> 1 & 3;
    *word >>= 1;
    return c;
}

/* False if it does not fit. */
static bool pack(packer *p, const dama_piece *pieces, size_t depth)
{
    bool fits = !depth || p->bits + 3 * (int)depth <= 64;
    for (size_t i = 0; i < depth && p->bits <= 61; i++, p->bits += 3)
        p->word |= (uint64_t)(1 | pieces[i] << 1) << p->bits;
    p->bits++;
    return fits;
}

static column column_at(const dama_position *position, int cell)
{
    uint64_t word = position->word;
    for (dama_set cells = dama_occupied(position); word && dama_set_pop(&cells) != cell;)
        unpack(&word);
    return unpack(&word);
}

static size_t buried(const dama_variant *variant, const dama_position *position, int cell,
                     dama_piece pieces[DAMA_MAX_BURIED])
{
    (void)variant;
    column c =
        dama_set_has(dama_occupied(position), cell) ? column_at(position, cell) : (column){ 0 };
    memcpy(pieces, c.pieces, c.depth);
    return c.depth;
}

/* The moving column, with its prisoners at the bottom in the order in which it takes them. */
static column carried(const dama_position *before, const dama_move *move)
{
    column c = column_at(before, move->from);
    int kings = dama_set_count(dama_set_and(move->captured, before->kings));
    for (int i = 0; i < dama_set_count(move->captured) && c.depth < DAMA_MAX_BURIED; i++) {
        bool king = i < 8 ? move->order >> i & 1 : kings > 0; /* there can be only one more */
        kings -= king;
        c.pieces[c.depth++] = (dama_piece)(dama_opponent(before->turn) | (unsigned)king << 1);
    }
    return c;
}

static uint64_t next_word(const dama_variant *variant, const dama_position *before,
                          const dama_move *move)
{
    (void)variant;
    dama_set occupied = dama_occupied(before);
    uint64_t word = before->word;
    packer p = { 0 };
    if (!word && !dama_set_any(move->captured))
        return 0;
    for (dama_set cells = dama_set_with(occupied, move->to); dama_set_any(cells);) {
        int cell = dama_set_pop(&cells);
        column c = dama_set_has(occupied, cell) ? unpack(&word) : (column){ 0 };
        size_t taken = dama_set_has(move->captured, cell);
        if (cell == move->to)
            c = carried(before, move);
        if ((cell == move->to || cell != move->from) && c.depth >= taken)
            pack(&p, c.pieces + taken, c.depth - taken);
    }
    return p.word;
}

static void uncover(const dama_position *before, const dama_move *move, dama_position *after)
{
    for (dama_set cells = move->captured; dama_set_any(cells);) {
        int cell = dama_set_pop(&cells);
        column c = column_at(before, cell);
        if (c.depth)
            after->pieces[c.pieces[0] & 1] = dama_set_with(after->pieces[c.pieces[0] & 1], cell);
        if (c.depth && c.pieces[0] >> 1)
            after->kings = dama_set_with(after->kings, cell);
    }
}

/* "S12=bB,13=w": under the top of 12 are a black man and then a black king. */
static void write_word(const dama_variant *variant, const dama_position *position, char field[64])
{
    const dama_topology *topology = variant->topology;
    char *end = field;
    for (int i = 0; i < topology->count; i++) {
        dama_piece pieces[DAMA_MAX_BURIED];
        size_t depth = buried(variant, position, topology->order[i], pieces);
        if (!depth || (size_t)(end - field) + depth + 4 >= 64)
            continue;
        end += sprintf(end, "%c%.2s=", end == field ? 'S' : ',',
                       topology->square[topology->order[i]].name);
        for (size_t piece = 0; piece < depth; piece++)
            *end++ = LETTERS[pieces[piece]];
    }
    *end = '\0';
}

static bool read_column(const dama_topology *topology, const char **text, dama_set open,
                        column *columns, dama_error *err)
{
    int cell = dama_square_read(topology, text, err);
    if (cell == DAMA_NO_CELL)
        return false;
    column *c = &columns[cell];
    size_t depth = **text == '=' ? strspn(*text + 1, LETTERS) : 0;
    if (!dama_set_has(open, cell) || c->depth || !depth || depth > DAMA_MAX_BURIED)
        return dama_fail(
            err, "square %s needs a top piece, and one list of what is under it, such as %s=bB",
            topology->square[cell].name, topology->square[cell].name);
    for (++*text; c->depth < depth; ++*text)
        c->pieces[c->depth++] = (dama_piece)(strchr(LETTERS, **text) - LETTERS);
    return true;
}

static bool read_word(const dama_variant *variant, const char *field, dama_position *position,
                      dama_error *err)
{
    column columns[DAMA_MAX_CELLS] = { { 0 } };
    dama_set cells = dama_occupied(position);
    const char *text = field;
    while (*text && (text == field ? strchr("Ss", *text) != NULL : *text == ',')) {
        text++;
        if (!read_column(variant->topology, &text, cells, columns, err))
            return false;
    }
    if (*text)
        return dama_fail(err, "unexpected text after the pieces: '%.20s'", text);

    packer p = { 0 };
    bool writable = text - field < 63; /* or write_word() would leave a column out */
    while (dama_set_any(cells)) {
        const column *c = &columns[dama_set_pop(&cells)];
        if (!writable || !pack(&p, c->pieces, c->depth))
            return dama_fail(err, "there are too many pieces in the columns");
    }
    position->word = p.word;
    return true;
}

void dama_kit_bind_stacks(dama_variant *descriptor)
{
    descriptor->next_word = next_word;
    descriptor->read_word = read_word;
    descriptor->write_word = write_word;
    descriptor->list_words = NULL;
    descriptor->uncover = uncover;
    descriptor->buried = buried;
}
