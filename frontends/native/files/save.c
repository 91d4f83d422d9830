/* Saving one game among others. Those are copied as bytes, so they need not be understood. */
#include "file.h"

#include "draft.h"
#include "encode.h"
#include "shared/pdn/text.h"
#include "shared/pdn/write.h"

#include "shared/pdn/reader/bounds.h"
#include "shared/pdn/reader/splitter.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What a file holds, and where in it a game goes. */
typedef struct layout {
    size_t games;
    pdn_place place;
    bool found, faulty;  /* the game at that place */
    uint64_t start, end; /* its bytes, or the end of the file */
    const char *gap;     /* what must stand before a game at the end */
    const char *encoding;
    bool returns;
} layout;

static uint64_t digest_of(pdn_span game)
{
    uint64_t digest = UINT64_C(0xcbf29ce484222325);
    /* Only ASCII counts, so that it does not depend on a guess at the code page. */
    for (size_t i = 0; i < game.length; i++)
        if ((game.text[i] & 0xc0) != 0x80)
            digest = (digest ^ (game.text[i] & 0x80 ? 0x80 : (uint8_t)game.text[i])) *
                     UINT64_C(0x100000001b3);
    return digest;
}

pdn_place pdn_place_of(const pdn_entry *entry)
{
    return (pdn_place){ entry->number, digest_of(entry->source) };
}

/* Of several games with the same text, the one with the right number is meant. */
static void consider(splitter *s, pdn_place wanted, bool any_text, layout *file)
{
    pdn_span game = span_trimmed(s->game.whole.text, s->game.whole.text + s->game.whole.length);
    bool right_number = s->number == wanted.number;
    if (!wanted.number || (!right_number && (any_text || file->found)))
        return;
    uint64_t digest = digest_of(game);
    if (s->overran || (!any_text && digest != wanted.digest))
        return;

    file->place = (pdn_place){ s->number, digest };
    file->found = true;
    file->faulty = s->game.fault != SCAN_FINE;
    file->start = s->source.offset;
    source_skip_to(&s->source, game.text + game.length);
    file->end = s->source.offset;
}

/* `bare` is for a last game without moves or an ending, which the new one's tags would join. */
static const char *gap_after(const decoded *text, bool bare)
{
    if (bare)
        return "\n*\n\n";
    size_t line_ends = 0;
    while (line_ends < 2 && line_ends < text->length &&
           text->text[text->length - 1 - line_ends] == '\n')
        line_ends++;
    return text->length ? &"\n\n"[line_ends] : "";
}

static bool survey(FILE *in, const char *name, const char *encoding, pdn_place wanted,
                   bool any_text, layout *file, dama_error *err)
{
    splitter s;
    bool read = splitter_open(&s, in, encoding, err), bare = false;
    *file = (layout){ 0 };
    while (read && splitter_next(&s)) {
        bare = scan_lacks_ending(&s.game);
        consider(&s, wanted, any_text, file);
    }
    if (read && !file->found) {
        file->place.number = s.number + 1;
        file->start = file->end = s.source.offset;
        file->gap = gap_after(&s.source.window, bare);
    }
    file->games = s.number;
    file->encoding = decoder_encoding(&s.source.decoder);
    file->returns = s.source.decoder.has_returns;
    read = read && splitter_finish(&s, name, err);
    splitter_close(&s);
    return read;
}

static bool copy_bytes(FILE *from, uint64_t start, uint64_t count, FILE *to)
{
    char bytes[BUFSIZ];
    if (fseeko(from, (off_t)start, SEEK_SET) != 0)
        return false;
    for (size_t got = 1; count && got; count -= got) {
        got = fread(bytes, 1, count < sizeof bytes ? (size_t)count : sizeof bytes, from);
        if (fwrite(bytes, 1, got, to) != got)
            return false;
    }
    return !ferror(from);
}

static bool splice(pdn_draft *draft, const layout *file, const char *game, bool only_ascii)
{
    FILE *out = draft->fresh;
    pdn_spelling spelling = { file->encoding, file->returns, only_ascii };
    return fseeko(out, 0, SEEK_SET) == 0 && ftruncate(fileno(out), 0) == 0 &&
           copy_bytes(draft->old, 0, file->start, out) &&
           pdn_encode(out, file->found ? "" : file->gap, spelling) &&
           pdn_encode(out, game, spelling) && copy_bytes(draft->old, file->end, UINT64_MAX, out) &&
           fflush(out) == 0 && !ferror(out) && fseeko(out, 0, SEEK_SET) == 0;
}

/* The draft is read back before it is trusted. A broken neighbour could swallow the game, and new
 * letters could change the guess at the code page. */
static bool save(pdn_draft *draft, const char *encoding, char *game, pdn_place *place,
                 dama_error *err)
{
    layout before, after;
    if (!survey(draft->old, draft->name, encoding, *place, false, &before, err))
        return false;
    /* What separated the old game from the next is still there. */
    if (before.found)
        game[span_trimmed(game, game + strlen(game)).length] = '\0';

    for (bool only_ascii = false;; only_ascii = true) {
        if (!splice(draft, &before, game, only_ascii))
            return pdn_draft_fail(draft, err);
        if (!survey(draft->fresh, draft->name, encoding, before.place, true, &after, err))
            return false;
        if (only_ascii || strcmp(after.encoding, before.encoding) == 0)
            break;
    }
    if (!after.found || after.faulty || after.games != before.games + !before.found)
        return dama_fail(err, "%s: the game could not be read back from there; %s",
                         pdn_printable(draft->name).text,
                         after.faulty ? "it is too large" : "save it in another file");
    if (!pdn_draft_commit(draft, err))
        return false;
    *place = after.place;
    return true;
}

bool pdn_file_save(const char *path, const char *encoding, const game_tree *record,
                   pdn_place *place, dama_error *err)
{
    char *game = pdn_write_text(record);
    if (!game)
        return dama_fail(err, "out of memory");
    pdn_draft draft;
    bool saved = pdn_draft_open(&draft, path, err) && save(&draft, encoding, game, place, err);
    pdn_draft_close(&draft);
    free(game);
    return saved;
}
