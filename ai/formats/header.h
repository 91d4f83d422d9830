/* How each binary file begins: with what it is, and which rules it is for. */
#ifndef DAMA_AI_FORMATS_HEADER_H
#define DAMA_AI_FORMATS_HEADER_H

#include "fingerprint.h"

enum {
    HEADER_SIZE = 64
};

typedef struct file_format {
    char magic[8];
    uint32_t version;
    const char *name; /* "a weights file" */
} file_format;

void header_write(uint8_t bytes[HEADER_SIZE], const file_format *format, const variant_id *id);
/* Whether the first `size` bytes of `path` are of this format and for these rules. */
bool header_check(const uint8_t *bytes, size_t size, const file_format *format,
                  const variant_id *id, const char *path, dama_error *err);

/* A checked file is a header, a body and a checksum. `bytes` has room for all three, and holds the
 * body already. */
bool checked_write(const char *path, uint8_t *bytes, size_t body_size, const file_format *format,
                   const variant_id *id, dama_error *err);
/* Whether `bytes`, which were read from `path`, are a sound one. */
bool checked_verify(const uint8_t *bytes, size_t size, const file_format *format,
                    const variant_id *id, const char *path, dama_error *err);
/* The whole of a sound one, which the caller frees, or NULL. */
uint8_t *checked_read(const char *path, size_t *body_size, const file_format *format,
                      const variant_id *id, dama_error *err);

#endif
