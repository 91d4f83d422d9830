/* What stands among the moves. */
#include "scanner.h"

#include "bounds.h"

#include "support/array.h"
#include "support/ascii.h"

static token *add(scan *s, token_kind kind, const char *start, const char *end)
{
    bool too_long = end - start > PDN_MAX_TEXT_BYTES;
    if (too_long || !ARRAY_RESERVE(s->tokens, s->token_capacity, s->token_count + 1) ||
        !s->tokens) {
        scan_fail(s, too_long ? SCAN_LONG_TEXT : SCAN_NO_MEMORY, start);
        return NULL;
    }
    s->tokens[s->token_count] = (token){ kind, span_between(start, end) };
    return &s->tokens[s->token_count++];
}

/* Some sites write each jump of a capture as a move. No reply can start where a move has just
 * ended, so there is no doubt about it. */
static token *capture_to_continue(scan *s, const written_move *move)
{
    size_t i = s->token_count;
    while (i && (s->tokens[i - 1].kind == TOKEN_COMMENT || s->tokens[i - 1].kind == TOKEN_MARK))
        i--;
    token *last = i && move->captures ? &s->tokens[i - 1] : NULL;
    if (!last || !last->captures || last->squares + move->count > COUNT_OF(move->squares))
        return NULL;
    written_square end = s->squares[s->square_count - 1], start = move->squares[0];
    return end.file == start.file && end.number == start.number ? last : NULL;
}

static void add_move(scanner *s, const written_move *move, const char *start, const char *end)
{
    scan *found = s->found;
    if (!ARRAY_RESERVE(found->squares, found->square_capacity, found->square_count + move->count)) {
        scan_fail(found, SCAN_NO_MEMORY, start);
        return;
    }
    token *t = capture_to_continue(found, move);
    bool continues = t != NULL;
    if (!t && !(t = add(found, TOKEN_MOVE, start, end)))
        return;

    if (!continues) {
        t->link = (uint32_t)found->square_count;
        t->captures = move->captures;
        t->number = s->number;
        found->starts_second |= !s->depth && !found->moves && s->dots > 1;
        found->moves += !s->depth;
    }
    t->text = span_between(t->text.text, end);
    for (size_t i = continues; i < move->count; i++, t->squares++)
        found->squares[found->square_count++] = move->squares[i];
    s->dots = s->number = 0;
}

/* Prose may be glued to a move, but not more figures, nor half of another jump. */
static const char *scan_move(scanner *s, const char *text)
{
    written_move move;
    const char *end = lex_move(text, &move);
    if (!end)
        return NULL;

    char next = ascii_lower(lex_peek(end));
    if (ascii_is_letter(next) || ascii_is_digit(next) || next == '-' || next == ':') {
        bool has_digit;
        const char *rest = lex_word(end, &has_digit);
        if (has_digit || (rest == end + 1 && ascii_is_letter(next)))
            return NULL;
    }
    add_move(s, &move, text, end);
    return end;
}

static const char *scan_bracket(scanner *s, const char *text)
{
    scan *found = s->found;
    uint32_t index = (uint32_t)found->token_count;
    if (*text == '(' && s->depth == PDN_MAX_NESTING)
        scan_fail(found, SCAN_TOO_DEEP, text);
    else if (*text == ')' && !s->depth)
        scan_fail(found, SCAN_STRAY_BRACKET, text);
    else if (*text == '(' && add(found, TOKEN_OPEN, text, text + 1))
        s->open[s->depth++] = index;
    else if (*text == ')' && add(found, TOKEN_CLOSE, text, text + 1))
        found->tokens[s->open[--s->depth]].link = index;
    return text + 1;
}

static const char *scan_braces(scanner *s, const char *text)
{
    bool closed;
    const char *end = lex_comment(text, &closed);
    if (closed || end - text > PDN_MAX_TEXT_BYTES)
        add(s->found, TOKEN_COMMENT, text + 1, end - closed);
    else
        scan_fail(s->found, SCAN_OPEN_COMMENT, text);
    s->found->unclosed = !closed;
    return end;
}

