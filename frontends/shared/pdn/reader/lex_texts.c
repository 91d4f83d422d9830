/* Tags and comments. */
#include "lex.h"

#include "bounds.h"

#include "support/ascii.h"

static const char *skip_blanks(const char *text)
{
    for (const char *next = text; *text != '\n' && lex_character(&next) == ' ';)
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
    bool usual = *text == '/' || (ascii_is_letter(*start) && lex_peek(value) == '"');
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
    return value && (even_unquoted || lex_peek(value) == '"');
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
    bool quoted = lex_peek(text) == '"';
    const char *last = NULL;
    if (quoted)
        lex_character(&text);

    for (const char *at = text, *next = text; *at && *at != '\n'; at = next) {
        char c = lex_character(&next);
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
    const char *end = value ? lex_strict_value(lex_spaces(value), closer, &tag->value) : NULL;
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
