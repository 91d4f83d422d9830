/* The forward pass with AVX2. */
#include "forward.h"

#ifdef __x86_64__
#include <immintrin.h>

typedef __m256i vector;
#define TARGET WITH_AVX2
#define VECTOR(name) _mm256_##name

TARGET DAMA_INLINE vector dot_bytes(vector totals, vector a, vector a_weights, vector b,
                                    vector b_weights)
{
    vector pairs =
        _mm256_add_epi16(_mm256_maddubs_epi16(a, a_weights), _mm256_maddubs_epi16(b, b_weights));
    return _mm256_add_epi32(totals, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
}

TARGET DAMA_INLINE int32_t add_across(vector v)
{
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(v), _mm256_extracti128_si256(v, 1));
    sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
    return _mm_cvtsi128_si32(sum) + _mm_extract_epi32(sum, 1);
}

#include "simd.h"

TARGET int32_t forward_avx2(const dama_network *n, accumulator *a, const dama_position *position)
{
    return forward(n, a, position);
}
#endif
