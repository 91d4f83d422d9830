#include "encode.h"

#include "shared/pdn/converter.h"
#include "shared/pdn/utf8.h"

#include <string.h>

enum {
    ROOM = 16 /* for one character, or its number */
};

static bool put(FILE *out, iconv_t encoder, const char *text, size_t length)
{
    char copy[ROOM], bytes[4 * ROOM], *in = memcpy(copy, text, length), *end = bytes;
    size_t room = sizeof bytes;
    /* Some systems count a character that they had to replace, where others fail. */
    if (iconv(encoder, &in, &length, &end, &room) != 0)
        return false;
    fwrite(bytes, 1, (size_t)(end - bytes), out);
    return true;
}

bool pdn_encode(FILE *out, const char *text, pdn_spelling spelling)
{
    iconv_t encoder;
    if (!converter_open(&encoder, spelling.encoding, "UTF-8"))
        return false;
    for (size_t length; *text; text += length) {
        uint32_t code;
        char number[ROOM];
        length = utf8_read(text, UTF8_LONGEST, &code);
        if (code == '\n' && spelling.returns)
            put(out, encoder, "\r", 1);
        if ((spelling.only_ascii && code >= 0x80) || !put(out, encoder, text, length))
            put(out, encoder, number, (size_t)snprintf(number, ROOM, "&#%u;", (unsigned)code));
    }
    iconv_close(encoder);
    return true;
}
