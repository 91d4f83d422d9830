/* How each binary file begins: with what it is, and a fingerprint of the rules it is for. */
#ifndef DAMA_AI_FORMATS_HEADER_H
#define DAMA_AI_FORMATS_HEADER_H

#include "binary.h"

#include <dama/variant.h>

enum {
    HEADER_SIZE = 64
};

/* Chooses what a fingerprint looks at, and so can never change as other random numbers may. */
static inline int sample_below(uint64_t *state, int bound)
{
    *state = checksum_add(*state, 0);
    return (int)((*state >> 32) % (uint64_t)bound);
}

typedef struct variant_id {
    const dama_variant *variant;
    uint64_t fingerprint;
    bool mirrored; /* it is that of the variant's mirror image */
} variant_id;

/* The fingerprint is made from the board, and from the moves and outcomes of a fixed sample of
 * positions. So it does not depend on the variant's name, language or bit layout, nor on its draw
 * rules. It is stored, and must never change for rules that do not. False if memory runs out. */
bool variant_identify(variant_id *id, const dama_variant *variant, dama_error *err);
bool variant_identify_mirrored(variant_id *id, const dama_variant *variant, dama_error *err);

typedef struct file_format {
    char magic[8];
    uint32_t version; /* that is written; earlier ones are read too */
    const char *name; /* "a weights file" */
} file_format;

void header_write(uint8_t bytes[HEADER_SIZE], const file_format *format, const variant_id *id);
uint32_t header_version(const uint8_t bytes[HEADER_SIZE]);
/* Reads the header of the file at `path`, and returns its version. That is 0 unless the file is of
 * this format and for these rules. */
uint32_t header_read(FILE *file, const file_format *format, const variant_id *id, const char *path,
                     dama_error *err);

/* A checked file is a header, a body and a checksum. `size` counts all three, and `bytes` holds the
 * body already. */
bool checked_write(const char *path, uint8_t *bytes, size_t size, const file_format *format,
                   const variant_id *id, dama_error *err);
/* Whether `bytes`, which were read from `path`, are a sound one. */
bool checked_verify(const uint8_t *bytes, size_t size, const file_format *format,
                    const variant_id *id, const char *path, dama_error *err);
/* The whole of a sound one, which the caller frees, or NULL. */
uint8_t *checked_read(const char *path, size_t *body_size, const file_format *format,
                      const variant_id *id, dama_error *err);

#endif
