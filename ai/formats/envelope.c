#include "envelope.h"

#include "files.h"
#include "fingerprint.h"

#include <stdlib.h>
#include <string.h>

enum {
    VERSION_AT = 8,
    FINGERPRINT_AT = 12,
    NAME_AT = 20,
    CHECKSUM_AT = 56,
    LARGEST_SEALED = 64 << 20
};

bool ruled_init(ruled *r, const dama_variant *variant, dama_error *err)
{
    r->variant = variant;
    return rules_fingerprint(variant, &r->fingerprint) || dama_fail(err, "out of memory");
}

void envelope_write(uint8_t bytes[ENVELOPE_SIZE], const file_kind *kind, const ruled *r)
{
    memset(bytes, 0, ENVELOPE_SIZE);
    memcpy(bytes, kind->magic, sizeof kind->magic);
    put_number(bytes + VERSION_AT, kind->version, 4);
    put_number(bytes + FINGERPRINT_AT, r->fingerprint, 8);
    memcpy(bytes + NAME_AT, r->variant->name, strnlen(r->variant->name, CHECKSUM_AT - NAME_AT));
    put_number(bytes + CHECKSUM_AT, checksum_add_bytes(0, bytes, CHECKSUM_AT), 8);
}

static bool ends_in_checksum(const uint8_t *bytes, size_t size)
{
    return checksum_add_bytes(0, bytes, size - SEAL_SIZE) ==
           get_number(bytes + size - SEAL_SIZE, SEAL_SIZE);
}

static bool refuse_rules(const uint8_t *bytes, const ruled *r, const char *path, dama_error *err)
{
    char name[CHECKSUM_AT - NAME_AT + 1] = "";
    memcpy(name, bytes + NAME_AT, sizeof name - 1);
    name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_")] = '\0';
    if (strncmp(name, r->variant->name, sizeof name - 1) == 0)
        return dama_fail(err, "%s: the rules of %s have changed since it was made", path, name);
    return dama_fail(err, "%s: it was made for %s, not %s", path, name, r->variant->name);
}

bool envelope_check(const uint8_t *bytes, size_t size, const file_kind *kind, const ruled *r,
                    const char *path, dama_error *err)
{
    if (size < sizeof kind->magic || memcmp(bytes, kind->magic, sizeof kind->magic) != 0)
        return dama_fail(err, "%s: it is not %s", path, kind->name);
    if (size < ENVELOPE_SIZE || !ends_in_checksum(bytes, ENVELOPE_SIZE))
        return dama_fail(err, "%s: it is damaged", path);

    uint32_t version = (uint32_t)get_number(bytes + VERSION_AT, 4);
    if (version != kind->version)
        return dama_fail(err, "%s: it has format %u, and this version of Dama reads format %u",
                         path, version, kind->version);
    return get_number(bytes + FINGERPRINT_AT, 8) == r->fingerprint ||
           refuse_rules(bytes, r, path, err);
}

bool sealed_write(const char *path, uint8_t *bytes, size_t body_size, const file_kind *kind,
                  const ruled *r, dama_error *err)
{
    size_t size = ENVELOPE_SIZE + body_size;
    envelope_write(bytes, kind, r);
    put_number(bytes + size, checksum_add_bytes(0, bytes, size), SEAL_SIZE);
    return file_replace(path, bytes, size + SEAL_SIZE, err);
}

uint8_t *sealed_read(const char *path, size_t *body_size, const file_kind *kind, const ruled *r,
                     dama_error *err)
{
    size_t size = 0;
    uint8_t *bytes = file_read(path, LARGEST_SEALED, &size, err);
    if (bytes && envelope_check(bytes, size, kind, r, path, err)) {
        *body_size = size - ENVELOPE_SIZE - SEAL_SIZE;
        if (size >= ENVELOPE_SIZE + SEAL_SIZE && ends_in_checksum(bytes, size))
            return bytes;
        dama_fail(err, "%s: it is damaged", path);
    }
    free(bytes);
    return NULL;
}
