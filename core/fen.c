#include <dama/private/notation.h>

#include "support/ascii.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Copies the FEN without its spaces and whatever it came wrapped in. */
static bool unwrap(const char *text, char *fen, size_t size, dama_error *err)
{
    size_t length = 0;
    for (char c = ' ', previous = ' '; *text; previous = c) {
        c = ascii_next(&text);
        if (c == ' ' || c == '"')
            continue;
        if (previous == ' ' && length && ascii_is_digit(c) && ascii_is_digit(fen[length - 1]))
            return dama_fail(err, "it needs a comma between squares, before '%.20s'", text - 1);
        if (length + 1 == size)
            return dama_fail(err, "it is longer than any position needs");
        fen[length++] = c;
    }
    if (length > 4 && ascii_starts_with(fen, "[fen") && fen[length - 1] == ']') {
        length -= 5;
        memmove(fen, fen + 4, length);
    }
    fen[length - (length && fen[length - 1] == '.')] = '\0';
    return true;
}

static bool read_side(char letter, dama_side *side)
{
    *side = ascii_lower(letter) == 'b' ? DAMA_BLACK : DAMA_WHITE;
    return ascii_lower(letter) == 'w' || ascii_lower(letter) == 'b';
}

/* On a board wide enough to have a file k, "k3" is a square and "kk3" is a king on it. */
static bool skip_crown(const dama_topology *topology, const char **text)
{
    bool has_file_k = topology->algebraic && topology->width > 'k' - 'a';
    bool crown = ascii_lower(**text) == 'k' && (!has_file_k || !ascii_is_digit((*text)[1]));
    *text += crown;
    return crown;
}

static int read_square(const dama_topology *topology, const char **text, bool numbered,
                       dama_error *err)
{
    long number = numbered && ascii_is_digit(**text) ? strtol(*text, NULL, 10) : 0;
    int cell = numbered_cell(topology, number <= DAMA_MAX_CELLS ? (int)number : 0);
    if (cell == DAMA_NO_CELL)
        return dama_square_read(topology, text, err);
    *text += strspn(*text, "0123456789");
    return cell;
}

/* A range of numbers on an algebraic board runs in their order, not in the board's. */
static int in_order(const dama_topology *topology, bool numbered, int place)
{
    return numbered ? numbering_flip(topology, place) : place;
}

static bool read_range(const dama_topology *topology, const char **text, dama_side side,
                       dama_position *position, dama_error *err)
{
    bool king = skip_crown(topology, text);
    bool numbered = topology->algebraic && ascii_is_digit(**text);
    int first = read_square(topology, text, numbered, err), last = first;
    if (first != DAMA_NO_CELL && **text == '-') {
        ++*text;
        if (king)
            skip_crown(topology, text);
        last = read_square(topology, text, numbered, err);
    }
    if (last == DAMA_NO_CELL)
        return false;

    const dama_square *square = topology->square;
    int low = in_order(topology, numbered, square[first].index);
    int high = in_order(topology, numbered, square[last].index);
    if (low > high)
        return dama_fail(err, "the range %s-%s runs backwards", square[first].name,
                         square[last].name);
    for (int i = low; i <= high; i++) {
        int cell = topology->order[in_order(topology, numbered, i)];
        if (dama_set_has(dama_occupied(position), cell))
            return dama_fail(err, "square %s is given two pieces", square[cell].name);
        position->pieces[side] = dama_set_with(position->pieces[side], cell);
        if (king)
            position->kings = dama_set_with(position->kings, cell);
    }
    return true;
}

static bool read_pieces(const dama_topology *topology, const char **text, dama_side side,
                        dama_position *position, dama_error *err)
{
    while (**text && **text != ':') {
        if (!read_range(topology, text, side, position, err))
            return false;
        if (**text && **text != ',' && **text != ':')
            return dama_fail(err, "expected a comma here: '%.20s'", *text);
        *text += **text == ',';
    }
    return true;
}

