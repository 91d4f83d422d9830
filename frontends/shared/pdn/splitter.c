#include "splitter.h"

#include "bounds.h"

#include "support/memory.h"
#include "support/strbuf.h"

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
    bool found = scan_game(&s->game, from->next);
    s->overran = found && !whole->text[whole->length] && !from->complete;
    s->number += found;
    source_skip_to(from, whole->text);
    return found;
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
