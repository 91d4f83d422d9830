#include "decode.h"

#include "shared/pdn/converter.h"
#include "shared/pdn/text.h"
#include "shared/pdn/utf8.h"

#include "support/nearest.h"

#include <errno.h>

enum {
    SAMPLE = 512,
    NUL_STAND_IN = 0x1a /* another control character, which does not end a string */
};

static bool use_page(decoder *d, const char *page)
{
    iconv_t opened;
    if (!converter_open(&opened, "UTF-8", page))
        return false;
    decoder_close(d);
    d->page = page;
    d->from_page = opened;
    return true;
}

bool decoder_open(decoder *d, const char *encoding, dama_error *err)
{
    static const char *const wide[] = { "utf-16", "utf16", "utf-16le", "utf16le", NULL };
    static const char *const big_endian[] = { "utf-16be", "utf16be", NULL };
    *d = (decoder){ .guessing = !encoding };
    if (!encoding || ascii_equal(encoding, "utf-8") || ascii_equal(encoding, "utf8"))
        return true;
    if (index_of(encoding, wide) >= 0 || index_of(encoding, big_endian) >= 0) {
        d->form = index_of(encoding, wide) >= 0 ? TEXT_UTF16LE : TEXT_UTF16BE;
        return true;
    }
    return (*encoding && use_page(d, encoding)) ||
           dama_fail(err, "there is no encoding '%s'; try cp1252, cp1254, cp1251 or cp866",
                     pdn_printable(encoding).text);
}

void decoder_close(decoder *d)
{
    if (d->page)
        iconv_close(d->from_page);
    d->page = NULL;
}

/* In UTF-16, every other byte of the moves and punctuation is 0. */
static text_form form_by_zeros(const char *bytes, size_t size)
{
    size_t zeros[2] = { 0, 0 };
    size = size < SAMPLE ? size : SAMPLE;
    for (size_t i = 0; i < size; i++)
        zeros[i % 2] += !bytes[i];
    if (zeros[1] > size / 16 + 4 * zeros[0])
        return TEXT_UTF16LE;
    return zeros[0] > size / 16 + 4 * zeros[1] ? TEXT_UTF16BE : TEXT_BYTES;
}

size_t decoder_start(decoder *d, const char *bytes, size_t size)
{
    static const char *const marks[] = {
        [TEXT_BYTES] = "\xef\xbb\xbf", [TEXT_UTF16LE] = "\xff\xfe", [TEXT_UTF16BE] = "\xfe\xff"
    };
    for (text_form form = TEXT_BYTES; form <= TEXT_UTF16BE; form++) {
        size_t length = strlen(marks[form]);
        if (size >= length && memcmp(bytes, marks[form], length) == 0) {
            decoder_close(d);
            d->form = form;
            return length;
        }
    }
    if (d->guessing)
        d->form = form_by_zeros(bytes, size);
    return 0;
}

static void put(decoder *d, decoded *out, uint32_t code, size_t width)
{
    bool second_half = code == '\n' && d->after_return;
    d->after_return = code == '\r';
    d->has_returns |= second_half;
    if (second_half) {
        out->widths[out->length - 1] += (uint8_t)width;
    } else {
        code = code == '\r' ? '\n' : code ? code : NUL_STAND_IN;
        size_t size = utf8_write(out->text + out->length, code);
        for (size_t i = 0; i < size; i++)
            out->widths[out->length++] = (uint8_t)(i ? 0 : width);
    }
}

static uint32_t unit_at(const decoder *d, const char *bytes)
{
    bool big = d->form == TEXT_UTF16BE;
    return (uint32_t)(uint8_t)bytes[!big] << 8 | (uint8_t)bytes[big];
}

static size_t decode_utf16(decoder *d, const char *bytes, size_t size, bool last, decoded *out)
{
    size_t used = 0;
    while (size - used >= (last ? 2 : 4)) {
        uint32_t code = unit_at(d, bytes + used);
        uint32_t low = size - used >= 4 ? unit_at(d, bytes + used + 2) : 0;
        size_t width = code >> 10 == 0xd800 >> 10 && low >> 10 == 0xdc00 >> 10 ? 4 : 2;
        if (width == 4)
            code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        put(d, out, utf8_is_character(code) ? code : UTF8_REPLACEMENT, width);
        used += width;
    }
    if (last && used < size)
        put(d, out, ' ', size - used);
    return last ? size : used;
}

