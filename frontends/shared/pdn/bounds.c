#include "bounds.h"

#include "lex.h"

#include "support/ascii.h"

#include <dama/private/notation.h>

static const char *line_end(const char *text)
{
    return text + strcspn(text, "\n");
}

/* A move after a result or a tag would be another game's. */
static bool line_has_move(const char *text)
{
    dama_written_move move;
    written_result result;
    for (char before = ' '; *text && *text != '\n'; before = ascii_next(&text)) {
        if (ascii_is_digit(before) && ascii_is_digit(*text))
            continue;
        if (lex_result(text, &result) || lex_is_tag(text, true))
            return false;
        if (!ascii_is_letter(before) && dama_move_scan(text, &move))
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
    dama_written_move move;
    written_result result;
    const char *end = dama_move_number_scan(text, &dots);
    const char *glued = end ? dama_figures_scan(ascii_skip_spaces(end), &move) : NULL;
    if (glued && ascii_peek(glued) == ' ' && dama_figures_scan(ascii_skip_spaces(glued), &move))
        return true;
    if (end)
        return !starts_with_word(ascii_skip_spaces(end)) && line_has_move(ascii_skip_spaces(end));
    end = text + strspn(text, "0123456789)");
    if (ascii_is_digit(*text) && ascii_peek(end) == ' ' &&
        dama_move_scan(ascii_skip_spaces(end), &move))
        text = ascii_skip_spaces(end);

    end = lex_result(text, &result) ? NULL : dama_move_scan(text, &move);
    if (!end || (move.count > 2 && !move.captures && !move.squares[0].file))
        return false;
    const char *next = ascii_skip_spaces(end);
    return strchr("!?{($*,", *next) || dama_move_scan(next, &move) || lex_result(next, &result) ||
           dama_move_number_scan(next, &dots);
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
    for (text = ascii_skip_spaces(text); *text && !lex_is_tag(text, true);
         text = ascii_skip_spaces(text)) {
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
        text = ascii_skip_spaces(end);
        bool apart = has_blank_line(end, text);
        if (lex_is_tag(text, false) ? past_tags || apart
                                    : past_tags && apart && ascii_starts_with(text, "1. "))
            return text;
    }
    return line_end(text);
}
