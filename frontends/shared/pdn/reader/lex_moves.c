/* Moves, their numbers and marks, and results. */
#include "lex.h"

#include "shared/pdn/utf8.h"

#include "support/array.h"
#include "support/ascii.h"

enum {
    OTHER = '\x7f', /* a character that means nothing to PDN */
    HALF = '\x01',
    ELLIPSIS = '\x02'
};

char lex_foreign_character(const char **text)
{
    /* Those typing in Russian leave the keyboard as it is for the letters that look Latin. */
    static const struct {
        uint32_t code;
        char meant;
    } lookalikes[] = {
        { U'а', 'a' }, { U'с', 'c' },  { U'е', 'e' },      { U'х', 'x' },   { U'А', 'a' },
        { U'В', 'b' }, { U'С', 'c' },  { U'Е', 'e' },      { U'Н', 'h' },   { U'Х', 'x' },
        { U'―', '-' }, { U'½', HALF }, { U'…', ELLIPSIS }, { 0x3000, ' ' }, { 0xad, '-' },
    };
    const char *known = *text;
    char meant = ascii_next(&known);
    uint32_t code;
    *text += utf8_read(*text, UTF8_LONGEST, &code);

    if (!(meant & 0x80))
        return meant;
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (lookalikes[i].code == code)
            return lookalikes[i].meant;
    return utf8_is_control(code) || (code >= 0x2000 && code <= 0x200f) ? ' ' : OTHER;
}

const char *lex_word(const char *text, bool *has_digit)
{
    *has_digit = false;
    for (const char *next = text; !strchr(" {}()[", lex_character(&next)); text = next)
        *has_digit |= ascii_is_digit(*text);
    return text;
}

static const char *lex_file(const char *text, uint8_t *file)
{
    char letter = ascii_lower(lex_character(&text));
    *file = (uint8_t)(letter - 'a' + 1);
    return letter >= 'a' && letter < 'a' + DAMA_MAX_SIDE ? text : NULL;
}

static const char *lex_square(const char *text, written_square *square)
{
    int number = 0, digits = 0;
    square->file = 0;
    if (!ascii_is_digit(*text) && !(text = lex_file(text, &square->file)))
        return NULL;
    for (; ascii_is_digit(*text) && digits <= 3; digits++)
        number = number * 10 + (*text++ - '0');
    square->number = (uint8_t)number;
    return digits && digits <= 3 && number && number <= UINT8_MAX ? text : NULL;
}

/* The next square of `move`, with the mark before it. */
static const char *lex_stop(const char *text, written_move *move)
{
    written_square *square = &move->squares[move->count];
    const char *mark = lex_spaces(text), *after = mark;
    char c = ascii_lower(lex_character(&after));
    if (c != '-' && c != 'x' && c != ':') {
        text = move->squares[0].file ? lex_square(text, square) : NULL;
        return text && square->file ? text : NULL;
    }

    const char *start = lex_spaces(after), *end = lex_square(start, square);
    bool loose_dash = c == '-' && mark != text && move->count > 1;
    if (!end || loose_dash || !square->file != !move->squares[0].file ||
        (start != after && !square->file && *end == '.'))
        return NULL;
    move->captures |= c != '-';
    return end;
}

const char *lex_move(const char *text, written_move *move)
{
    const char *end = lex_square(text, &move->squares[0]);
    if (!end) {
        move->squares[0].number = 0;
        end = lex_file(text, &move->squares[0].file);
    }
    move->count = 1;
    move->captures = false;
    for (const char *next = end; next && move->count < COUNT_OF(move->squares);) {
        next = lex_stop(end, move);
        end = next ? next : end;
        move->count += next != NULL;
    }
    return move->count > 1 ? end : NULL;
}

static const char *lex_half_points(const char *text, int *halves)
{
    *halves = 1;
    if (strncmp(text, "1/2", 3) == 0 || strncmp(text, "0.5", 3) == 0 ||
        strncmp(text, "0,5", 3) == 0)
        return text + 3;
    char c = lex_character(&text);
    if (c != HALF)
        *halves = 2 * (c - '0');
    return c == HALF || (c >= '0' && c <= '2' && !ascii_is_digit(*text)) ? text : NULL;
}

const char *lex_result(const char *text, written_result *result)
{
    int first, second;
    *result = RESULT_OPEN;
    if (*text == '*')
        return text + 1;
    const char *middle = lex_half_points(text, &first);
    if (!middle)
        return NULL;

    const char *end = lex_spaces(middle);
    char dash = lex_character(&end);
    end = dash == '-' || dash == ':' ? lex_half_points(lex_spaces(end), &second) : NULL;
    if (!end && first == 1) {
        end = middle;
        second = 1;
    }
    if (!end || (strchr("-x:", *end) && *end && ascii_is_digit(end[1])))
        return NULL;
    if (first == second)
        *result = first ? RESULT_DRAW : RESULT_NEITHER;
    else
        *result = first > second ? RESULT_FIRST : RESULT_SECOND;
    return (first == second ? first <= 2 : !first || !second) ? end : NULL;
}

const char *lex_move_number(const char *text, size_t *dots)
{
    while (ascii_is_digit(*text))
        text++;
    size_t count = 0;
    for (const char *next = text;; text = next) {
        char c = lex_character(&next);
        if (c != '.' && c != ELLIPSIS)
            break;
        count += c == '.' ? 1 : 3;
    }
    *dots += count;
    return count ? text : NULL;
}

const char *lex_mark(const char *text)
{
    bool bracketed = *text == '(';
    size_t length = strspn(text + bracketed, "!?");
    const char *end = text + bracketed + length;
    return length && (!bracketed || *end == ')') ? end + bracketed : NULL;
}

const char *lex_glyph(const char *text)
{
    size_t digits = *text == '$' ? strspn(text + 1, "0123456789") : 0;
    return digits ? text + 1 + digits : NULL;
}