/* Like utf8_read(). A character of a Far Eastern code page takes several bytes. */
static size_t page_read(decoder *d, const char *bytes, size_t size, uint32_t *code)
{
    for (size_t width = 1; width <= size && width <= UTF8_LONGEST; width++) {
        char copy[UTF8_LONGEST], text[4 * UTF8_LONGEST] = "", *in = copy, *out = text;
        size_t in_left = width, out_left = sizeof text;
        memcpy(copy, bytes, width);
        if (iconv(d->from_page, &in, &in_left, &out, &out_left) != (size_t)-1) {
            iconv(d->from_page, NULL, NULL, &out, &out_left);
            utf8_read(text, sizeof text, code);
            return width;
        }
        if (errno != EINVAL)
            break;
    }
    *code = UTF8_REPLACEMENT;
    return 1;
}

static size_t line_length(const char *bytes, size_t size)
{
    size_t length = 0;
    while (length < size && bytes[length] != '\n' && bytes[length] != '\r')
        length++;
    return length + (length < size);
}

/* How many bytes at the start are ASCII and no control characters. Most are, so it takes them
 * eight at a time. */
static size_t plain_run(const char *bytes, size_t size)
{
    const uint64_t ones = UINT64_MAX / 255;
    size_t length = 0;
    for (uint64_t word; length + sizeof word <= size; length += sizeof word) {
        memcpy(&word, bytes + length, sizeof word);
        if ((word | (word - ones * ' ')) & ones * 0x80)
            break;
    }
    while (length < size && (signed char)bytes[length] >= ' ')
        length++;
    return length;
}

static bool is_utf8(const char *bytes, size_t size)
{
    uint32_t code;
    for (size_t i = 0, width; (i += plain_run(bytes + i, size - i)) < size; i += width) {
        width = utf8_read(bytes + i, size - i, &code);
        if (width == 1 && bytes[i] & 0x80)
            return false;
    }
    return true;
}

static void decode_line(decoder *d, const char *bytes, size_t size, bool legacy, decoded *out)
{
    for (size_t i = 0, width; i < size; i += width) {
        width = plain_run(bytes + i, size - i);
        if (width) {
            memcpy(out->text + out->length, bytes + i, width);
            memset(out->widths + out->length, 1, width);
            out->length += width;
            d->after_return = false;
            continue;
        }
        uint32_t code;
        width = legacy && bytes[i] & 0x80 ? page_read(d, bytes + i, size - i, &code)
                                          : utf8_read(bytes + i, size - i, &code);
        put(d, out, code, width);
    }
}

/* Returns whether any line is not UTF-8. */
static bool weigh_lines(decoder *d, const char *bytes, size_t size)
{
    if (is_utf8(bytes, size))
        return false;
    for (size_t at = 0, length; at < size; at += length) {
        length = line_length(bytes + at, size - at);
        if (!is_utf8(bytes + at, length))
            page_weigh(&d->evidence, bytes + at, length);
    }
    if (!use_page(d, page_likeliest(&d->evidence)))
        d->error = errno;
    return true;
}

/* Up to the last line end, or else to the start of the last character. */
static size_t whole_part(const char *bytes, size_t size)
{
    for (size_t end = size; end; end--)
        if (bytes[end - 1] == '\n' || bytes[end - 1] == '\r')
            return end;
    size_t end = size - 1;
    while (end + UTF8_LONGEST > size && (bytes[end] & 0xc0) == 0x80)
        end--;
    return end;
}

size_t decode(decoder *d, const char *bytes, size_t size, bool last, decoded *out)
{
    if (d->form != TEXT_BYTES)
        return decode_utf16(d, bytes, size, last, out);

    size = last ? size : whole_part(bytes, size);
    if (!d->guessing || !weigh_lines(d, bytes, size)) {
        decode_line(d, bytes, size, !d->guessing && d->page, out);
        return size;
    }
    for (size_t at = 0, length; at < size; at += length) {
        length = line_length(bytes + at, size - at);
        decode_line(d, bytes + at, length, d->page && !is_utf8(bytes + at, length), out);
    }
    return size;
}

const char *decoder_encoding(const decoder *d)
{
    if (d->form != TEXT_BYTES)
        return d->form == TEXT_UTF16LE ? "UTF-16LE" : "UTF-16BE";
    return d->page ? d->page : "UTF-8";
}
