/* From the text of a move to squares on a board. */
#include <dama/private/notation.h>
#include <dama/private/turn.h>

#include "support/array.h"
#include "support/ascii.h"

static const char *skip_any(const char *text, const char *marks)
{
    for (const char *next = text; *text && strchr(marks, ascii_next(&next));)
        text = next;
    return text;
}

static const char *scan_file(const char *text, uint8_t *file)
{
    char letter = ascii_lower(ascii_next(&text));
    *file = (uint8_t)(letter - 'a' + 1);
    return letter >= 'a' && letter < 'a' + DAMA_MAX_SIDE ? text : NULL;
}

static inline const char *scan_square(const char *text, dama_written_square *square)
{
    int number = 0, digits = 0;
    square->file = 0;
    if (!ascii_is_digit(*text) && !(text = scan_file(text, &square->file)))
        return NULL;
    for (; ascii_is_digit(*text) && digits <= 3; digits++)
        number = number * 10 + (*text++ - '0');
    square->number = (uint8_t)number;
    return digits <= 3 && number && number <= UINT8_MAX ? text : NULL;
}

const char *dama_square_scan(const char *text, dama_written_square *square)
{
    return scan_square(text, square);
}

/* The next square of `move`, with the mark before it. Among other words it must be clear that the
 * move goes on: a star may also follow a whole move, and a dash stand for a lost one. */
static const char *scan_stop(const char *text, dama_written_move *move, bool alone, bool *starred)
{
    dama_written_square *square = &move->squares[move->count];
    const char *mark = ascii_skip_spaces(text), *after = mark;
    char c = ascii_lower(ascii_next(&after));
    bool marked = c == '-' || c == 'x' || c == ':' || c == '*', letters = move->squares[0].file;
    if (!marked && !alone && !letters)
        return NULL;

    const char *start = marked ? ascii_skip_spaces(after) : alone ? mark : text;
    const char *end = scan_square(start, square);
    if (!end || !square->file == letters)
        return NULL;
    bool spaced = marked && start != after, numbers_next = !letters && *end == '.';
    bool apart = c == '*'
                     ? !*starred || spaced || mark != text || numbers_next
                     : (c == '-' && mark != text && move->count > 1) || (spaced && numbers_next);
    if (apart && !alone)
        return NULL;
    *starred &= c == '*';
    move->captures |= marked && c != '-';
    return end;
}

/* A move that stands `alone` may have only spaces between its squares, or be just a square. */
static const char *scan_move(const char *text, dama_written_move *move, bool alone)
{
    const char *end = scan_square(text, &move->squares[0]);
    if (!end) {
        move->squares[0].number = 0;
        end = scan_file(text, &move->squares[0].file);
    }
    bool starred = true;
    move->count = 1;
    move->captures = false;
    for (const char *next = end; next && move->count < (int)COUNT_OF(move->squares);) {
        next = scan_stop(end, move, alone, &starred);
        end = next ? next : end;
        move->count += next != NULL;
    }
    return move->count > 1 || (alone && move->squares[0].number) ? end : NULL;
}

const char *dama_move_scan(const char *text, dama_written_move *move)
{
    return scan_move(text, move, false);
}

const char *dama_figures_scan(const char *text, dama_written_move *move)
{
    size_t length = strspn(text, "0123456789"), width = length == 2 ? 1 : 2;
    if (length < 2 || (length > 3 && length % 2) || length > 2 * COUNT_OF(move->squares))
        return NULL;
    /* Three figures are parted so that the squares lie closest: 914 is 9-14, and 149 is 14-9. */
    size_t first = width;
    if (length == 3) {
        int a = text[0] - '0', b = text[1] - '0', c = text[2] - '0';
        first = !c || (b && abs(a - 10 * b - c) < abs(10 * a + b - c)) ? 1 : 2;
    }

    move->count = 0;
    move->captures = false;
    for (size_t i = 0, size = first; i < length; i += size, size = length - i < 2 ? 1 : 2) {
        int number = size == 1 ? text[i] - '0' : (text[i] - '0') * 10 + text[i + 1] - '0';
        if (!number)
            return NULL;
        move->squares[move->count++] = (dama_written_square){ 0, (uint8_t)number };
    }
    return text + length;
}

