#include "scan.h"

#include "support/array.h"
#include "support/ascii.h"

enum {
    PLIES_TO_MOVE_100 = 190 /* or nearly */
};

void scan_fail(scan *s, const char *at, const char *fault, int limit)
{
    if (s->fault && (s->limit || !limit))
        return;
    s->fault = fault;
    s->fault_at = at;
    s->limit = limit;
}

bool scan_check_length(scan *s, const char *start, const char *end)
{
    if (end - start > PDN_MAX_TEXT_BYTES)
        scan_fail(s, start, "this text is longer than the limit of %d MB",
                  PDN_MAX_TEXT_BYTES >> 20);
    return end - start <= PDN_MAX_TEXT_BYTES;
}

static token *add(scan *s, token_kind kind, const char *start, const char *end)
{
    scan_check_length(s, start, end);
    token *t = &ARRAY_PUSH(s->tokens, s->token_count, s->token_capacity);
    *t = (token){ kind, span_between(start, end) };
    return t;
}

static token *last_token(const scan *s)
{
    return s->token_count ? &s->tokens[s->token_count - 1] : NULL;
}

static bool follows_prose(const scanner *s)
{
    return s->found->token_count && last_token(s->found)->kind == TOKEN_PROSE;
}

/* Some sites write each jump of a capture as a move. No reply can start where a move has just
 * ended, so there is no doubt about it. */
static token *capture_to_continue(scan *s, const dama_written_move *move)
{
    size_t i = s->token_count;
    while (i && (s->tokens[i - 1].kind == TOKEN_COMMENT || s->tokens[i - 1].kind == TOKEN_MARK))
        i--;
    token *last = i && move->captures ? &s->tokens[i - 1] : NULL;
    if (!last || !last->captures || last->squares + move->count > DAMA_MAX_CELLS + 1)
        return NULL;
    dama_written_square end = s->squares[s->square_count - 1], start = move->squares[0];
    return end.file == start.file && end.number == start.number ? last : NULL;
}

static void add_move(scanner *s, const dama_written_move *move, const char *start, const char *end)
{
    scan *found = s->found;
    token *t = capture_to_continue(found, move);
    bool continues = t != NULL;
    if (!continues) {
        t = add(found, TOKEN_MOVE, start, end);
        t->link = (uint32_t)found->square_count;
        t->captures = move->captures;
        t->number = s->number;
        found->starts_second |= !s->depth && !found->moves && s->dots > 1;
        found->moves += !s->depth;
    }
    t->text = span_between(t->text.text, end);
    for (int i = continues; i < move->count; i++, t->squares++)
        ARRAY_PUSH(found->squares, found->square_count, found->square_capacity) = move->squares[i];
    s->dots = s->number = 0;
    s->glued = false;
}

/* Prose may be glued to a move, but not more figures, nor half of another jump. */
static const char *scan_move(scanner *s, const char *text)
{
    dama_written_move move;
    const char *end = dama_move_scan(text, &move);
    if (!end)
        return NULL;

    char next = ascii_lower(ascii_peek(end));
    if (ascii_is_letter(next) || ascii_is_digit(next) || next == '-' || next == ':') {
        bool has_digit;
        const char *rest = lex_word(end, &has_digit);
        if (has_digit || (rest == end + 1 && ascii_is_letter(next)))
            return NULL;
    }
    add_move(s, &move, text, end);
    return end;
}

static void close_bracket(scanner *s, uint32_t closer)
{
    token *opener = &s->found->tokens[s->open];
    s->open = opener->link;
    opener->link = closer;
    s->depth--;
}

static const char *scan_bracket(scanner *s, const char *text)
{
    scan *found = s->found;
    uint32_t index = (uint32_t)found->token_count;
    if (*text == '(' && s->depth == PDN_MAX_NESTING) {
        scan_fail(found, text, "variations are nested beyond the limit of %d", PDN_MAX_NESTING);
    } else if (*text == ')' && !s->depth) {
        scan_fail(found, text, "this ) closes no variation", 0);
    } else if (*text == '(') {
        add(found, TOKEN_OPEN, text, text + 1)->link = s->open;
        s->open = index;
        s->depth++;
    } else {
        add(found, TOKEN_CLOSE, text, text + 1);
        close_bracket(s, index);
    }
    return text + 1;
}

