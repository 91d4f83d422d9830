#include "encoding.h"

#include "support/array.h"
#include "support/strbuf.h"

#include <errno.h>
#include <uchardet.h>

enum {
    /* What is looked at to choose an encoding. It is the same however the text is asked for, so
     * that a second reading agrees with the first. */
    LOOKAHEAD = 256 << 10,
    LONGEST_CHARACTER = 4
};

#define UTF8 "UTF-8"

GString *encoding_convert(const char *text, const char *encoding, const char *line_end)
{
    /* Any byte order mark goes with a first character, which is then dropped. */
    g_autoptr(GString) lines = g_string_new(text);
    g_string_replace(g_string_prepend_c(lines, ' '), "\n", line_end, 0);
    gsize start = 0, size = 0;
    g_free(g_convert(" ", 1, encoding, UTF8, NULL, &start, NULL));
    g_autofree char *bytes = g_convert(lines->str, -1, encoding, UTF8, NULL, &size, NULL);
    return bytes ? g_string_new_len(bytes + start, (gssize)(size - start)) : NULL;
}

char *encoding_escape(const char *text, const char *encoding, const char *only)
{
    strbuf escaped = { 0 };
    for (const char *next; *text; text = next) {
        next = g_utf8_next_char(text);
        bool ascii = next == text + 1;
        g_autofree char *bytes =
            ascii ? NULL : g_convert(text, next - text, encoding, UTF8, NULL, NULL, NULL);
        if (ascii || (bytes && (!only || g_utf8_strchr(only, -1, g_utf8_get_char(text)))))
            strbuf_add(&escaped, text, (size_t)(next - text));
        else
            strbuf_addf(&escaped, "&#%u;", g_utf8_get_char(text));
    }
    return strbuf_take(&escaped);
}

static bool use_encoding(decoder *d, const char *name)
{
    g_autoptr(GString) line_feed = *name ? encoding_convert("\n", name, "\n") : NULL;
    if (!line_feed)
        return false;
    GIConv converter = g_iconv_open(UTF8, name);
    if ((intptr_t)converter == -1)
        return false;
    g_free(d->encoding);
    d->encoding = g_strdup(name);
    d->converter = converter;
    d->unit = line_feed->len;
    return true;
}

/* A NUL would stop the test for UTF-8. */
static void hide_nuls(char *bytes, const char *end)
{
    while ((bytes = memchr(bytes, '\0', (size_t)(end - bytes))))
        *bytes = NUL_STAND_IN;
}

/* Returns how many bytes may be looked at. */
static size_t look_ahead(decoder *d)
{
    size_t left = d->end - d->next;
    if (left < LOOKAHEAD && d->in && !feof(d->in) && !d->error) {
        memmove(d->raw, d->raw + d->next, left);
        d->next = 0;
        d->end = left + fread(d->raw + left, 1, 2 * (size_t)LOOKAHEAD - left, d->in);
        d->error = ferror(d->in) ? errno : 0;
        if (d->by_line)
            hide_nuls(d->raw + left, d->raw + d->end);
    }
    return MIN(d->end - d->next, LOOKAHEAD);
}

static void advance(decoder *d, size_t bytes)
{
    d->next += bytes;
    d->bytes_used += bytes;
    d->run -= MIN(bytes, d->run);
}

/* In UTF-16, every other byte of the moves and punctuation is 0. */
static const char *utf16_without_mark(const char *bytes, size_t size)
{
    size_t zeros[2] = { 0, 0 };
    size = MIN(size, 512);
    for (size_t i = 0; i < size; i++)
        zeros[i % 2] += !bytes[i];
    if (zeros[1] > size / 16 + 4 * zeros[0])
        return "UTF-16LE";
    return zeros[0] > size / 16 + 4 * zeros[1] ? "UTF-16BE" : NULL;
}

/* NULL for UTF-8, among which may be lines in a code page. */
static const char *choose_encoding(decoder *d, const char *given)
{
    static const struct {
        const char *bytes;
        size_t size;
        const char *encoding;
    } marks[] = {
        { "\xef\xbb\xbf", 3, NULL },   { "\xff\xfe\0\0", 4, "UTF-32LE" },
        { "\xff\xfe", 2, "UTF-16LE" }, { "\0\0\xfe\xff", 4, "UTF-32BE" },
        { "\xfe\xff", 2, "UTF-16BE" },
    };
    size_t size = look_ahead(d);
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (size >= marks[i].size && memcmp(d->raw, marks[i].bytes, marks[i].size) == 0) {
            advance(d, marks[i].size);
            return marks[i].encoding;
        }
    }
    return given ? given : utf16_without_mark(d->raw, size);
}

bool decoder_open(decoder *d, FILE *in, const char *encoding, dama_error *err)
{
    *d = (decoder){ g_strdup(UTF8), .in = in, .raw = g_malloc(2 * (size_t)LOOKAHEAD) };
    encoding = choose_encoding(d, encoding);
    d->by_line = !encoding;
    if (d->by_line)
        hide_nuls(d->raw, d->raw + d->end);
    if (d->by_line || use_encoding(d, encoding))
        return true;
    autofree char *name = printable(encoding, ' ');
    return dama_fail(err, "there is no encoding '%s'; try cp1252, cp1254, cp1251 or cp866", name);
}

