#include "source.h"

#include "shared/pdn/read.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHUNK = 256 << 10,
    /* A game at its limit, the text above it at its own, and enough to see that both are. */
    AHEAD = PDN_MAX_GAME_BYTES + PDN_MAX_TEXT_BYTES + 1024,
    BEHIND = 3 << 20, /* how much is left behind before the window is worth sliding */
    WINDOW = BEHIND + AHEAD + DECODE_GROWTH * CHUNK + 1
};

static void read_chunk(source *s)
{
    s->raw_size += fread(s->raw + s->raw_size, 1, CHUNK - s->raw_size, s->in);
    s->complete = s->raw_size < CHUNK;
    if (ferror(s->in))
        s->error = errno ? errno : EIO;
}

static void drop_raw(source *s, size_t used)
{
    s->raw_size -= used;
    memmove(s->raw, s->raw + used, s->raw_size);
}

static void decode_chunk(source *s)
{
    drop_raw(s, decode(&s->decoder, s->raw, s->raw_size, s->complete, &s->window));
    s->window.text[s->window.length] = '\0';
}

/* Most files end within their first chunk, and need only a small one. */
static bool make_window(source *s)
{
    size_t size = s->complete ? DECODE_GROWTH * s->raw_size + 1 : WINDOW;
    s->window = (decoded){ malloc(size), malloc(size) };
    return s->window.text && s->window.widths;
}

bool source_open(source *s, FILE *in, const char *encoding, dama_error *err)
{
    *s = (source){ in, .raw = malloc(CHUNK) };
    if (!decoder_open(&s->decoder, encoding, err))
        return false;
    if (s->raw)
        read_chunk(s);
    if (!s->raw || !make_window(s))
        return dama_fail(err, "out of memory");

    s->offset = decoder_start(&s->decoder, s->raw, s->raw_size);
    drop_raw(s, (size_t)s->offset);
    decode_chunk(s);
    s->next = s->window.text;
    s->line = 1;
    return true;
}

void source_close(source *s)
{
    decoder_close(&s->decoder);
    free(s->raw);
    free(s->window.text);
    free(s->window.widths);
}

void source_fill(source *s)
{
    decoded *window = &s->window;
    size_t behind = (size_t)(s->next - window->text);
    if (behind > BEHIND && !s->complete) {
        window->length -= behind;
        memmove(window->text, s->next, window->length + 1);
        memmove(window->widths, window->widths + behind, window->length);
        s->next = window->text;
        behind = 0;
    }
    while (!s->complete && window->length - behind < AHEAD) {
        read_chunk(s);
        decode_chunk(s);
    }
}

size_t source_line_of(const source *s, const char *place)
{
    size_t line = s->line;
    for (const char *c = s->next; (c = memchr(c, '\n', (size_t)(place - c))); c++)
        line++;
    return line;
}

void source_skip_to(source *s, const char *place)
{
    const uint8_t *widths = s->window.widths + (s->next - s->window.text);
    uint64_t offset = s->offset;
    for (ptrdiff_t i = 0; i < place - s->next; i++)
        offset += widths[i];
    s->offset = offset;
    s->line = source_line_of(s, place);
    s->next = place;
}
