#include "splitter.h"

#include "support/array.h"
#include "support/ascii.h"
#include "support/strbuf.h"

enum {
    RECENT_TAGS = 100, /* how far back to look for a repeated one */
    SAMPLE = 4096
};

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

/* The start of the first game in `text`, or else its end. */
static const char *game_start(const char *text)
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

/* The start of the game after the one that `text` is in the middle of, or else its end. */
static const char *game_after(const char *text)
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

static bool repeats_tag(const scan *s, const written_tag *tag)
{
    for (size_t i = s->tag_count; i-- && s->tag_count - i <= RECENT_TAGS;)
        if (span_equal(s->tags[i].name, tag->name))
            return true;
    return false;
}

/* A game that is only tags has nothing to end it. A repeated tag does, after a blank line in a file
 * that does not have one after every tag. */
static bool tag_starts_next_game(const scanner *s, const char *text, const written_tag *tag)
{
    const scan *found = s->found;
    const written_tag *tags = found->tags;
    if (!repeats_tag(found, tag))
        return false;

    bool spaced_out = found->tag_count > 1 && has_blank_line(tags[0].name.text, tags[1].name.text);
    return span_is(tag->name, "FEN") || (!spaced_out && has_blank_line(s->end, text));
}

/* NULL if the tag is the next game's. */
static const char *take_tag(scanner *s, const char *text)
{
    scan *found = s->found;
    written_tag tag;
    const char *end = lex_tag(text, &tag);
    if (end && tag_starts_next_game(s, text, &tag))
        return NULL;

    const char *reach = end ? end : text + strcspn(text, "\n");
    if (scan_check_length(found, text, reach) && end)
        ARRAY_PUSH(found->tags, found->tag_count, found->tag_capacity) = tag;
    else
        scan_fail(found, text, "this tag is not closed; write it as [Name \"value\"]", 0);
    s->has_start |= end && span_is(tag.name, "FEN");
    return reach;
}

/* Older files mark a forced move with a star, which then ends nothing. */
static bool marks_forced_move(const scanner *s, const char *star)
{
    dama_written_move move;
    size_t dots = 0;
    bool closed = true;
    if (*star != '*' || star != s->end || !s->found->moves)
        return false;

    const char *end = star + 1, *next = ascii_skip_spaces(end);
    if (*next == '{' && !has_blank_line(end, next))
        next = ascii_skip_spaces(end = lex_comment(next, &closed));
    if (has_blank_line(end, next) || !closed || !*next)
        return false;
    return dama_move_number_scan(next, &dots)
               ? strncmp(next, "1.", 2) != 0
               : strchr("(!?$", *next) || dama_move_scan(next, &move);
}

/* Without quotes, a tag among the moves could be a remark, and move 1 could be prose. So they need
 * a blank line before them, or else a line of their own and more to show for themselves. */
static bool starts_next_game(const scanner *s, const char *text)
{
    const scan *found = s->found;
    bool is_tag = *text == '[' && (found->moves || s->depth) && lex_is_tag(text, true);
    bool is_first_move =
        !s->depth && found->moves > s->moves_before_setup + 1 && text[0] == '1' && text[1] == '.';
    if (!is_tag && !is_first_move)
        return false;
    if (has_blank_line(s->end, text) || lex_is_tag(text, false))
        return true;

    written_tag tag;
    dama_written_move move;
    return memchr(s->end, '\n', (size_t)(text - s->end)) &&
           (is_tag ? lex_tag(text, &tag) && repeats_tag(found, &tag)
                   : dama_move_scan(ascii_skip_spaces(text + 2), &move) != NULL);
}

/* The result, with any comments and further results that hang on to it. */
static void take_ending(scanner *s, const char *text)
{
    scan *found = s->found;
    found->terminated = true;
    for (bool closed = true; !found->limit; text = ascii_skip_spaces(s->end)) {
        written_result result;
        const char *end = *text == '{' ? lex_comment(text, &closed) : lex_result(text, &result);
        if (!end || !closed || (text > s->end && has_blank_line(s->end, text) && *text == '{') ||
            found->token_count > PDN_MAX_ITEMS)
            return;
        if (*text == '{')
            scan_item(s, text);
        else if (found->result == RESULT_OPEN)
            found->result = result;
        s->end = end;
    }
}

/* Takes the next thing and returns its end, or NULL once the game is over. */
static const char *take(scanner *s, const char *text)
{
    written_result result;
    const scan *found = s->found;
    if (found->unclosed || starts_next_game(s, text))
        return NULL;
    if (!found->moves && !s->depth &&
        (lex_is_tag(text, true) || (!s->has_start && ascii_starts_with(text, "/fen"))))
        return take_tag(s, text);
    bool may_be_result = !ascii_is_digit(text[1]) || *text == '*'; /* unlike most moves */
    if (may_be_result && !s->depth && lex_result(text, &result) && !marks_forced_move(s, text)) {
        take_ending(s, text);
        return NULL;
    }
    return scan_item(s, text);
}

