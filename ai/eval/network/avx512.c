/* The forward pass with AVX-512 and its dot products of bytes (VNNI). */
#include "forward.h"

#ifdef __x86_64__
#include <immintrin.h>

typedef __m512i vector;
#define TARGET __attribute__((target("popcnt,bmi,bmi2,avx512bw,avx512vnni")))
#define VECTOR(name) _mm512_##name

TARGET DAMA_INLINE vector dot_bytes(vector totals, vector a, vector a_weights, vector b,
                                    vector b_weights)
{
    return _mm512_dpbusd_epi32(_mm512_dpbusd_epi32(totals, a, a_weights), b, b_weights);
}

TARGET DAMA_INLINE int32_t add_across(vector v)
{
    return _mm512_reduce_add_epi32(v);
}

#include "simd.h"

TARGET int32_t forward_avx512(const dama_network *n, accumulator *a, const dama_position *position)
{
    return forward(n, a, position);
}
#endif
