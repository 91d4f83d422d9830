/* Running a network with AVX2. score.c is the plain statement of the same arithmetic. */
#include "changes.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#define UNROLLED _Pragma("GCC unroll 16")

enum {
    LANES = 16, /* of 16 bits */
    VECTORS = CHUNK / LANES,
    IN_ORDER = 0xd8 /* undoes the way that packing takes turns between a vector's halves */
};

WITH_AVX2 DAMA_INLINE __m256i load(const void *from)
{
    return _mm256_loadu_si256(from);
}

/* Four bytes, in every 32 bits. */
WITH_AVX2 DAMA_INLINE __m256i spread(const void *from)
{
    int32_t four = 0;
    memcpy(&four, from, sizeof four);
    return _mm256_set1_epi32(four);
}

WITH_AVX2 DAMA_INLINE __m256i clip(__m256i values, int16_t ceiling)
{
    return _mm256_min_epi16(_mm256_max_epi16(values, _mm256_setzero_si256()),
                            _mm256_set1_epi16(ceiling));
}

/* A negative `b` gives a negative product, which packing makes 0. */
WITH_AVX2 DAMA_INLINE __m256i product(__m256i a, __m256i b)
{
    return _mm256_mulhrs_epi16(_mm256_slli_epi16(clip(a, SUM_ONE), 6),
                               _mm256_min_epi16(b, _mm256_set1_epi16(SUM_ONE)));
}

/* Brings one chunk of the sums up to date while it is in registers, and takes its products. */
WITH_AVX2 DAMA_INLINE void update_chunk(const int16_t *rows, size_t width, const changes *c,
                                        size_t count, int16_t *sums, uint8_t *products)
{
    __m256i sum[VECTORS];
    UNROLLED for (size_t v = 0; v < VECTORS; v++) sum[v] = load(sums + v * LANES);
    for (size_t i = 0; i < count; i++) {
        const int16_t *added = rows + c->added[i] * width, *removed = rows + c->removed[i] * width;
        UNROLLED for (size_t v = 0; v < VECTORS; v++) sum[v] = _mm256_sub_epi16(
            _mm256_add_epi16(sum[v], load(added + v * LANES)), load(removed + v * LANES));
    }
    UNROLLED for (size_t v = 0; v < VECTORS; v++)
        _mm256_storeu_si256((void *)(sums + v * LANES), sum[v]);
    UNROLLED for (size_t v = 0; v < VECTORS / 2; v += 2)
    {
        __m256i packed = _mm256_packus_epi16(product(sum[v], sum[v + VECTORS / 2]),
                                             product(sum[v + 1], sum[v + 1 + VECTORS / 2]));
        _mm256_storeu_si256((void *)(products + v * LANES),
                            _mm256_permute4x64_epi64(packed, IN_ORDER));
    }
}

/* Sixteen units from their totals, which are in two vectors of 32 bits. */
WITH_AVX2 DAMA_INLINE __m256i activate(const __m256i totals[2], int shift, const int16_t *biases)
{
    __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(totals[0], shift),
                                        _mm256_srai_epi32(totals[1], shift));
    return clip(_mm256_adds_epi16(_mm256_permute4x64_epi64(packed, IN_ORDER), load(biases)),
                UNIT_CEILING * UNIT_ONE);
}

WITH_AVX2 DAMA_INLINE __m256i first_layer(const dama_network *n, const uint8_t *products)
{
    __m256i totals[2] = { _mm256_setzero_si256(), _mm256_setzero_si256() };
    _Pragma("GCC unroll 4") for (size_t four = 0; four < n->shape.width / 2 / 4; four += 2)
    {
        __m256i these = spread(products + 4 * four), next = spread(products + 4 * four + 4);
        UNROLLED for (size_t half = 0; half < 2; half++)
        {
            __m256i pairs = _mm256_add_epi16(
                _mm256_maddubs_epi16(these, load(n->first_by_fours[four][half * 8])),
                _mm256_maddubs_epi16(next, load(n->first_by_fours[four + 1][half * 8])));
            totals[half] =
                _mm256_add_epi32(totals[half], _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
    }
    return activate(totals, FIRST_SHIFT, network_block(n, BLOCK_FIRST_BIAS));
}

WITH_AVX2 DAMA_INLINE int32_t add_across(__m256i values)
{
    __m128i sum =
        _mm_add_epi32(_mm256_castsi256_si128(values), _mm256_extracti128_si256(values, 1));
    sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
    return _mm_cvtsi128_si32(sum) + _mm_extract_epi32(sum, 1);
}

WITH_AVX2 DAMA_INLINE int32_t later_layers(const dama_network *n, __m256i first)
{
    __m256i totals[SECOND_UNITS / 8] = { 0 }, output = _mm256_setzero_si256();
    UNROLLED for (int pair = 0; pair < FIRST_UNITS / 2; pair++)
    {
        __m256i both = _mm256_permutevar8x32_epi32(first, _mm256_set1_epi32(pair));
        UNROLLED for (size_t v = 0; v < SECOND_UNITS / 8; v++) totals[v] = _mm256_add_epi32(
            totals[v], _mm256_madd_epi16(both, load(n->second_by_pairs[pair][v * 8])));
    }
    UNROLLED for (size_t unit = 0; unit < SECOND_UNITS; unit += LANES)
    {
        __m256i units =
            activate(totals + unit / 8, UNIT_SHIFT, network_block(n, BLOCK_SECOND_BIAS) + unit);
        output = _mm256_add_epi32(
            output, _mm256_madd_epi16(units, load(network_block(n, BLOCK_OUTPUT) + unit)));
    }
    return add_across(output) + *network_block(n, BLOCK_OUTPUT_BIAS) * UNIT_ONE;
}

WITH_AVX2 int32_t network_output_avx2(const dama_network *n, network_sums *last,
                                      const dama_position *position)
{
    changes c;
    size_t count = find_changes(&c, n, last, position), width = n->shape.width;
    _Alignas(32) uint8_t products[MOST_WIDTH / 2];

    for (size_t chunk = 0; chunk < width; chunk += CHUNK)
        update_chunk(n->rows + chunk, width, &c, count, last->sums + chunk, products + chunk / 2);
    return later_layers(n, first_layer(n, products)) / UNIT_ONE + material_log_odds(n, position);
}
#endif
