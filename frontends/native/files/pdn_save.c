#include "pdn_save.h"

#include "locked_file.h"

#include "shared/pdn/splitter.h"

#include "support/array.h"
#include "support/ascii.h"

#include <unistd.h>

enum {
    MOST_TRIES = 5 /* against a program that changes the file without its lock */
};

typedef struct stored_game {
    uint64_t digest;
    uint64_t start, end; /* in the text */
    pdn_change *change;  /* what replaces it, or NULL */
} stored_game;

/* What a file holds. Its games are copied as bytes, so they need not be understood. */
typedef struct survey {
    pdn_layout layout;
    stored_game *games;
    size_t count, capacity;
    bool is_pdn;
} survey;

/* One rewriting of a file. */
typedef struct saving {
    locked_file *file;
    const char *encoding;
    pdn_change *changes;
    size_t count;
    dama_error *err;
    survey old;
    game_place *places; /* where each change goes */
    size_t added;
    bool sparing; /* letters that a game did not have are written as numbers */
} saving;

/* Much that is not PDN has brackets, or figures with a dash between them. */
static bool is_surely_pdn(const scan *game)
{
    return game->moves ? game->tag_count || game->terminated || *game->whole.text == '1'
                       : game->tag_count && lex_is_tag(game->whole.text, false);
}

/* A file of JSON would pass for a comment in braces. */
static bool is_only_comments(const char *text, bool allows_braces)
{
    bool closed = true;
    while (closed && *(text = ascii_skip_spaces(text))) {
        if (*text != '%' && (*text != '{' || !allows_braces))
            return false;
        text = *text == '%' ? text + strcspn(text, "\n") : lex_comment(text, &closed);
    }
    return closed;
}

static const char *gap_after(const pdn_source *s)
{
    size_t line_feeds = 0;
    while (line_feeds < MIN(2, s->length) && s->window[s->length - 1 - line_feeds] == '\n')
        line_feeds++;
    return s->length ? &"\n\n"[line_feeds] : "";
}

/* A script or a letter may quote a game, so without the usual name it must be mostly games. */
static void note_games(survey *file, splitter *s, const char *name)
{
    g_autofree char *small = g_ascii_strdown(name, -1);
    bool has_usual_name = g_str_has_suffix(small, ".pdn");
    uint64_t game_text = 0;
    while (splitter_next(s)) {
        ARRAY_PUSH(file->games, file->count, file->capacity) =
            (stored_game){ span_digest(s->text), s->source.offset,
                           s->source.offset + s->text.length };
        game_text += is_surely_pdn(&s->game) ? s->text.length : 0;
        file->layout.broken = s->game.fault != NULL;
    }
    /* The tags of a new game would join one that has neither moves nor an ending. */
    file->layout.gap = s->lacks_ending ? "\n*\n\n" : gap_after(&s->source);
    file->is_pdn = file->count ? game_text > (has_usual_name ? 0 : s->source.offset / 2)
                               : is_only_comments(s->source.window, has_usual_name);
}

static bool start_decoding(decoder *d, FILE *in, const char *encoding, dama_error *err)
{
    if (in)
        rewind(in);
    return decoder_open(d, in, encoding, err);
}

/* Free the games either way. */
static bool take_survey(survey *file, FILE *in, const saving *s)
{
    decoder d;
    bool read = start_decoding(&d, in, s->encoding, s->err);
    if (read) {
        splitter games = splitter_new(source_of_input(decoder_input(&d)));
        note_games(file, &games, s->file->name);
        file->is_pdn &= !games.binary;
        splitter_close(&games);
        file->layout.encoding = g_intern_string(d.encoding);
        file->layout.line_end = d.ends.style ? d.ends.style : "\n";
        file->layout.guessed = d.guessed;
        file->layout.broken |= d.lossy;
        read = !d.error || dama_fail(s->err, "%s: %s", s->file->name, g_strerror(d.error));
    }
    decoder_close(&d);
    return read;
}

