/* What the binary formats have in common: numbers, checksums, and files read or written whole. */
#ifndef DAMA_AI_FORMATS_BINARY_H
#define DAMA_AI_FORMATS_BINARY_H

#include <dama/base.h>

#include <stdio.h>

#define PART_EXTENSION ".part" /* of a file that is still being written */

enum {
    CHECKSUM_SIZE = 8
};

/* Little-endian, in `size` bytes. */
static inline void put_number(uint8_t *bytes, uint64_t number, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(number >> 8 * i);
}

static inline uint64_t get_number(const uint8_t *bytes, size_t size)
{
    uint64_t number = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < size; i++)
        number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

/* These two are part of the formats, and so can never change. Start from 0. */
static inline uint64_t checksum_add(uint64_t sum, uint64_t number)
{
    sum = (sum + number + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return sum ^ sum >> 29;
}

uint64_t checksum_add_bytes(uint64_t sum, const void *bytes, size_t size);

/* Puts the checksum of `size` bytes after them. */
static inline void checksum_append(uint8_t *bytes, size_t size)
{
    put_number(bytes + size, checksum_add_bytes(0, bytes, size), CHECKSUM_SIZE);
}

/* `size` includes the checksum. */
static inline bool ends_in_checksum(const uint8_t *bytes, size_t size)
{
    size -= CHECKSUM_SIZE;
    return checksum_add_bytes(0, bytes, size) == get_number(bytes + size, CHECKSUM_SIZE);
}

/* Says what errno holds, after the path. Returns false. */
bool file_fail(const char *path, dama_error *err);
/* A regular file and its size, or NULL. One to write is made if need be, and can be read too. */
FILE *file_open(const char *path, bool to_write, size_t *size, dama_error *err);
/* The whole of a regular file, which the caller frees. NULL if it is larger than `most` or cannot
 * be read, with a reason that starts with the path. */
uint8_t *file_read(const char *path, size_t most, size_t *size, dama_error *err);

/* Gives `path` these contents, or else leaves it as it was, even if the power fails. */
bool file_replace(const char *path, const void *bytes, size_t size, dama_error *err);

#endif
