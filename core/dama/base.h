/* What every public header needs: linkage, errors and short texts. */
#ifndef DAMA_BASE_H
#define DAMA_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define DAMA_API __attribute__((visibility("default")))
/* For what dama/private/ declares: exported, but only for Dama's own frontends. */
#define DAMA_PRIVATE DAMA_API
/* Room for later releases to add fields without changing a size. Leave it 0. */
#define DAMA_RESERVED(words) uint64_t reserved[words]
#define DAMA_INLINE static inline __attribute__((always_inline, unused))
#define DAMA_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))

/* Why a call failed, as a sentence in English. Every function that takes one accepts NULL. */
typedef struct dama_error {
    char message[1024];
} dama_error;

/* Writes the reason to `err`; one that is too long has "[...]" in place of its middle. Leaves errno
 * alone. Returns false, so that a caller can `return dama_fail(...)`. */
DAMA_API bool dama_fail(dama_error *err, const char *format, ...) DAMA_PRINTF(2, 3);

/* A string returned by value, with room for any FEN or move. */
typedef struct dama_text {
    char text[1024];
} dama_text;

#endif