static const char *scan_braces(scanner *s, const char *text)
{
    bool closed;
    const char *end = lex_comment(text, &closed);
    if (closed || end - text > PDN_MAX_TEXT_BYTES)
        add(s->found, TOKEN_COMMENT, text + 1, end - closed);
    else
        scan_fail(s->found, text, "the comment that starts here has no }", 0);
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
    const char *start = remark.length ? ascii_skip_spaces(remark.text) : end;
    if (start < remark.text + remark.length)
        add(s->found, TOKEN_COMMENT, start, remark.text + remark.length);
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
    const char *end = dama_move_number_scan(text, &s->dots);
    if (end && ascii_is_digit(*text)) {
        s->number = 0;
        s->numbered = true;
    }
    for (; end && ascii_is_digit(*text) && s->number < 1000000; text++)
        s->number = s->number * 10 + (uint32_t)(*text - '0');
    return end;
}

static void add_prose(scanner *s, const char *start, const char *end)
{
    const token *last = last_token(s->found);
    if (follows_prose(s) && last->text.text + last->text.length == s->end) {
        start = last->text.text;
        s->found->token_count--;
    }
    add(s->found, TOKEN_PROSE, start, end);
}

/* Whether so many figures are a move such as 1115, rather than its number or part of a remark. */
static bool is_glued_move(const scanner *s, ptrdiff_t figures, char next)
{
    if (follows_prose(s) || next == '.')
        return false;
    return figures > 3 || (figures == 3 && s->found->moves < PLIES_TO_MOVE_100) ||
           (s->glued && s->numbered);
}

static const char *scan_word(scanner *s, const char *text)
{
    bool has_digit;
    dama_written_move move;
    const char *rest = text;
    if (strchr("-,:]}", ascii_next(&rest))) {
        if (follows_prose(s))
            add_prose(s, text, rest);
        return rest;
    }

    const char *end = lex_word(text, &has_digit);
    bool figures = text + strspn(text, "0123456789") == end;
    const char *next = ascii_skip_spaces(end + (figures && *end == ')' && !s->depth));
    if (figures && is_glued_move(s, end - text, *next) && dama_figures_scan(text, &move)) {
        add_move(s, &move, text, end);
        s->glued = true;
        return end;
    }
    if (figures && (*next == '.' || dama_move_scan(next, &move)))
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
        if ((end = lex_glyph(text)))
            add(s->found, TOKEN_GLYPH, text, end);
        return end;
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
    if (*text == '*' && text == s->end && s->found->token_count &&
        last_token(s->found)->kind == TOKEN_MOVE) {
        add(s->found, TOKEN_FORCED, text, text + 1);
        return text + 1;
    }
    const char *end = s->depth || *text == '*' ? lex_result(text, &result) : NULL;
    if (!end && follows_prose(s))
        end = lex_year(text);
    if (end)
        add_prose(s, text, end);
    else if (!(end = scan_number(s, text)) && !(end = scan_move(s, text)))
        end = scan_punctuation(s, text);
    return end ? end : scan_word(s, text);
}

/* A score such as 4-6 can only be told from a move by the Result tag. */
static void drop_final_score(scan *s)
{
    const written_tag *tag = s->terminated ? NULL : scan_tag(s, "Result");
    const token *last = last_token(s);
    if (tag && last && span_equal(tag->value, last->text) && last->kind != TOKEN_CLOSE) {
        s->moves -= last->kind == TOKEN_MOVE && s->moves;
        s->token_count--;
    }
}

void scan_finish(scanner *s)
{
    scan *found = s->found;
    found->unclosed |= s->depth > 0;
    if (s->depth)
        scan_fail(found, found->tokens[s->open].text.text,
                  "the variation that starts here has no )", 0);
    while (s->depth)
        close_bracket(s, 0);
    drop_final_score(found);
}

const written_tag *scan_tag(const scan *s, const char *name)
{
    for (size_t i = 0; i < s->tag_count; i++)
        if (span_is(s->tags[i].name, name))
            return &s->tags[i];
    return NULL;
}

size_t scan_next_step(const scan *s, size_t index, size_t last)
{
    for (; index < last; index++) {
        const token *t = &s->tokens[index];
        if (t->kind == TOKEN_MOVE || t->kind == TOKEN_SETUP || t->kind == TOKEN_JUNK)
            return index;
        if (t->kind == TOKEN_OPEN)
            index = t->link ? t->link : last;
    }
    return last;
}

void scan_free(scan *s)
{
    free(s->tags);
    free(s->tokens);
    free(s->squares);
}
