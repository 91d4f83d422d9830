#include "header.h"

#include <stdlib.h>
#include <string.h>

enum {
    VERSION_AT = 8,
    FINGERPRINT_AT = 12,
    NAME_AT = 20,
    NAME_SIZE = HEADER_SIZE - CHECKSUM_SIZE - NAME_AT,
    LARGEST_READ = 64 << 20
};

void header_write(uint8_t bytes[HEADER_SIZE], const file_format *format, const variant_id *id)
{
    memset(bytes, 0, HEADER_SIZE);
    memcpy(bytes, format->magic, sizeof format->magic);
    put_number(bytes + VERSION_AT, format->version, 4);
    put_number(bytes + FINGERPRINT_AT, id->fingerprint, 8);
    memcpy(bytes + NAME_AT, id->variant->name, strnlen(id->variant->name, NAME_SIZE));
    checksum_append(bytes, HEADER_SIZE - CHECKSUM_SIZE);
}

static bool refuse_rules(const uint8_t *bytes, const char *wanted, const char *path,
                         dama_error *err)
{
    char name[NAME_SIZE + 1] = "";
    memcpy(name, bytes + NAME_AT, NAME_SIZE);
    name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_")] = '\0';
    if (strncmp(name, wanted, NAME_SIZE) == 0)
        return dama_fail(err, "%s: the rules of %s have changed since it was made", path, name);
    return dama_fail(err, "%s: it was made for %s, not %s", path, name, wanted);
}

bool header_check(const uint8_t *bytes, size_t size, const file_format *format,
                  const variant_id *id, const char *path, dama_error *err)
{
    if (size < sizeof format->magic || memcmp(bytes, format->magic, sizeof format->magic) != 0)
        return dama_fail(err, "%s: it is not %s", path, format->name);
    if (size < HEADER_SIZE || !ends_in_checksum(bytes, HEADER_SIZE))
        return dama_fail(err, "%s: it is damaged or incomplete", path);

    uint32_t version = (uint32_t)get_number(bytes + VERSION_AT, 4);
    if (version != format->version)
        return dama_fail(err, "%s: it has format %u, and this version of Dama reads format %u",
                         path, version, format->version);
    return get_number(bytes + FINGERPRINT_AT, 8) == id->fingerprint ||
           refuse_rules(bytes, id->variant->name, path, err);
}

bool checked_write(const char *path, uint8_t *bytes, size_t body_size, const file_format *format,
                   const variant_id *id, dama_error *err)
{
    header_write(bytes, format, id);
    checksum_append(bytes, HEADER_SIZE + body_size);
    return file_replace(path, bytes, HEADER_SIZE + body_size + CHECKSUM_SIZE, err);
}

bool checked_verify(const uint8_t *bytes, size_t size, const file_format *format,
                    const variant_id *id, const char *path, dama_error *err)
{
    return header_check(bytes, size, format, id, path, err) &&
           ((size >= HEADER_SIZE + CHECKSUM_SIZE && ends_in_checksum(bytes, size)) ||
            dama_fail(err, "%s: it is damaged or incomplete", path));
}

uint8_t *checked_read(const char *path, size_t *body_size, const file_format *format,
                      const variant_id *id, dama_error *err)
{
    size_t size = 0;
    uint8_t *bytes = file_read(path, LARGEST_READ, &size, err);
    if (!bytes || !checked_verify(bytes, size, format, id, path, err)) {
        free(bytes);
        return NULL;
    }
    *body_size = size - HEADER_SIZE - CHECKSUM_SIZE;
    return bytes;
}
