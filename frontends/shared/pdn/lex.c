#include "lex.h"

#include "support/array.h"
#include "support/ascii.h"

#include <dama/position.h>

char *span_copy(pdn_span span)
{
    return allocated(strndup(span.text, span.length));
}

uint64_t span_digest(pdn_span span)
{
    uint64_t digest = span.length, word = 0;
    size_t done = 0;
    for (; span.length - done >= sizeof word; done += sizeof word) {
        memcpy(&word, span.text + done, sizeof word);
        digest = dama_hash_mix(digest, word);
    }
    memcpy(&word, span.text + done, span.length - done);
    return dama_hash_mix(digest, word) | 1;
}

bool span_equal(pdn_span a, pdn_span b)
{
    for (size_t i = 0; a.length == b.length && i < a.length; i++)
        if (ascii_lower(a.text[i]) != ascii_lower(b.text[i]))
            return false;
    return a.length == b.length;
}

bool span_is(pdn_span span, const char *word)
{
    return ascii_starts_with(span.text, word) && strlen(word) == span.length;
}

pdn_span span_trimmed(const char *start, const char *end)
{
    for (const char *last = end; last > start;) {
        if ((*--last & 0xc0) == 0x80 || (*last == 'r' && last > start && last[-1] == '\\'))
            continue; /* the middle of a character */
        if (ascii_peek(last) != ' ')
            break;
        end = last;
    }
    return span_between(start, end);
}

bool has_blank_line(const char *from, const char *to)
{
    const char *first = memchr(from, '\n', (size_t)(to - from));
    return first && memchr(first + 1, '\n', (size_t)(to - first - 1));
}

const char *lex_word(const char *text, bool *has_digit)
{
    *has_digit = false;
    for (const char *next = text; !strchr(" {}()[", ascii_next(&next)); text = next)
        *has_digit |= ascii_is_digit(*text);
    return text;
}

static const char *lex_half_points(const char *text, int *halves)
{
    static const char *const spellings[] = { "1/2", "0.5", "0,5", "½" };
    *halves = 1;
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (*text == *spellings[i] && ascii_starts_with(text, spellings[i]))
            return text + strlen(spellings[i]);
    *halves = 2 * (*text - '0');
    return *text >= '0' && *text <= '2' && !ascii_is_digit(text[1]) ? text + 1 : NULL;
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

    const char *end = ascii_skip_spaces(middle);
    char dash = ascii_next(&end);
    end = dash == '-' || dash == ':' ? lex_half_points(ascii_skip_spaces(end), &second) : NULL;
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

static const char *skip_blanks(const char *text)
{
    for (const char *next = text; *text != '\n' && ascii_next(&next) == ' ';)
        text = next;
    return text;
}

static const char *lex_closer(const char *text, char closer)
{
    text = skip_blanks(text);
    return *text == closer ? text + 1 : NULL;
}

/* Before a value that is properly quoted, a name can be of any words, in any script. */
static const char *lex_free_name(const char *start, pdn_span *name)
{
    const char *quote = start + strcspn(start, "\"[]{}\n");
    if (*quote != '"' || !(ascii_is_letter(*start) || *start & 0x80))
        return NULL;
    const char *last_quote = quote + 1 + strcspn(quote + 1, "\"\n");
    for (*name = span_trimmed(start, quote); strchr(":=", start[name->length - 1]);)
        *name = span_trimmed(start, start + name->length - 1);
    return *last_quote == '"' && lex_closer(last_quote + 1, ']') ? quote : NULL;
}

/* The bracket and the name, up to the value. */
static const char *lex_name(const char *text, pdn_span *name)
{
    if (*text != '[' && *text != '/')
        return NULL;
    const char *start = skip_blanks(text + 1), *end = start;
    while (ascii_is_letter(*end) || ascii_is_digit(*end) || *end == '_' || *end == '-')
        end++;
    const char *value = skip_blanks(end);
    bool usual = *text == '/' || (ascii_is_letter(*start) && ascii_peek(value) == '"');
    const char *quote = usual ? NULL : lex_free_name(start, name);
    if (quote)
        return quote;
    *name = span_between(start, end);
    return ascii_is_letter(*start) ? value : NULL;
}

bool lex_is_tag(const char *text, bool even_unquoted)
{
    pdn_span name;
    const char *value = *text == '[' ? lex_name(text, &name) : NULL;
    return value && (even_unquoted || ascii_peek(value) == '"');
}

/* A string as the standard has it, which may run over several lines. */
static const char *lex_strict_value(const char *text, char closer, pdn_span *value)
{
    if (*text++ != '"')
        return NULL;
    const char *end = text;
    while (*end && *end != '"')
        end += *end == '\\' && end[1] ? 2 : 1;
    *value = span_between(text, end);
    return *end ? lex_closer(end + 1, closer) : NULL;
}

/* One line with quotes that are missing, curly or not escaped, or with no closing bracket. */
static const char *lex_loose_value(const char *text, char closer, pdn_span *value)
{
    bool quoted = ascii_peek(text) == '"';
    const char *last = NULL;
    if (quoted)
        ascii_next(&text);

    for (const char *at = text, *next = text; *at && *at != '\n'; at = next) {
        char c = ascii_next(&next);
        const char *end = c == '"' && quoted ? lex_closer(next, closer) : NULL;
        if (end || (c == closer && !quoted)) {
            *value = span_between(text, at);
            return end ? end : next;
        }
        if (c != ' ')
            last = c == closer || c == '"' ? at : NULL;
    }
    if (!last)
        return NULL;
    *value = span_between(text, last);
    return last + strcspn(last, "\n");
}

const char *lex_tag(const char *text, written_tag *tag)
{
    char closer = *text == '/' ? '/' : ']';
    const char *value = lex_name(text, &tag->name);
    const char *end =
        value ? lex_strict_value(ascii_skip_spaces(value), closer, &tag->value) : NULL;
    return end || !value ? end : lex_loose_value(value, closer, &tag->value);
}

/* Braces in the tags of later games do not count. */
static bool closes_before_another_opens(const char *text)
{
    for (written_tag tag; *text && *text != '{' && *text != '}';) {
        const char *end = lex_is_tag(text, false) ? lex_tag(text, &tag) : NULL;
        if (!end && lex_is_tag(text, false))
            end = text + strcspn(text, "{}\n");
        text = end ? end : text + 1 + strcspn(text + 1, "{}[");
    }
    return *text == '}';
}

const char *lex_comment(const char *text, bool *closed)
{
    for (text += strcspn(text, "}\n"); *text == '\n'; text += 1 + strcspn(text + 1, "}\n")) {
        if (!lex_is_tag(text + 1, false))
            continue;
        *closed = closes_before_another_opens(text + 1);
        return *closed ? strchr(text, '}') + 1 : text;
    }
    *closed = *text == '}';
    return text + *closed;
}
