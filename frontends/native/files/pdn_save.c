#include "pdn_save.h"

#include "locked_file.h"

#include "shared/pdn/bounds.h"
#include "shared/pdn/splitter.h"

#include "support/array.h"
#include "support/strbuf.h"

#include <errno.h>

enum {
    MOST_TRIES = 5 /* against a program that changes the file without its lock */
};

typedef struct stored_game {
    uint64_t digest;
    uint64_t start, end; /* in the text, until find_bytes() makes them offsets in the file */
    bool garbled;        /* its text lacks something that its bytes say */
    pdn_change *change;  /* what replaces it, or NULL */
} stored_game;

/* What a file holds. Its games are copied as bytes, so they need not be understood. */
typedef struct survey {
    pdn_layout layout;
    stored_game *games;
    size_t count, capacity;
    uint64_t game_text, all_text; /* in bytes; only games that are surely PDN count */
    bool blank;
} survey;

/* Much that is not PDN has brackets, or figures with a dash between them. */
static bool is_surely_pdn(const scan *game)
{
    return game->moves ? game->tag_count || game->terminated || *game->whole.text == '1'
                       : game->tag_count && lex_is_tag(game->whole.text, false);
}

static void note_game(survey *file, const splitter *s, const decoder *d)
{
    pdn_span text = span_trimmed(s->game.whole.text, s->game.whole.text + s->game.whole.length);
    ARRAY_PUSH(file->games, file->count, file->capacity) = (stored_game){
        .digest = game_place_of(s->number, text).digest,
        .start = s->source.offset,
        .end = s->source.offset + text.length,
        .garbled = d->lossy && g_strstr_len(text.text, (gssize)text.length, "\ufffd"),
    };
    file->game_text += is_surely_pdn(&s->game) ? text.length : 0;
    file->layout.broken = s->game.fault != NULL;
    /* The tags of a new game would join one that has neither moves nor an ending. */
    file->layout.gap = scan_lacks_ending(&s->game) ? "\n*\n\n" : NULL;
}

static const char *gap_after(const pdn_source *s)
{
    size_t line_feeds = 0;
    while (line_feeds < MIN(2, s->length) && s->window[s->length - 1 - line_feeds] == '\n')
        line_feeds++;
    return s->length ? &"\n\n"[line_feeds] : "";
}

/* Free the games either way. */
static bool take_survey(survey *file, FILE *in, const char *name, const char *encoding,
                        dama_error *err)
{
    decoder d;
    splitter s = { 0 };
    rewind(in);
    bool read = decoder_open(&d, in, encoding, err);
    if (read) {
        s = splitter_new(source_of_input(decoder_input(&d)));
        while (splitter_next(&s))
            note_game(file, &s, &d);
        file->all_text = s.source.offset;
        file->blank = !s.binary && !s.number && !s.game.preface.length;
        file->layout =
            (pdn_layout){ .encoding = g_intern_string(d.encoding),
                          .line_end = d.ends.style ? d.ends.style : "\n",
                          .gap = file->layout.gap ? file->layout.gap : gap_after(&s.source),
                          .guessed = d.guessed,
                          .broken = file->layout.broken || d.lossy };
        read = !d.error || dama_fail(err, "%s: %s", name, g_strerror(d.error));
    }
    splitter_close(&s);
    decoder_close(&d);
    return read;
}

/* A script or a letter may quote a game, so without the usual name it must be mostly games. */
static bool check_is_pdn(const survey *file, const char *name, dama_error *err)
{
    g_autofree char *small = g_ascii_strdown(name, -1);
    uint64_t least = g_str_has_suffix(small, ".pdn") ? 0 : file->all_text / 2;
    return file->blank || file->game_text > least ||
           dama_fail(err, "%s: it is not a PDN file; choose another name", name);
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

/* One rewriting of a file. */
typedef struct saving {
    locked_file *file;
    const char *encoding;
    survey old;
    pdn_change *changes;
    game_place *places; /* where each change goes */
    size_t count, added;
} saving;

static bool place_changes(saving *s, dama_error *err)
{
    size_t shift = 0; /* how far the last game had moved, modulo 2^n */
    for (size_t i = 0; i < s->count; i++) {
        game_place was = s->changes[i].place;
        stored_game *game = find_game(&s->old, was, was.number + shift);
        s->places[i].number = game ? (size_t)(game - s->old.games) + 1 : s->old.count + ++s->added;
        if (!game)
            continue;
        game->change = &s->changes[i];
        shift = s->places[i].number - was.number;
        if (game->garbled)
            return dama_fail(err,
                             "%s: game %zu has bytes that are not %s, which would be lost; name "
                             "its encoding with --encoding, or choose another file",
                             s->file->name, s->places[i].number, s->old.layout.encoding);
    }
    return s->added < s->count || check_is_pdn(&s->old, s->file->name, err);
}

static void find_bytes(saving *s)
{
    decoder d;
    rewind(s->file->in);
    decoder_open(&d, s->file->in, s->encoding, NULL);
    for (size_t i = 0; i < s->old.count; i++) {
        stored_game *game = &s->old.games[i];
        if (game->change) {
            game->start = decoder_seek(&d, game->start);
            game->end = decoder_seek(&d, game->end);
        }
    }
    decoder_close(&d);
}

static bool copy_bytes(const locked_file *file, uint64_t start, uint64_t end)
{
    char bytes[BUFSIZ];
    if (fseeko(file->in, (off_t)start, SEEK_SET) != 0)
        return false;
    for (size_t got = 1; start < end && got; start += got) {
        got = fread(bytes, 1, MIN(sizeof bytes, end - start), file->in);
        fwrite(bytes, 1, got, file->out);
    }
    return !ferror(file->in);
}

static bool put_text(const saving *s, const char *text)
{
    const pdn_layout *layout = &s->old.layout;
    g_autoptr(GBytes) bytes = encoding_convert(text, layout->encoding, layout->line_end);
    if (bytes && g_bytes_get_size(bytes))
        fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), s->file->out);
    return bytes != NULL;
}

