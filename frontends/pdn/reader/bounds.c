#include "bounds.h"

#include "lex.h"

#include "support/ascii.h"

static const char *line_end(const char *text)
{
    return text + strcspn(text, "\n");
}

static bool line_has_move(const char *text)
{
    written_move move;
    bool has_digit;
    for (const char *end = line_end(text); text < end; text = lex_spaces(text)) {
        if (lex_move(text, &move))
            return true;
        const char *after = lex_word(text, &has_digit);
        text = after > text ? after : text + 1;
    }
    return false;
}

/* Headings can start with a number or a date too, but do not go on as a game does. */
static bool starts_moves(const char *text)
{
    size_t dots = 0;
    written_move move;
    written_result result;
    const char *end = lex_move_number(text, &dots);
    if (end)
        return line_has_move(lex_spaces(end));
    if (ascii_is_digit(*text) && lex_peek(end = text + strspn(text, "0123456789")) == ' ' &&
        lex_move(lex_spaces(end), &move))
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
    while (end > start && (unsigned char)end[-1] <= ' ')
        end--;
    return span_between(start, end);
}