static bool check_is_pdn(const saving *s)
{
    return s->old.is_pdn ||
           dama_fail(s->err, "%s: it is not a PDN file; choose another name", s->file->name);
}

/* Looks first where the game is expected, since several may have the same text. */
static stored_game *find_game(const survey *file, game_place place, size_t expected)
{
    for (size_t i = 0; place.number && i < file->count; i++) {
        stored_game *game = &file->games[(expected - 1 + i) % file->count];
        if (game->digest == place.digest && !game->change)
            return game;
    }
    return NULL;
}

static void place_changes(saving *s)
{
    size_t shift = 0; /* how far the last game had moved, modulo 2^n */
    for (size_t i = 0; i < s->count; i++) {
        game_place was = s->changes[i].place;
        stored_game *game = find_game(&s->old, was, was.number + shift);
        s->places[i].number = game ? (size_t)(game - s->old.games) + 1 : s->old.count + ++s->added;
        if (game) {
            game->change = &s->changes[i];
            shift = s->places[i].number - was.number;
        }
    }
}

/* It leaves the stream where it is, for the decoder. */
static bool copy_bytes(const saving *s, uint64_t start, uint64_t end)
{
    char bytes[BUFSIZ];
    for (ssize_t got = 1; start < end && got; start += (size_t)got) {
        got = pread(fileno(s->file->in), bytes, MIN(sizeof bytes, end - start), (off_t)start);
        if (got < 0)
            return locked_fail(s->file, s->err);
        fwrite(bytes, 1, (size_t)got, s->file->out);
    }
    return true;
}

static bool put_text(const saving *s, const char *text)
{
    const pdn_layout *layout = &s->old.layout;
    g_autoptr(GString) bytes = encoding_convert(text, layout->encoding, layout->line_end);
    if (bytes)
        fwrite(bytes->str, 1, bytes->len, s->file->out);
    return bytes || locked_fail(s->file, s->err);
}

/* Without the white space at its end. If the code page was guessed wrongly, the letters that the
 * game `had` are right only as the bytes that they came from, and never as numbers. */
static bool put_game(saving *s, size_t index, const char *had)
{
    autofree char *text = g_strchomp(
        encoding_escape(s->changes[index].text, s->old.layout.encoding, s->sparing ? had : NULL));
    s->places[index].digest = span_digest((pdn_span){ text, strlen(text) });
    return put_text(s, text);
}

/* What a code page has as control characters beyond ASCII are letters in another. */
static bool is_garbled(const decoder *d, const char *text)
{
    return (d->lossy && strstr(text, "\ufffd")) ||
           (d->guessed && g_regex_match_simple("[\\x{80}-\\x{9f}]", text, 0, 0));
}

/* Copies the file from `*copied` up to the game, and moves that to its end. */
static bool replace_game(saving *s, decoder *d, const stored_game *game, uint64_t *copied)
{
    size_t index = (size_t)(game->change - s->changes);
    strbuf passed = { 0 };
    if (!copy_bytes(s, *copied, decoder_seek(d, game->start, NULL)))
        return false;
    *copied = decoder_seek(d, game->end, &passed);
    autofree char *had = strbuf_take(&passed);
    if (is_garbled(d, had))
        return dama_fail(s->err,
                         "%s: game %zu has bytes that are not %s, which would be lost; name its "
                         "encoding with --encoding, or choose another file",
                         s->file->name, s->places[index].number, s->old.layout.encoding);
    return put_game(s, index, had);
}

static bool splice(saving *s)
{
    decoder d;
    uint64_t copied = 0;
    bool written = start_decoding(&d, s->file->in, s->encoding, s->err);
    for (size_t i = 0; written && i < s->old.count; i++)
        written = !s->old.games[i].change || replace_game(s, &d, &s->old.games[i], &copied);
    decoder_close(&d);

    written = written && copy_bytes(s, copied, (uint64_t)s->file->status.st_size) &&
              (!s->added || put_text(s, s->old.layout.gap));
    for (size_t i = 0; written && i < s->count; i++)
        if (s->places[i].number > s->old.count)
            written = put_game(s, i, "") && put_text(s, "\n\n");
    return written &&
           ((fflush(s->file->out) == 0 && !ferror(s->file->out)) || locked_fail(s->file, s->err));
}