/* Without the white space at its end. Numbers stand for the letters that `letters` lacks. */
static bool put_game(saving *s, size_t index, const char *letters)
{
    autofree char *text = g_strchomp(encoding_escape(s->changes[index].text, letters));
    s->places[index] = game_place_of(s->places[index].number, (pdn_span){ text, strlen(text) });
    return put_text(s, text);
}

static bool splice(saving *s, const char *letters)
{
    uint64_t copied = 0;
    bool written = true;
    for (size_t i = 0; written && i < s->old.count; i++) {
        const stored_game *game = &s->old.games[i];
        if (game->change) {
            written = copy_bytes(s->file, copied, game->start) &&
                      put_game(s, (size_t)(game->change - s->changes), letters);
            copied = game->end;
        }
    }
    written = written && copy_bytes(s->file, copied, UINT64_MAX) &&
              (!s->added || put_text(s, s->old.layout.gap));
    for (size_t i = 0; written && i < s->count; i++)
        if (s->places[i].number > s->old.count)
            written = put_game(s, i, letters) && put_text(s, "\n\n");
    return written && fflush(s->file->out) == 0 && !ferror(s->file->out);
}

/* A broken neighbour could swallow a game, and new letters could change the guess at the code page
 * and so those of every other game. */
static bool reads_back(const saving *s, bool same_encoding)
{
    survey fresh = { 0 };
    bool same = take_survey(&fresh, s->file->out, s->file->name, s->encoding, NULL) &&
                fresh.count == s->old.count + s->added &&
                (!same_encoding || fresh.layout.encoding == s->old.layout.encoding);
    for (size_t i = 0; same && i < s->count; i++)
        same = fresh.games[s->places[i].number - 1].digest == s->places[i].digest;
    free(fresh.games);
    return same;
}

static bool write_checked(saving *s, dama_error *err)
{
    const char *const letters[] = { s->old.layout.encoding, "ASCII" };
    for (size_t attempt = 0; attempt < COUNT_OF(letters); attempt++) {
        if (!locked_begin(s->file, err))
            return false;
        if (!splice(s, letters[attempt]))
            return locked_fail(s->file, err);
        if (reads_back(s, attempt == 0))
            return locked_commit(s->file, err);
    }
    return dama_fail(err, "%s: the game could not be read back from there; choose another file",
                     s->file->name);
}

static bool rewrite(locked_file *file, const char *encoding, pdn_change *changes, size_t count,
                    dama_error *err)
{
    saving s = { file, encoding, .changes = changes, g_new0(game_place, count), count };
    bool saved = take_survey(&s.old, file->in, file->name, encoding, err) && place_changes(&s, err);
    if (saved)
        find_bytes(&s);
    saved = saved && write_checked(&s, err);
    for (size_t i = 0; saved && i < count; i++)
        changes[i].place = s.places[i];
    g_free(s.places);
    free(s.old.games);
    return saved;
}

static bool check_fits(const locked_file *file, const char *text, dama_error *err)
{
    return pdn_fits_limits(text) ||
           dama_fail(err, "%s: the game is too long to be read again", file->name);
}

bool pdn_save(const char *path, const char *encoding, pdn_change *changes, size_t count,
              dama_error *err)
{
    bool saved = false, overtaken = true;
    for (int tries = 0; overtaken && tries < MOST_TRIES; tries++) {
        locked_file file;
        saved = locked_open(&file, path, err);
        for (size_t i = 0; saved && i < count; i++)
            saved = check_fits(&file, changes[i].text, err);
        saved = saved && rewrite(&file, encoding, changes, count, err);
        overtaken = !saved && !locked_is_intact(&file);
        locked_close(&file);
    }
    return saved;
}

static bool learn_layout(pdn_appender *appender, const locked_file *file, dama_error *err)
{
    if (same_contents(&file->status, &appender->left))
        return true;
    survey old = { 0 };
    bool known =
        take_survey(&old, file->in, file->name, NULL, err) && check_is_pdn(&old, file->name, err);
    appender->layout = old.layout;
    appender->left = known ? file->status : (struct stat){ 0 };
    free(old.games);
    return known;
}

static bool append(pdn_appender *appender, locked_file *file, const char *text, dama_error *err)
{
    pdn_layout *layout = &appender->layout;
    if (!*text)
        return locked_append(file, "", 0, err);
    if (layout->broken || (layout->guessed && !g_str_is_ascii(text)))
        return rewrite(file, NULL, &(pdn_change){ .text = text }, 1, err);

    autofree char *joined = strf("%s%s", layout->gap, text);
    g_autoptr(GBytes) bytes = encoding_convert(joined, layout->encoding, layout->line_end);
    if (!bytes)
        return locked_fail(file, err);
    if (!locked_append(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), err))
        return false;
    layout->gap = "";
    appender->left = file->status;
    return true;
}

bool pdn_append(pdn_appender *appender, const char *text, dama_error *err)
{
    locked_file file;
    bool added = locked_open(&file, appender->path, err) && check_fits(&file, text, err) &&
                 learn_layout(appender, &file, err) && append(appender, &file, text, err);
    locked_close(&file);
    return added;
}
