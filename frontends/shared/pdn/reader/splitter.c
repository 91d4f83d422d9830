#include "splitter.h"

#include "bounds.h"

#include "shared/pdn/text.h"

#include <errno.h>
#include <string.h>

enum {
    SAMPLE = 4096
};

static bool looks_binary(const char *text)
{
    size_t length = strnlen(text, SAMPLE), controls = 0;
    for (size_t i = 0; i < length; i++)
        controls += (unsigned char)text[i] < ' ' && text[i] != '\n' && text[i] != '\t';
    const char *start = text + strspn(text, " \t\n");
    return controls > 8 + length / 20 && *start != '%' && !lex_is_tag(start, false) &&
           strncmp(start, "1.", 2) != 0;
}

bool splitter_open(splitter *s, FILE *in, const char *encoding, dama_error *err)
{
    memset(s, 0, sizeof *s);
    if (!source_open(&s->source, in, encoding, err))
        return false;
    s->binary = looks_binary(s->source.next);
    return true;
}

void splitter_close(splitter *s)
{
    source_close(&s->source);
    scan_free(&s->game);
}

/* Each round leaves a little, in case the window ends within the next game's first tag. */
static void pass_overrun(source *from)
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
    source *from = &s->source;
    pdn_span *whole = &s->game.whole;
    if (s->binary || s->game.fault == SCAN_NO_MEMORY)
        return false;
    if (whole->text)
        source_skip_to(from, whole->text + whole->length - (s->overran ? SAMPLE : 0));
    if (s->overran)
        pass_overrun(from);

    source_fill(from);
    bool found = scan_game(&s->game, from->next);
    if (s->game.fault == SCAN_NO_MEMORY) {
        from->error = ENOMEM;
        found = false;
    }
    s->overran = found && !whole->text[whole->length] && !from->complete;
    s->number += found;
    source_skip_to(from, whole->text);
    return found;
}

bool splitter_finish(const splitter *s, const char *name, dama_error *err)
{
    const source *from = &s->source;
    if (from->error)
        return dama_fail(err, "%s: %s", pdn_printable(name).text, strerror(from->error));
    if (from->decoder.error)
        return dama_fail(err, "%s: its code page could not be opened: %s", pdn_printable(name).text,
                         strerror(from->decoder.error));
    return !s->binary ||
           dama_fail(err, "%s: it is not text, so it cannot be PDN", pdn_printable(name).text);
}
