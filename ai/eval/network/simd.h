/* The forward pass on vectors of any size. portable.c states the same arithmetic plainly.
 *
 * The file that includes this first defines the type `vector`, the attribute TARGET, VECTOR(name)
 * for what x86 calls by that name, add_across(), and dot_bytes(), which adds to each 32 bits of
 * `totals` the four products of bytes in one pair of vectors and the four in another. */
#ifndef DAMA_AI_NETWORK_SIMD_H
#define DAMA_AI_NETWORK_SIMD_H

#include "forward.h"

#define UNROLLED(i, count) _Pragma("GCC unroll 16") for (size_t(i) = 0; (i) < (count); (i)++)

enum {
    SHORTS = sizeof(vector) / sizeof(int16_t),
    INTS = sizeof(vector) / sizeof(int32_t),
    HALF_CHUNK = CHUNK / 2 / SHORTS, /* in vectors */
    PARTIAL_SUMS = 4                 /* in vectors, so that no addition waits for the last */
};

TARGET DAMA_INLINE vector load(const void *from)
{
    vector v;
    memcpy(&v, from, sizeof v);
    return v;
}

TARGET DAMA_INLINE void store(void *to, vector v)
{
    memcpy(to, &v, sizeof v);
}

/* Four bytes, in every 32 bits. */
TARGET DAMA_INLINE vector broadcast(const void *from)
{
    int32_t four = 0;
    memcpy(&four, from, sizeof four);
    return VECTOR(set1_epi32)(four);
}

TARGET DAMA_INLINE vector clip_sums(vector sums)
{
    return VECTOR(min_epi16)(VECTOR(max_epi16)(sums, VECTOR(set1_epi16)(0)),
                             VECTOR(set1_epi16)(SUM_ONE));
}

TARGET DAMA_INLINE vector product(vector a, vector b)
{
    return VECTOR(mulhrs_epi16)(VECTOR(slli_epi16)(clip_sums(a), 6), clip_sums(b));
}

/* Brings one chunk of the sums up to date while it is in registers, and takes its products. Those
 * of its first quarter go to the even bytes and those of its second to the odd ones. */
TARGET DAMA_INLINE void update_chunk(const int16_t *rows, size_t width, const changes *c,
                                     size_t count, int16_t *sums, uint8_t *products)
{
    vector sum[2 * HALF_CHUNK];
    UNROLLED(v, 2 * HALF_CHUNK)
        sum[v] = load(sums + v * SHORTS);
    for (size_t i = 0; i < count; i++) {
        const int16_t *added = rows + c->added[i] * width, *removed = rows + c->removed[i] * width;
        UNROLLED(v, 2 * HALF_CHUNK)
            sum[v] = VECTOR(add_epi16)(
                sum[v], VECTOR(sub_epi16)(load(added + v * SHORTS), load(removed + v * SHORTS)));
    }
    UNROLLED(v, 2 * HALF_CHUNK)
        store(sums + v * SHORTS, sum[v]);
    UNROLLED(v, HALF_CHUNK / 2) {
        const vector *even = sum + v, *odd = even + HALF_CHUNK / 2;
        store(products + v * sizeof(vector),
              product(even[0], even[HALF_CHUNK]) |
                  VECTOR(slli_epi16)(product(odd[0], odd[HALF_CHUNK]), 8));
    }
}

TARGET DAMA_INLINE vector activate(vector totals, int shift, const int32_t *biases)
{
    vector units = VECTOR(add_epi32)(VECTOR(srai_epi32)(totals, (uint8_t)shift), load(biases));
    return VECTOR(min_epi32)(VECTOR(max_epi32)(units, VECTOR(set1_epi32)(0)),
                             VECTOR(set1_epi32)(UNIT_CEILING * UNIT_ONE));
}

TARGET DAMA_INLINE void first_layer(const packed_layers *layers, const uint8_t *products,
                                    size_t count, int16_t units[FIRST_UNITS])
{
    enum {
        VECTORS = FIRST_UNITS / INTS
    };
    typedef int32_t wide __attribute__((vector_size(sizeof(vector))));
    typedef int16_t narrow __attribute__((vector_size(sizeof(vector) / 2)));

    vector totals[PARTIAL_SUMS] = { 0 };
    for (size_t four = 0; four < count / 4; four += 2 * PARTIAL_SUMS / VECTORS) {
        UNROLLED(t, PARTIAL_SUMS) {
            size_t at = four + t / VECTORS * 2, unit = t % VECTORS * INTS;
            totals[t] =
                dot_bytes(totals[t], broadcast(products + 4 * at), load(layers->first[at][unit]),
                          broadcast(products + 4 * at + 4), load(layers->first[at + 1][unit]));
        }
    }
    UNROLLED(t, PARTIAL_SUMS - VECTORS)
        totals[t % VECTORS] = VECTOR(add_epi32)(totals[t % VECTORS], totals[t + VECTORS]);
    UNROLLED(v, VECTORS) {
        narrow active = __builtin_convertvector(
            (wide)activate(totals[v], FIRST_SHIFT, layers->first_bias + v * INTS), narrow);
        memcpy(units + v * INTS, &active, sizeof active);
    }
}

TARGET DAMA_INLINE int32_t later_layers(const packed_layers *layers,
                                        const int16_t first[FIRST_UNITS])
{
    vector outputs = { 0 };
    UNROLLED(v, SECOND_UNITS / INTS) {
        vector totals = { 0 };
        UNROLLED(pair, FIRST_UNITS / 2)
            totals =
                VECTOR(add_epi32)(totals, VECTOR(madd_epi16)(broadcast(first + 2 * pair),
                                                             load(layers->second[pair][v * INTS])));
        vector units = activate(totals, UNIT_SHIFT, layers->second_bias + v * INTS);
        outputs =
            VECTOR(add_epi32)(outputs, VECTOR(madd_epi16)(units, load(layers->output + v * INTS)));
    }
    return add_across(outputs);
}

TARGET DAMA_INLINE int32_t forward(const dama_network *n, accumulator *a,
                                   const dama_position *position)
{
    changes c;
    size_t count = find_changes(&c, n, a, position), width = n->shape.width;
    _Alignas(vector) uint8_t products[MOST_WIDTH / 2];
    int16_t first[FIRST_UNITS];

    for (size_t chunk = 0; chunk < width; chunk += CHUNK)
        update_chunk(n->rows + chunk, width, &c, count, a->sums + chunk, products + chunk / 2);
    first_layer(&n->packed, products, width / 2, first);
    return log_odds(n, later_layers(&n->packed, first), position);
}

#endif
