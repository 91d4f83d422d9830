/* A game from its tags to its result. */
#include "scanner.h"

#include "bounds.h"

#include "support/array.h"
#include "support/ascii.h"

enum {
    RECENT_TAGS = 100 /* how far back to look for a repeated one */
};

void scan_fail(scan *s, scan_fault fault, const char *at)
{
    if (s->fault && (s->fault >= SCAN_TOO_DEEP || fault < SCAN_TOO_DEEP))
        return;
    s->fault = fault;
    s->fault_at = at;
}

static bool same_name(pdn_span a, pdn_span b)
{
    for (size_t i = 0; a.length == b.length && i < a.length; i++)
        if (ascii_lower(a.text[i]) != ascii_lower(b.text[i]))
            return false;
    return a.length == b.length;
}

const written_tag *scan_tag(const scan *s, const char *name)
{
    pdn_span wanted = { name, strlen(name) };
    for (size_t i = 0; i < s->tag_count; i++)
        if (same_name(s->tags[i].name, wanted))
            return &s->tags[i];
    return NULL;
}

static bool repeats_tag(const scan *s, const written_tag *tag)
{
    for (size_t i = s->tag_count; i-- && s->tag_count - i <= RECENT_TAGS;)
        if (same_name(s->tags[i].name, tag->name))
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
    return same_name(tag->name, (pdn_span){ "FEN", 3 }) ||
           (!spaced_out && has_blank_line(s->end, text));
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
    if (reach - text > PDN_MAX_TEXT_BYTES)
        scan_fail(found, SCAN_LONG_TEXT, text);
    else if (!end)
        scan_fail(found, SCAN_BROKEN_TAG, text);
    else if (!ARRAY_RESERVE(found->tags, found->tag_capacity, found->tag_count + 1))
        scan_fail(found, SCAN_NO_MEMORY, text);
    else
        found->tags[found->tag_count++] = tag;
    return reach;
}

/* Older files mark a forced move with a star, which then ends nothing. */
static bool marks_forced_move(const scanner *s, const char *star)
{
    written_move move;
    size_t dots = 0;
    bool closed = true;
    if (*star != '*' || star != s->end || !s->found->moves)
        return false;

    const char *end = star + 1, *next = lex_spaces(end);
    if (*next == '{' && !has_blank_line(end, next))
        next = lex_spaces(end = lex_comment(next, &closed));
    if (has_blank_line(end, next) || !closed || !*next)
        return false;
    return lex_move_number(next, &dots) ? strncmp(next, "1.", 2) != 0
                                        : strchr("(!?$", *next) || lex_move(next, &move);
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
    written_move move;
    return memchr(s->end, '\n', (size_t)(text - s->end)) &&
           (is_tag ? lex_tag(text, &tag) && repeats_tag(found, &tag)
                   : lex_move(lex_spaces(text + 2), &move) != NULL);
}

/* The result, with any comments and further results that hang on to it. */
static void take_ending(scanner *s, const char *text)
{
    scan *found = s->found;
    found->terminated = true;
    for (bool closed = true; found->fault < SCAN_TOO_DEEP; text = lex_spaces(s->end)) {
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
    bool sets_start = ascii_starts_with(text, "/fen") && !scan_tag(found, "FEN");
    if (!found->moves && !s->depth && (lex_is_tag(text, true) || sets_start))
        return take_tag(s, text);
    if (s->depth)
        return scan_item(s, text);

    if (lex_result(text, &result) && !marks_forced_move(s, text)) {
        take_ending(s, text);
        return NULL;
    }
    return scan_item(s, text);
}

static void check_limits(scan *s, const char *start, const char *at)
{
    if (at - start > PDN_MAX_GAME_BYTES)
        scan_fail(s, SCAN_LONG_GAME, start);
    if (s->token_count + s->tag_count > PDN_MAX_ITEMS)
        scan_fail(s, SCAN_MANY_ITEMS, start);
}

/* A score such as 4-6 can only be told from a move by the Result tag. */
static void drop_final_score(scan *s)
{
    const written_tag *tag = s->terminated ? NULL : scan_tag(s, "Result");
    const token *last = s->token_count ? &s->tokens[s->token_count - 1] : NULL;
    if (tag && last && same_name(tag->value, last->text) && last->kind != TOKEN_CLOSE) {
        s->moves -= last->kind == TOKEN_MOVE && s->moves;
        s->token_count--;
    }
}

static const char *scan_from(scan *s, const char *start)
{
    scanner state; /* its brackets are not worth clearing for every game */
    state.found = s;
    state.end = start;
    state.dots = state.depth = state.moves_before_setup = state.number = 0;

    for (const char *text = start; *text && s->fault < SCAN_TOO_DEEP;) {
        const char *end = take(&state, text);
        if (!end)
            break;
        state.end = end;
        text = lex_spaces(end);
        check_limits(s, start, text);
    }
    check_limits(s, start, state.end);
    s->unclosed |= state.depth > 0;
    if (state.depth)
        scan_fail(s, SCAN_OPEN_VARIATION, s->tokens[state.open[state.depth - 1]].text.text);
    return state.end;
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
    if (game - text > PDN_MAX_TEXT_BYTES) {
        scan_fail(s, SCAN_LONG_TEXT, text);
        s->whole = span_between(text, game);
        return true;
    }

    const char *end = scan_from(s, game);
    s->preface = span_trimmed(lex_spaces(text), game);
    s->whole = span_between(game, s->fault >= SCAN_TOO_DEEP ? game_after(end) : end);
    drop_final_score(s);
    return s->whole.length > 0;
}

bool scan_lacks_ending(const scan *s)
{
    bool ends_at_a_number = *lex_spaces(s->whole.text + s->whole.length) == '1';
    return (!s->moves || ends_at_a_number) && !s->terminated && !s->unclosed &&
           s->fault < SCAN_TOO_DEEP;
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
