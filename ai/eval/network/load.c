/* Reading a weights file. */
#include "forward.h"

#include "formats/binary.h"

#include <dama/private/evaluate.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_IN_A_FIELD = 10000
};

static void *allocate(size_t size)
{
    void *memory = NULL;
    errno = posix_memalign(&memory, CACHE_LINE, size); /* as malloc() would set it */
    return errno ? NULL : memset(memory, 0, size);
}

static int16_t number_at(const uint8_t *body, size_t index)
{
    return (int16_t)get_number(body + 2 * index, 2);
}

static bool read_fields(dama_network *n, const uint8_t *body, size_t size)
{
    if (size / 2 < FIELDS)
        return false;
    for (size_t i = 0; i < FIELDS; i++)
        if (abs(n->fields[i] = number_at(body, i)) > MOST_IN_A_FIELD)
            return false;
    return is_width((size_t)n->fields[FIELD_WIDTH]) && n->fields[FIELD_SCALE] > 0;
}

/* Version 1 has no rows for the word, which are left at 0. */
static bool read_parameters(dama_network *n, const uint8_t *body, size_t size, uint32_t version)
{
    const size_t *start = n->shape.start;
    size_t lacking = version == 1 ? n->shape.word_rows * n->shape.width : 0, next = FIELDS;
    int16_t *parameters = n->rows + n->shape.width;
    if (size != 2 * (FIELDS + start[BLOCKS] - lacking))
        return false;
    for (block b = 0; b < BLOCKS; b++) {
        int limit = block_limit(b);
        for (size_t i = start[b]; i < start[b + 1] - (b == BLOCK_ROWS ? lacking : 0); i++)
            if (abs(parameters[i] = number_at(body, next++)) > limit)
                return false;
    }
    return true;
}

static void pack_layers(dama_network *n)
{
    const int16_t *first = network_block(n, BLOCK_FIRST), *second = network_block(n, BLOCK_SECOND);
    packed_layers *packed = &n->packed;
    for (size_t unit = 0; unit < FIRST_UNITS; unit++) {
        for (size_t i = 0; i < n->shape.width / 2; i++) {
            size_t quarter = i / (CHUNK / 4); /* two of them interleave, as in update_chunk() */
            size_t byte = quarter / 2 * (CHUNK / 2) + i % (CHUNK / 4) * 2 + quarter % 2;
            packed->first[byte / 4][unit][byte % 4] = (int8_t)*first++;
        }
        for (size_t i = 0; i < SECOND_UNITS; i++)
            packed->second[unit / 2][i][unit % 2] = *second++;
        packed->first_bias[unit] = network_block(n, BLOCK_FIRST_BIAS)[unit];
    }
    for (size_t unit = 0; unit < SECOND_UNITS; unit++) {
        packed->second_bias[unit] = network_block(n, BLOCK_SECOND_BIAS)[unit];
        packed->output[unit] = network_block(n, BLOCK_OUTPUT)[unit];
    }
}

static void choose_functions(dama_network *n, const dama_variant *variant)
{
    network_function **next = n->forward;
#ifdef __x86_64__
    if (variant->modern && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512vnni"))
        *next++ = forward_avx512;
    if (HAS_AVX2(variant))
        *next++ = forward_avx2;
#elif defined __wasm_simd128__
    *next++ = forward_wasm;
#endif
    (void)variant;
    *next = forward_portable;
}

static bool read_file(dama_network *n, const variant_id *rules, const uint8_t *bytes, size_t size,
                      dama_error *err)
{
    if (!read_fields(n, bytes + HEADER_SIZE, size))
        return dama_fail(err, "%s: it is damaged", n->path);
    shape_init(&n->shape, rules->variant, (size_t)n->fields[FIELD_WIDTH], rules->mirrored);
    n->rows = allocate((n->shape.width + n->shape.start[BLOCKS]) * sizeof *n->rows);
    if (!n->rows)
        return dama_fail(err, "%s: out of memory", n->path);
    if (!read_parameters(n, bytes + HEADER_SIZE, size, header_version(bytes)))
        return dama_fail(err, "%s: it is damaged", n->path);
    pack_layers(n);
    choose_functions(n, rules->variant);
    return true;
}

dama_network *network_load(const char *path, const variant_id *rules, dama_error *err)
{
    dama_network *n = allocate(sizeof *n);
    if (!n || !(n->path = strdup(path))) {
        dama_network_free(n);
        dama_fail(err, "%s: out of memory", path);
        return NULL;
    }

    size_t size = 0;
    uint8_t *bytes = checked_read(path, &size, WEIGHTS_FILE, rules, err);
    if (!bytes || !read_file(n, rules, bytes, size, err)) {
        dama_network_free(n);
        n = NULL;
    }
    free(bytes);
    return n;
}

dama_network *dama_network_load(const char *path, const dama_variant *variant, dama_error *err)
{
    variant_id rules;
    if (!variant_identify(&rules, variant, NULL)) {
        dama_fail(err, "%s: out of memory", path);
        return NULL;
    }
    /* A word has no mirror image. If neither way fits, the first says why. */
    dama_error why;
    dama_network *n = network_load(path, &rules, &why);
    if (!n && !variant->next_word && variant_identify_mirrored(&rules, variant, NULL))
        n = network_load(path, &rules, NULL);
    if (!n)
        dama_fail(err, "%s", why.message);
    return n;
}

void dama_network_free(dama_network *network)
{
    if (!network)
        return;
    free(network->rows);
    free(network->path);
    free(network);
}

const char *dama_network_path(const dama_network *network)
{
    return network->path;
}

int dama_network_trained_under(const dama_network *network, dama_term term)
{
    return network->fields[FIELD_REPLACED + term];
}