/* A broken neighbour could swallow a game, and new letters could change the guess at the code page
 * and so those of every other game. If it changes even without them, the bytes are still right. */
static bool reads_back(saving *s)
{
    survey fresh = { 0 };
    bool same = take_survey(&fresh, s->file->out, s) && fresh.count == s->old.count + s->added;
    bool same_guess = fresh.layout.encoding == s->old.layout.encoding;
    for (size_t i = 0; same && i < s->count; i++) {
        uint64_t digest = fresh.games[s->places[i].number - 1].digest;
        same = same_guess ? digest == s->places[i].digest : s->sparing;
        s->places[i].digest = digest;
    }
    free(fresh.games);
    return same;
}

static bool write_checked(saving *s)
{
    for (; locked_begin(s->file, s->err) && splice(s); s->sparing = true) {
        if (reads_back(s))
            return locked_commit(s->file, s->err);
        if (s->sparing)
            return dama_fail(s->err,
                             "%s: the game could not be read back from there; choose another file",
                             s->file->name);
    }
    return false;
}

static bool rewrite(saving *s)
{
    s->places = g_new0(game_place, s->count);
    place_changes(s);
    bool saved = (s->added < s->count || check_is_pdn(s)) && write_checked(s);
    for (size_t i = 0; saved && i < s->count; i++)
        s->changes[i].place = s->places[i];
    g_free(s->places);
    return saved;
}

static bool needs_reading_back(const pdn_layout *layout, const char *text)
{
    return *text && (layout->broken || (layout->guessed && !g_str_is_ascii(text)));
}

/* A file that is as this appender left it need not be read. */
static bool append(saving *s, pdn_appender *appender)
{
    const char *text = s->changes->text;
    bool known = s->file->in && same_contents(&s->file->status, &appender->left) &&
                 !needs_reading_back(&appender->layout, text);
    if (!known && !(take_survey(&s->old, s->file->in, s) && check_is_pdn(s)))
        return false;
    pdn_layout layout = known ? appender->layout : s->old.layout;
    if (needs_reading_back(&layout, text))
        return rewrite(s);

    autofree char *joined = strf("%s%s", *text ? layout.gap : "", text);
    g_autoptr(GString) bytes = encoding_convert(joined, layout.encoding, layout.line_end);
    if (!bytes)
        return locked_fail(s->file, s->err);
    if (!locked_append(s->file, bytes->str, bytes->len, s->err))
        return false;
    layout.gap = *text ? "" : layout.gap;
    *appender = (pdn_appender){ appender->path, layout, s->file->status };
    return true;
}

/* Without an appender, the file is rewritten. */
static bool save(const char *path, saving wanted, pdn_appender *appender)
{
    bool saved = false, overtaken = true;
    for (size_t i = 0; i < wanted.count; i++)
        if (!pdn_check_limits(wanted.changes[i].text, wanted.err))
            return false;
    for (int tries = 0; overtaken && tries < MOST_TRIES; tries++) {
        g_autoptr(locked_file) file = locked_open(path, wanted.err);
        if (!file)
            return false;
        saving s = wanted;
        s.file = file;
        saved = appender ? append(&s, appender) : take_survey(&s.old, file->in, &s) && rewrite(&s);
        overtaken = !saved && !locked_is_intact(file);
        free(s.old.games);
    }
    return saved;
}

bool pdn_save(const char *path, const char *encoding, pdn_change *changes, size_t count,
              dama_error *err)
{
    return save(path, (saving){ NULL, encoding, changes, count, err }, NULL);
}

bool pdn_append(pdn_appender *appender, const char *text, dama_error *err)
{
    pdn_change change = { .text = text };
    return save(appender->path, (saving){ NULL, NULL, &change, 1, err }, appender);
}
