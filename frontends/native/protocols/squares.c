#include "squares.h"

#include "channel.h"

#include <string.h>

/* A square's letter, by 2 * king + side. */
typedef struct alphabet {
    char pieces[5];
} alphabet;

static alphabet alphabet_with(char black)
{
    return (alphabet){ { 'w', black, 'W', (char)(black - 'a' + 'A') } };
}

reading_order reading_order_of(const dama_topology *topology)
{
    reading_order order = { 0 };
    for (int y = topology->height - 1; y >= 0; y--) {
        for (int x = 0; x < topology->width; x++) {
            uint8_t cell = topology->cell_at[y][x];
            if (cell != DAMA_NO_CELL) {
                order.places[cell] = (uint8_t)order.count;
                order.cells[order.count++] = cell;
            }
        }
    }
    return order;
}

dama_text letters_write(const dama_variant *variant, const dama_position *position, char black)
{
    alphabet letters = alphabet_with(black);
    reading_order order = reading_order_of(variant->topology);
    dama_text text = { { letters.pieces[2 + position->turn] } };

    for (int place = 0; place < order.count; place++) {
        int cell = order.cells[place];
        int piece = 2 * dama_set_has(position->kings, cell) +
                    dama_set_has(position->pieces[DAMA_BLACK], cell);
        text.text[1 + place] =
            (char)(dama_set_has(dama_occupied(position), cell) ? letters.pieces[piece] : 'e');
    }
    return text;
}

bool letters_read(const dama_variant *variant, const char *text, char black,
                  dama_position *position, dama_error *err)
{
    alphabet letters = alphabet_with(black);
    reading_order order = reading_order_of(variant->topology);
    if (strlen(text) != (size_t)order.count + 1)
        return dama_fail(err, "a position in %s has %d letters, not %zu", variant->name,
                         order.count + 1, strlen(text));
    if (!strchr(letters.pieces + 2, text[0]))
        return dama_fail(err, "a position starts with the side to move, W or %c",
                         letters.pieces[3]);

    dama_position read = { .turn = text[0] == 'W' ? DAMA_WHITE : DAMA_BLACK };
    for (int place = 0; place < order.count; place++) {
        int cell = order.cells[place];
        char letter = text[1 + place];
        if (letter == 'e')
            continue;
        const char *found = strchr(letters.pieces, letter);
        if (!found)
            return dama_fail(err, "square %s holds '%s', which is not one of e%s",
                             variant->topology->square[cell].name,
                             excerpt_of((char[]){ letter, '\0' }).text, letters.pieces);
        ptrdiff_t piece = found - letters.pieces;
        read.pieces[piece % 2] = dama_set_with(read.pieces[piece % 2], cell);
        if (piece >= 2)
            read.kings = dama_set_with(read.kings, cell);
    }
    *position = read;
    return true;
}

const dama_move *legal_move_like(const dama_turn *turn, const dama_move *named)
{
    const dama_move *found = NULL;
    for (size_t i = 0; i < turn->legal.count; i++) {
        const dama_move *move = &turn->legal.moves[i];
        if (move->from == named->from && move->to == named->to &&
            dama_set_equal(move->captured, named->captured) && (!found || move->crowns))
            found = move;
    }
    return found;
}