const char *dama_move_number_scan(const char *text, size_t *dots)
{
    while (ascii_is_digit(*text))
        text++;
    size_t count = 0;
    for (const char *next = text; ascii_next(&next) == '.'; text = next)
        count += *text == '.' ? 1 : 3;
    *dots += count;
    return count ? text : NULL;
}

static int place_square(const dama_topology *topology, dama_facing facing,
                        dama_written_square square)
{
    if (!square.file)
        return numbered_cell(topology, square.number);
    int x = square.file - 1, y = square.number - 1;
    if (x >= topology->width || y < 0 || y >= topology->height)
        return DAMA_NO_CELL;
    return topology
        ->cell_at[facing.ranks_reversed != topology->ranks_from_top ? topology->height - 1 - y : y]
                 [facing.files_reversed ? topology->width - 1 - x : x];
}

int dama_square_place(const dama_topology *topology, dama_facing facing, dama_written_square square)
{
    return place_square(topology, facing, square);
}

dama_facing dama_facing_for(const dama_topology *topology, dama_side at_bottom,
                            dama_written_square example)
{
    dama_facing facing = { at_bottom == DAMA_BLACK, at_bottom == DAMA_BLACK };
    facing.files_reversed ^= place_square(topology, facing, example) == DAMA_NO_CELL;
    return facing;
}

bool dama_move_place(const dama_topology *topology, dama_facing facing,
                     const dama_written_square *squares, int count, dama_placed_move *placed,
                     dama_error *err)
{
    bool file_only = !squares[0].number;
    placed->file = !file_only              ? -1
                   : facing.files_reversed ? topology->width - squares[0].file
                                           : squares[0].file - 1;
    placed->path.count = count;
    placed->path.cells[0] = DAMA_NO_CELL;
    for (int i = file_only; i < count; i++) {
        const char file[] = { (char)(squares[i].file ? 'a' + squares[i].file - 1 : 0), 0 };
        placed->path.cells[i] = (uint8_t)place_square(topology, facing, squares[i]);
        if (placed->path.cells[i] == DAMA_NO_CELL)
            return dama_fail(err, "there is no square %s%d on this board", file, squares[i].number);
    }
    return squares[0].file <= topology->width || dama_fail(err, "this board has no such file");
}

/* All of a text, with any number before the move and any marks after it. */
static bool scan_typed(const dama_topology *topology, const char *text, dama_written_move *move,
                       dama_error *err)
{
    text = ascii_skip_spaces(text);
    const char *number = dama_move_number_scan(text, &(size_t){ 0 });
    number = number ? skip_any(number, " .") : NULL;
    text = number && *number ? number : text;

    const char *end = scan_move(text, move, true);
    bool is_square = end && !topology->algebraic && move->squares[0].number <= topology->count;
    if (!is_square && (!end || move->count == 1) && ascii_is_digit(*text))
        end = dama_figures_scan(text, move);
    const char *rest = end ? skip_any(end, " !?.,*()") : text;
    if (end && *rest == '$')
        rest = skip_any(rest, " $0123456789");
    if (end && !*rest)
        return true;

    rest = end ? skip_any(end, " -xX:") : text;
    const char *after = rest;
    return dama_square_read(topology, &after, err) != DAMA_NO_CELL &&
           dama_fail(err, "a move cannot go on with '%s'", rest);
}

bool dama_typed_place(const dama_topology *topology, dama_side first, const char *text,
                      dama_placed_move *placed, dama_error *err)
{
    dama_written_move move;
    dama_facing facing = { false, false };
    if (!scan_typed(topology, text, &move, err))
        return false;
    if (!topology->algebraic)
        facing = dama_facing_for(topology, first, move.squares[move.count - 1]);
    return dama_move_place(topology, facing, move.squares, move.count, placed, err);
}

bool dama_path_read(const dama_topology *topology, const char *text, dama_path *path,
                    dama_error *err)
{
    dama_placed_move placed = { 0 };
    bool read = dama_typed_place(topology, DAMA_WHITE, text, &placed, err);
    *path = placed.path;
    return read && (placed.file < 0 || dama_fail(err, "its first square has no rank"));
}