void decoder_close(decoder *d)
{
    g_clear_pointer(&d->converter, g_iconv_close);
    g_free(d->encoding);
    g_free(d->raw);
}

static bool ends_line(char byte)
{
    return byte == '\n' || byte == '\r';
}

static size_t line_length(const char *bytes, size_t size)
{
    size_t length = 0;
    while (length < size && !ends_line(bytes[length++]))
        continue;
    return length;
}

/* Windows' pages add punctuation to ISO's, which may come after the sample. And one accented letter
 * in a name is enough for uchardet to say Macintosh, where the programs that write PDN never ran.
 */
static const char *usual_page(const char *detected)
{
    static const char *const pages[][2] = {
        { "ISO-8859-1", "WINDOWS-1252" },
        { "ISO-8859-9", "WINDOWS-1254" },
        { "MAC-CENTRALEUROPE", "WINDOWS-1252" },
    };
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        if (strcmp(detected, pages[i][0]) == 0)
            return pages[i][1];
    return detected;
}

static void detect_page(decoder *d, const char *bytes, size_t size)
{
    g_autoptr(GString) sample = g_string_new(NULL);
    for (size_t at = 0, length; at < size; at += length) {
        length = line_length(bytes + at, size - at);
        if (!g_utf8_validate_len(bytes + at, length, NULL))
            g_string_append_len(sample, bytes + at, (gssize)length);
    }
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, sample->str, sample->len);
    uchardet_data_end(detector);
    d->guessed = use_encoding(d, usual_page(uchardet_get_charset(detector))) ||
                 use_encoding(d, "WINDOWS-1252");
    uchardet_delete(detector);
    if (!d->guessed)
        d->error = errno ? errno : EINVAL;
}

/* A run is as many lines as are UTF-8, or one that is not. Files that were joined have both. */
static void find_run(decoder *d, size_t size)
{
    const char *start = d->raw + d->next, *end;
    bool valid = g_utf8_validate_len(start, size, &end) ||
                 (size == LOOKAHEAD && start + size - end < LONGEST_CHARACTER);
    if (!valid || size == LOOKAHEAD) {
        const char *line = end;
        while (line > start && !ends_line(line[-1]))
            line--;
        end = valid && line == start ? end : line;
    }
    d->run_is_utf8 = end > start;
    d->run = d->run_is_utf8 ? (size_t)(end - start) : line_length(start, size);
    if (!d->run_is_utf8 && d->run && !d->guessed)
        detect_page(d, start, size);
}

static size_t copy_run(decoder *d, char *text, size_t room)
{
    const char *bytes = d->raw + d->next;
    size_t length = MIN(d->run, room);
    while (length && length < d->run && (bytes[length] & 0xc0) == 0x80)
        length--;
    memcpy(text, bytes, length);
    advance(d, length);
    return length;
}

static size_t convert_run(decoder *d, char *text, size_t room)
{
    char *start = d->raw + d->next, *in = start, *out = text;
    gsize left = d->run, unused = room;
    /* With no input left, it gives up any letter that was waiting for an accent. */
    bool stuck = g_iconv(d->converter, left ? &in : NULL, &left, &out, &unused) == (gsize)-1 &&
                 errno != E2BIG && in == start;
    advance(d, (size_t)(in - start));
    if (stuck && unused >= strlen("\ufffd")) {
        /* Half a character at the very end is no part of a game. */
        if (errno == EILSEQ)
            out += g_unichar_to_utf8(u'\ufffd', out);
        advance(d, MIN(d->unit, d->run));
        d->lossy = true;
    }
    /* iconv lets numbers beyond Unicode through. */
    hide_nuls(text, out);
    for (const char *bad = text; !g_utf8_validate_len(bad, (gsize)(out - bad), &bad);) {
        text[bad - text] = '?';
        d->lossy = true;
    }
    return (size_t)(out - text);
}

/* May give nothing, as for the second half of a CR LF, and yet have used some bytes. */
static size_t decode(decoder *d, char *text, size_t room)
{
    size_t size = look_ahead(d), length = 0;
    if (!d->by_line)
        d->run = size;
    else if (!d->run)
        find_run(d, size);
    if (d->run_is_utf8)
        length = copy_run(d, text, room);
    else if (d->converter)
        length = convert_run(d, text, room);
    length = line_ends_unify(&d->ends, text, length);
    d->text_given += length;
    return length;
}

static size_t read_text(void *context, char *text, size_t room)
{
    decoder *d = context;
    for (;;) {
        uint64_t before = d->bytes_used;
        size_t length = decode(d, text, room);
        if (length || d->bytes_used == before)
            return length;
    }
}

pdn_input decoder_input(decoder *d)
{
    return (pdn_input){ read_text, d };
}

uint64_t decoder_seek(decoder *d, uint64_t text_offset, strbuf *passed)
{
    char text[64 << 10];
    for (size_t got = 1; got && d->text_given < text_offset;) {
        got = read_text(d, text, MIN(sizeof text, text_offset - d->text_given));
        if (passed)
            strbuf_add(passed, text, got);
    }
    /* The LF of a CR LF comes before the offset, though it gives no text. */
    uint64_t used = d->bytes_used;
    return d->ends.after_return && !decode(d, text, 1) ? d->bytes_used : used;
}
