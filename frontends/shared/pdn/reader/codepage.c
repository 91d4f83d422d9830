#include "codepage.h"

#include "shared/pdn/converter.h"
#include "shared/pdn/utf8.h"

#include "support/ascii.h"

#define WESTERN "àâäãçéèêëîïñôöõùûüßÀÂÄÇÉÈÖÜ"
#define NORDIC_AND_IBERIAN "áåæíóøúÁÅÍÓØÚÑ"
#define TURKISH "ğışĞİŞ"
#define CENTRAL "áäčćďéěęíłńňóöřšśťúůüýžźżČŁŘŠŚŽ"
#define RUSSIAN "авдеиклмнопрстуяАВДЕИКЛМНОПРСТ"
#define PUNCTUATION "\u00a0–—‘’“”„…«»×½°№"

/* Of those that score the same, the first wins. */
static const struct {
    const char *name, *usual_letters;
} pages[CODE_PAGES] = {
    { "WINDOWS-1252", WESTERN NORDIC_AND_IBERIAN },
    { "WINDOWS-1254", WESTERN TURKISH },
    { "WINDOWS-1251", RUSSIAN },
    { "CP866", RUSSIAN },
    { "KOI8-R", RUSSIAN },
    { "WINDOWS-1250", CENTRAL },
    { "CP850", WESTERN NORDIC_AND_IBERIAN },
    { "CP857", WESTERN TURKISH },
};

enum {
    USUAL = 3,
    POSSIBLE = 1,
    UNLIKELY = -3
};

static page_character describe(iconv_t decoder, char byte, const char *usual_letters)
{
    char text[UTF8_LONGEST + 1] = "", *in = &byte, *out = text;
    size_t in_left = 1, out_left = UTF8_LONGEST;
    uint32_t code;
    if (iconv(decoder, &in, &in_left, &out, &out_left) == (size_t)-1)
        return (page_character){ .worth = UNLIKELY };
    if (strstr(PUNCTUATION, text))
        return (page_character){ .worth = USUAL };

    utf8_read(text, UTF8_LONGEST, &code);
    bool cyrillic = code >= 0x400 && code < 0x460;
    if (!cyrillic && (code < 0xc0 || code >= 0x180 || code == 0xf7))
        return (page_character){ .worth = UNLIKELY };
    return (page_character){ true, cyrillic ? code < 0x430 : code < 0xdf, cyrillic,
                             strstr(usual_letters, text) ? USUAL : POSSIBLE };
}

static void prepare(page_evidence *evidence)
{
    for (size_t page = 0; page < CODE_PAGES; page++) {
        iconv_t decoder;
        if (!converter_open(&decoder, "UTF-8", pages[page].name)) {
            evidence->scores[page] = INT64_MIN; /* and it never gains */
            continue;
        }
        for (int i = 0; i < 128; i++)
            evidence->upper_half[page][i] =
                describe(decoder, (char)(128 + i), pages[page].usual_letters);
        iconv_close(decoder);
    }
    evidence->ready = true;
}

/* Cyrillic letters keep to themselves, while accented ones stand among plain ones. */
static int worth_between(const page_character *upper_half, char before, char byte, char after)
{
    page_character c = upper_half[byte & 0x7f];
    page_character previous = before & 0x80 ? upper_half[before & 0x7f] : (page_character){ 0 };
    bool among_plain = ascii_is_letter(before) || ascii_is_letter(after);
    bool in_a_run = (before | after) & 0x80;

    if (!c.letter)
        return c.worth == USUAL && in_a_run ? POSSIBLE : c.worth;
    if (c.cyrillic && (among_plain || (c.capital && previous.letter && !previous.capital)))
        return UNLIKELY;
    if (c.cyrillic)
        return in_a_run || ascii_is_digit(after) ? c.worth : POSSIBLE;
    return among_plain ? c.worth : in_a_run && c.worth != USUAL ? 0 : POSSIBLE;
}

void page_weigh(page_evidence *evidence, const char *line, size_t length)
{
    if (!evidence->ready)
        prepare(evidence);
    for (size_t i = 0; i < length; i++)
        for (size_t page = 0; line[i] & 0x80 && page < CODE_PAGES; page++)
            evidence->scores[page] +=
                worth_between(evidence->upper_half[page], (char)(i ? line[i - 1] : ' '), line[i],
                              (char)(i + 1 < length ? line[i + 1] : ' '));
}

const char *page_likeliest(const page_evidence *evidence)
{
    size_t best = 0;
    for (size_t page = 1; page < CODE_PAGES; page++)
        if (evidence->scores[page] > evidence->scores[best])
            best = page;
    return pages[best].name;
}