static bool read_fields(const dama_variant *variant, const char *text, dama_position *position,
                        dama_error *err)
{
    /* Some programs put a constant W before the side to move, as in W:B:W31:B19. */
    if ((ascii_starts_with(text, "w:w:w") || ascii_starts_with(text, "w:b:w")) &&
        strstr(text + 4, ":B"))
        text += 2;
    if (!read_side(text[0], &position->turn) || text[1] != ':')
        return dama_fail(err, "it must start with the side to move, W: or B:");
    text++;
    if (strcmp(text, "::") == 0)
        return true; /* the standard's empty board */

    bool seen[2] = { false, false };
    for (int field = 0; field < 2; field++) {
        dama_side side = DAMA_WHITE;
        if (*text != ':' || !read_side(text[1], &side) || seen[side])
            return dama_fail(err, "it needs one list of pieces after :W and one after :B");
        seen[side] = true;
        text += 2;
        if (!read_pieces(variant->topology, &text, side, position, err))
            return false;
    }

    if (!text[0] || !text[1])
        return true;
    if (!variant->read_word)
        return dama_fail(err, "unexpected text after the pieces: '%.20s'", text);
    return variant->read_word(variant, text + 1, position, err);
}

/* Some sites add counts of half and full moves, :H0:F1, which are no part of a position. */
static void drop_counts(char *fen)
{
    for (char *field = fen; (field = strchr(field, ':'));) {
        char letter = ascii_lower(field[1]);
        size_t digits = letter == 'h' || letter == 'f' ? strspn(field + 2, "0123456789") : 0;
        const char *rest = digits ? field + 2 + digits : NULL;
        if (rest && (!*rest || *rest == ':'))
            memmove(field, rest, strlen(rest) + 1);
        else
            field++;
    }
}

bool dama_fen_read(const dama_variant *variant, const char *text, dama_position *position,
                   dama_error *err)
{
    dama_text fen = { "" };
    dama_position read = { 0 };
    bool unwrapped = unwrap(text, fen.text, sizeof fen.text, err);
    drop_counts(fen.text);
    if (!unwrapped || !read_fields(variant, fen.text, &read, err))
        return dama_fail(err, "bad FEN: %s", err ? err->message : "");
    *position = read;
    return true;
}

static dama_set men_on_far_rows(const dama_topology *topology, const dama_position *position)
{
    return dama_set_or(
        dama_set_and(dama_men_of(position, DAMA_WHITE), topology->far_row[DAMA_WHITE]),
        dama_set_and(dama_men_of(position, DAMA_BLACK), topology->far_row[DAMA_BLACK]));
}

/* A man may stand there in a variant that has no kings, or that starts with one there. */
int dama_uncrowned_man(const dama_variant *variant, const dama_position *position)
{
    const dama_facts *facts = variant->facts;
    bool crowns = (facts->king.moves || facts->goal == DAMA_GOAL_FIRST_KING) &&
                  !dama_set_any(men_on_far_rows(variant->topology, &variant->start));
    dama_set men = men_on_far_rows(variant->topology, position);
    return crowns && dama_set_any(men) ? dama_set_pop(&men) : DAMA_NO_CELL;
}

bool dama_fen_read_typed(const dama_variant *variant, const char *text, dama_position *position,
                         dama_error *err)
{
    dama_position read = { 0 };
    if (!dama_fen_read(variant, text, &read, err))
        return false;
    int cell = dama_uncrowned_man(variant, &read);
    if (cell != DAMA_NO_CELL) {
        const char *square = variant->topology->square[cell].name;
        return dama_fail(err, "the man on %s stands on its own crowning row; for a king, write K%s",
                         square, square);
    }
    *position = read;
    return true;
}

/* Returns the new end. Even a full board leaves room in a dama_text, and for the word too. */
static char *write_pieces(const dama_topology *topology, const dama_position *position,
                          dama_side side, char *end)
{
    const char *comma = "";
    end = stpcpy(end, side == DAMA_WHITE ? ":W" : ":B");
    for (int i = 0; i < topology->count; i++) {
        int cell = topology->order[i];
        if (!dama_set_has(position->pieces[side], cell))
            continue;
        end = stpcpy(stpcpy(end, comma), dama_set_has(position->kings, cell) ? "K" : "");
        end = stpcpy(end, topology->square[cell].name);
        comma = ",";
    }
    return end;
}

dama_text dama_fen_write(const dama_variant *variant, const dama_position *position)
{
    dama_text fen = { { "WB"[position->turn] } };
    char *end = write_pieces(variant->topology, position, DAMA_WHITE, fen.text + 1);
    end = write_pieces(variant->topology, position, DAMA_BLACK, end);
    if (position->word && variant->write_word) {
        char field[64] = "";
        variant->write_word(variant, position, field);
        sprintf(end, ":%.63s", field);
    }
    return fen;
}
