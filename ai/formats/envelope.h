/* How each file of the learned evaluation begins: what it is, and which rules it is for. */
#ifndef DAMA_AI_ENVELOPE_H
#define DAMA_AI_ENVELOPE_H

#include <dama/variant.h>

enum {
    ENVELOPE_SIZE = 64,
    SEAL_SIZE = 8
};

typedef struct file_kind {
    char magic[8];
    uint32_t version;
    const char *name; /* "a weights file" */
} file_kind;

/* A variant, with the fingerprint of its rules worked out once. */
typedef struct ruled {
    const dama_variant *variant;
    uint64_t fingerprint;
} ruled;

bool ruled_init(ruled *r, const dama_variant *variant, dama_error *err);

void envelope_write(uint8_t bytes[ENVELOPE_SIZE], const file_kind *kind, const ruled *r);
/* Whether the first `size` bytes of `path` are of this kind and for these rules. */
bool envelope_check(const uint8_t *bytes, size_t size, const file_kind *kind, const ruled *r,
                    const char *path, dama_error *err);

/* A sealed file is an envelope, a body and a checksum. `bytes` has room for all three, and holds
 * the body already. */
bool sealed_write(const char *path, uint8_t *bytes, size_t body_size, const file_kind *kind,
                  const ruled *r, dama_error *err);
/* The whole file, which the caller frees, or NULL. */
uint8_t *sealed_read(const char *path, size_t *body_size, const file_kind *kind, const ruled *r,
                     dama_error *err);

#endif
