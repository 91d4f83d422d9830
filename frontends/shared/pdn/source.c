#include "source.h"

#include "lex.h"

#include "support/array.h"

#include <string.h>

#define BYTE_ORDER_MARK "\ufeff"

enum {
    CHUNK = 64 << 10,
    /* A game at its limit, the text above it at its own, and enough to see that both are. */
    AHEAD = PDN_MAX_GAME_BYTES + PDN_MAX_TEXT_BYTES + 1024,
    BEHIND = 3 << 20 /* how much is left behind before the window is worth sliding */
};

size_t line_ends_unify(line_ends *ends, char *text, size_t length)
{
    size_t kept = 0;
    for (size_t i = 0; i < length;) {
        if (ends->after_return) {
            ends->style = text[i] == '\n' ? "\r\n" : "\r";
            i += text[i] == '\n';
        }
        const char *found = memchr(text + i, '\r', length - i);
        size_t size = found ? (size_t)(found + 1 - text) - i : length - i;
        memmove(text + kept, text + i, size);
        kept += size;
        i += size;
        if ((ends->after_return = found != NULL))
            text[kept - 1] = '\n';
    }
    return kept;
}

pdn_source source_of_input(pdn_input input)
{
    pdn_source s = { input, allocated(calloc(1, 1)), .capacity = 1, .line = 1 };
    s.next = s.window;
    source_fill(&s);
    return s;
}

pdn_source source_of_text(const char *text, size_t length)
{
    char *copy = allocated(malloc(length + 1));
    memcpy(copy, text, length);
    length = line_ends_unify(&(line_ends){ 0 }, copy, length);
    for (size_t i = 0; i < length; i++)
        copy[i] = (char)(copy[i] ? copy[i] : NUL_STAND_IN);
    copy[length] = '\0';

    size_t mark = strlen(BYTE_ORDER_MARK);
    const char *start = strncmp(copy, BYTE_ORDER_MARK, mark) == 0 ? copy + mark : copy;
    return (
        pdn_source){ .window = copy, .length = length, .complete = true, .next = start, .line = 1 };
}

void source_close(pdn_source *s)
{
    free(s->window);
}

void source_fill(pdn_source *s)
{
    size_t behind = (size_t)(s->next - s->window);
    if (behind > BEHIND && !s->complete) {
        s->length -= behind;
        memmove(s->window, s->next, s->length + 1);
        behind = 0;
    }
    while (!s->complete && s->length - behind < AHEAD) {
        (void)ARRAY_RESERVE(s->window, s->capacity, s->length + CHUNK + 1);
        size_t got = s->input.read(s->input.context, s->window + s->length, CHUNK);
        s->length += got;
        s->window[s->length] = '\0';
        s->complete = !got;
    }
    s->next = s->window + behind;
}

size_t source_line_of(const pdn_source *s, const char *place)
{
    size_t line = s->line;
    for (const char *c = s->next; (c = memchr(c, '\n', (size_t)(place - c))); c++)
        line++;
    return line;
}

void source_skip_to(pdn_source *s, const char *place)
{
    s->offset += (uint64_t)(place - s->next);
    s->line = source_line_of(s, place);
    s->next = place;
}