/* To the end of the line, or of a remark in square brackets. */
static const char *scan_remark(scanner *s, const char *text)
{
    const char *end = text + strcspn(text, *text == '[' ? "]\n" : "\n");
    if (*text == '[' && *end++ != ']') {
        add(s->found, TOKEN_JUNK, text, end - 1);
        return end - 1;
    }
    pdn_span remark = span_trimmed(text + (*text != '['), end);
    const char *start = remark.length ? lex_spaces(remark.text) : end;
    if (start < remark.text + remark.length)
        add(s->found, TOKEN_COMMENT, start, remark.text + remark.length);
    return end;
}

static const char *scan_glyph(scanner *s, const char *text)
{
    const char *end = lex_glyph(text);
    if (end)
        add(s->found, TOKEN_GLYPH, text, end);
    return end;
}

static const char *scan_setup(scanner *s, const char *text)
{
    written_tag tag;
    const char *end = ascii_starts_with(text, "/fen") ? lex_tag(text, &tag) : NULL;
    if (end)
        add(s->found, TOKEN_SETUP, tag.value.text, tag.value.text + tag.value.length);
    if (end && !s->depth)
        s->moves_before_setup = s->found->moves;
    return end;
}

static const char *scan_number(scanner *s, const char *text)
{
    const char *end = lex_move_number(text, &s->dots);
    if (end && ascii_is_digit(*text))
        s->number = 0;
    for (; end && ascii_is_digit(*text) && s->number < 1000000; text++)
        s->number = s->number * 10 + (uint32_t)(*text - '0');
    return end;
}

static void add_prose(scanner *s, const char *start, const char *end)
{
    scan *found = s->found;
    token *last = found->token_count ? &found->tokens[found->token_count - 1] : NULL;
    if (last && last->kind == TOKEN_PROSE && last->text.text + last->text.length == s->end) {
        start = last->text.text;
        found->token_count--;
    }
    add(found, TOKEN_PROSE, start, end);
}

static bool follows_prose(const scanner *s)
{
    const scan *found = s->found;
    return found->token_count && found->tokens[found->token_count - 1].kind == TOKEN_PROSE;
}

static const char *scan_word(scanner *s, const char *text)
{
    bool has_digit;
    written_move move;
    const char *rest = text;
    if (strchr("-,:]}", lex_character(&rest))) {
        if (follows_prose(s))
            add_prose(s, text, rest);
        return rest;
    }

    const char *end = lex_word(text, &has_digit);
    bool figures = text + strspn(text, "0123456789") == end;
    const char *next = lex_spaces(end + (figures && *end == ')' && !s->depth));
    if (figures && (*next == '.' || lex_move(next, &move)))
        return end + (*end == ')'); /* a move number without its dot */
    if (!has_digit || (figures && follows_prose(s)))
        add_prose(s, text, end);
    else
        add(s->found, TOKEN_JUNK, text, end);
    return end;
}

static const char *scan_punctuation(scanner *s, const char *text)
{
    const char *end = strchr("!?(", *text) ? lex_mark(text) : NULL;
    if (end) {
        add(s->found, TOKEN_MARK, text, end);
        return end;
    }
    switch (*text) {
    case '(':
    case ')':
        return scan_bracket(s, text);
    case '{':
        return scan_braces(s, text);
    case '$':
        return scan_glyph(s, text);
    case '/':
        return scan_setup(s, text);
    case ';':
        return text == s->end ? text + 1 : scan_remark(s, text);
    case '%':
    case '[':
        return scan_remark(s, text);
    default:
        return NULL;
    }
}

/* A year in prose, which with its full stop would pass for a move number. */
static const char *lex_year(const char *text)
{
    return strspn(text, "0123456789") == 4 ? text + 4 + (text[4] == '.') : NULL;
}

const char *scan_item(scanner *s, const char *text)
{
    written_result result;
    const char *end = s->depth || *text == '*' ? lex_result(text, &result) : NULL;
    if (!end && follows_prose(s))
        end = lex_year(text);
    if (end)
        add_prose(s, text, end);
    else if (!(end = scan_number(s, text)) && !(end = scan_move(s, text)))
        end = scan_punctuation(s, text);
    return end ? end : scan_word(s, text);
}
