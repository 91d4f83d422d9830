/* The forward pass with WebAssembly's vectors. */
#include "forward.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

typedef v128_t vector;
#define TARGET
#define VECTOR(name) AS_##name
#define AS_set1_epi16 wasm_i16x8_splat
#define AS_add_epi16 wasm_i16x8_add
#define AS_sub_epi16 wasm_i16x8_sub
#define AS_min_epi16 wasm_i16x8_min
#define AS_max_epi16 wasm_i16x8_max
#define AS_slli_epi16 wasm_i16x8_shl
#define AS_mulhrs_epi16 wasm_i16x8_q15mulr_sat
#define AS_madd_epi16 wasm_i32x4_dot_i16x8
#define AS_set1_epi32 wasm_i32x4_splat
#define AS_add_epi32 wasm_i32x4_add
#define AS_min_epi32 wasm_i32x4_min
#define AS_max_epi32 wasm_i32x4_max
#define AS_srai_epi32 wasm_i32x4_shr

/* There is no product of bytes, so the even ones and the odd ones are widened in turn. */
DAMA_INLINE vector dot_four(vector bytes, vector weights)
{
    vector even = wasm_i32x4_dot_i16x8(bytes & wasm_i16x8_splat(UINT8_MAX),
                                       wasm_i16x8_shr(wasm_i16x8_shl(weights, 8), 8));
    return even + wasm_i32x4_dot_i16x8(wasm_u16x8_shr(bytes, 8), wasm_i16x8_shr(weights, 8));
}

DAMA_INLINE vector dot_bytes(vector totals, vector a, vector a_weights, vector b, vector b_weights)
{
    return totals + dot_four(a, a_weights) + dot_four(b, b_weights);
}

DAMA_INLINE int32_t add_across(vector v)
{
    return v[0] + v[1] + v[2] + v[3];
}

#include "simd.h"

int32_t forward_wasm(const dama_network *n, accumulator *a, const dama_position *position)
{
    return forward(n, a, position);
}
#endif
