#include "bounds.h"

#include "lex.h"

#include "support/ascii.h"

static const char *line_end(const char *text)
{
    return text + strcspn(text, "\n");
}

/* A move after a result or a tag would be another game's. */
static bool line_has_move(const char *text)
{
    written_move move;
    written_result result;
    for (char before = ' '; *text && *text != '\n'; before = lex_character(&text)) {
        if (ascii_is_digit(before) && ascii_is_digit(*text))
            continue;
        if (lex_result(text, &result) || lex_is_tag(text, true))
            return false;
        if (!ascii_is_letter(before) && lex_move(text, &move))
            return true;
    }
    return false;
}

static bool starts_with_word(const char *text)
{
    bool has_digit;
    return (ascii_is_letter(*text) || *text & 0x80) && lex_word(text, &has_digit) > text + 3 &&
           !has_digit;
}

/* Headings can start with a number or a date too, but do not go on as a game does. */
static bool starts_moves(const char *text)
{
    size_t dots = 0;
    written_move move;
    written_result result;
    const char *end = lex_move_number(text, &dots);
    if (end)
        return !starts_with_word(lex_spaces(end)) && line_has_move(lex_spaces(end));
    end = text + strspn(text, "0123456789)");
    if (ascii_is_digit(*text) && lex_peek(end) == ' ' && lex_move(lex_spaces(end), &move))
        text = lex_spaces(end);

    end = lex_result(text, &result) ? NULL : lex_move(text, &move);
    if (!end || (move.count > 2 && !move.captures && !move.squares[0].file))
        return false;
    const char *next = lex_spaces(end);
    return strchr("!?{($*,", *next) || lex_move(next, &move) || lex_result(next, &result) ||
           lex_move_number(next, &dots);
}

static const char *prose_end(const char *text)
{
    if (*text == '%')
        return line_end(text);
    do
        text += 1 + strcspn(text + 1, "[\n");
    while (*text == '[' && !lex_is_tag(text, false));
    return text;
}

const char *game_start(const char *text)
{
    const char *comments = NULL; /* they are the game's own if moves follow them */
    for (text = lex_spaces(text); *text && !lex_is_tag(text, true); text = lex_spaces(text)) {
        bool closed = true;
        const char *end = *text == '{' ? lex_comment(text, &closed) : prose_end(text);
        if (!closed || starts_moves(text) || ascii_starts_with(text, "/fen"))
            return comments ? comments : text;
        comments = *text != '{' ? NULL : comments ? comments : text;
        text = end;
    }
    return text;
}

const char *game_after(const char *text)
{
    bool past_tags = false;
    for (const char *end = line_end(text); *end; end = line_end(text)) {
        past_tags |= *text != '[';
        text = lex_spaces(end);
        bool apart = has_blank_line(end, text);
        if (lex_is_tag(text, false) ? past_tags || apart
                                    : past_tags && apart && ascii_starts_with(text, "1. "))
            return text;
    }
    return line_end(text);
}

bool has_blank_line(const char *from, const char *to)
{
    const char *first = memchr(from, '\n', (size_t)(to - from));
    return first && memchr(first + 1, '\n', (size_t)(to - first - 1));
}

pdn_span span_trimmed(const char *start, const char *end)
{
    for (const char *last = end; last > start;) {
        if ((*--last & 0xc0) == 0x80)
            continue; /* the middle of a character */
        if (lex_peek(last) != ' ')
            break;
        end = last;
    }
    return span_between(start, end);
}