static void check_limits(scan *s, const char *start, const char *at)
{
    if (at - start > PDN_MAX_GAME_BYTES)
        scan_fail(s, start, "it is longer than the limit of %d MB", PDN_MAX_GAME_BYTES >> 20);
    if (s->token_count + s->tag_count > PDN_MAX_ITEMS)
        scan_fail(s, start, "it has more than the limit of %d moves, notes and tags",
                  PDN_MAX_ITEMS);
}

bool scan_game(scan *s, const char *text)
{
    *s = (scan){ s->tags,
                 s->tokens,
                 s->squares,
                 .tag_capacity = s->tag_capacity,
                 .token_capacity = s->token_capacity,
                 .square_capacity = s->square_capacity };
    const char *game = game_start(text);
    if (!scan_check_length(s, text, game)) {
        s->whole = span_between(text, game);
        return true;
    }

    scanner state = { s, game };
    for (const char *at = game, *end; *at && !s->limit && (end = take(&state, at));) {
        state.end = end;
        at = ascii_skip_spaces(end);
        check_limits(s, game, at);
    }
    check_limits(s, game, state.end);
    scan_finish(&state);
    s->preface = span_trimmed(ascii_skip_spaces(text), game);
    s->whole = span_between(game, s->limit ? game_after(state.end) : state.end);
    return s->whole.length > 0;
}

static bool lacks_ending(const scan *s)
{
    bool ends_at_a_number = *ascii_skip_spaces(s->whole.text + s->whole.length) == '1';
    return (!s->moves || ends_at_a_number) && !s->terminated && !s->unclosed && !s->limit;
}

static bool looks_binary(const char *text)
{
    size_t length = strnlen(text, SAMPLE), controls = 0;
    for (size_t i = 0; i < length; i++)
        controls += (unsigned char)text[i] < ' ' && text[i] != '\n' && text[i] != '\t';
    const char *start = text + strspn(text, " \t\n");
    return controls > 8 + length / 20 && *start != '%' && !lex_is_tag(start, false) &&
           strncmp(start, "1.", 2) != 0;
}

splitter splitter_new(pdn_source text)
{
    return (splitter){ text, .binary = looks_binary(text.next) };
}

void splitter_close(splitter *s)
{
    source_close(&s->source);
    scan_free(&s->game);
}

/* Each round leaves a little, in case the window ends within the next game's first tag. */
static void pass_overrun(pdn_source *from)
{
    for (;;) {
        source_fill(from);
        const char *next = game_after(from->next);
        bool found = *next || from->complete;
        source_skip_to(from, found ? next : next - SAMPLE);
        if (found)
            return;
    }
}

bool splitter_next(splitter *s)
{
    pdn_source *from = &s->source;
    pdn_span *whole = &s->game.whole;
    if (s->binary)
        return false;
    if (whole->text)
        source_skip_to(from, whole->text + whole->length - (s->overran ? SAMPLE : 0));
    if (s->overran)
        pass_overrun(from);

    source_fill(from);
    s->offset = from->offset;
    bool found = scan_game(&s->game, from->next);
    s->overran = found && !whole->text[whole->length] && !from->complete;
    s->number += found;
    s->text = span_trimmed(whole->text, whole->text + whole->length);
    s->lacks_ending = found ? lacks_ending(&s->game) : s->lacks_ending;
    source_skip_to(from, whole->text);
    return found;
}

void splitter_seek(splitter *s, uint64_t offset, size_t number)
{
    pdn_source *from = &s->source;
    for (source_fill(from); from->offset < offset && *from->next; source_fill(from)) {
        uint64_t shown = (uint64_t)(from->window + from->length - from->next);
        uint64_t left = offset - from->offset;
        source_skip_to(from, from->next + (left < shown ? left : shown));
    }
    s->game.whole.text = NULL;
    s->overran = false;
    s->number = number - 1;
}

bool pdn_check_limits(const char *text, dama_error *err)
{
    /* Most games are too short, and have too few brackets, to need a scan. */
    size_t brackets = 0;
    for (const char *c = text; (c = strchr(c, '(')); c++)
        brackets++;
    if (brackets <= PDN_MAX_NESTING && strlen(text) <= PDN_MAX_ITEMS)
        return true;

    scan game = { 0 };
    scan_game(&game, text);
    scan_free(&game);
    autofree char *cause = game.limit ? strf(game.fault, game.limit) : NULL;
    return !cause || dama_fail(err, "the game could not be read again: %s", cause);
}
