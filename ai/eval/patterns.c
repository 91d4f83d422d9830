/* Compiling patterns into shifts and masks, and counting them in a position. */
#include "evaluator.h"

#include <string.h>

enum {
    WHOLE = 1 << 12,
    FEWEST_SQUARES = 3 /* a smaller pattern repeats one, which spares the vectors two branches */
};

static int cell_at(const dama_topology *topology, int x, int y)
{
    bool inside = x >= 0 && x < topology->width && y >= 0 && y < topology->height;
    return inside ? topology->cell_at[y][x] : DAMA_NO_CELL;
}

/* Adds the place of a shape that is moved by `right` and `up`, if it fits there. The anchor is its
 * lowest cell, so that every shift goes one way. */
static void add_anchor(dama_pattern *pattern, int form, const dama_shape *shape,
                       const dama_topology *topology, int right, int up)
{
    bool black = form / 2, mirrored = form % 2;
    int cells[DAMA_PATTERN_SQUARES], anchor = DAMA_MAX_CELLS - 1;
    for (int i = 0; i < shape->count; i++) {
        int x = shape->squares[i].x + right, y = shape->squares[i].y + up;
        cells[i] = cell_at(topology, black != mirrored ? topology->width - 1 - x : x,
                           black ? topology->height - 1 - y : y);
        if (cells[i] == DAMA_NO_CELL)
            return;
        anchor = cells[i] < anchor ? cells[i] : anchor;
    }
    for (int i = 0; i < shape->count; i++)
        pattern->shifts[i][form] = (uint64_t)(cells[i] - anchor);
    pattern->anchors[anchor / 64][form] |= UINT64_C(1) << anchor % 64;
}

static bool asks_for(const dama_pattern *pattern, int form, uint64_t shift, int content)
{
    for (int i = 0; i < pattern->count; i++)
        if (pattern->shifts[i][form] == shift && pattern->contents[i] == content)
            return true;
    return false;
}

/* A shape that is its own mirror image must not count twice. */
static void drop_repeats(dama_pattern *pattern, int mirrored)
{
    for (int i = 0; i < pattern->count; i++)
        if (!asks_for(pattern, mirrored - 1, pattern->shifts[i][mirrored], pattern->contents[i]))
            return;
    for (int word = 0; word < 2; word++)
        pattern->anchors[word][mirrored] &= ~pattern->anchors[word][mirrored - 1];
}

bool dama_pattern_compile(dama_pattern *pattern, const dama_shape *shape,
                          const dama_topology *topology)
{
    dama_pattern made = { shape->count };
    int reach = shape->slides ? DAMA_MAX_SIDE : 0;
    for (int i = 0; i < shape->count; i++)
        made.contents[i] = (uint8_t)(shape->squares[i].content * DAMA_PATTERN_FORMS);
    for (int form = 0; form < DAMA_PATTERN_FORMS; form += shape->mirror ? 1 : 2)
        for (int up = shape->lowest; up <= shape->highest; up++)
            for (int right = -reach; right <= reach; right++)
                add_anchor(&made, form, shape, topology, right, up);
    for (int form = 0; form < DAMA_PATTERN_FORMS; form += 2) {
        if (!made.anchors[0][form] && !made.anchors[1][form])
            return false;
        drop_repeats(&made, form + 1);
    }
    for (; made.count < FEWEST_SQUARES; made.count++) {
        made.contents[made.count] = made.contents[0];
        memcpy(made.shifts[made.count], made.shifts[0], sizeof made.shifts[0]);
    }
    *pattern = made;
    return true;
}

/* For White, by how many pieces are left: the weights for the opening count in full at the start,
 * and those for the ending once the board is empty. */
DAMA_INLINE int blend(const evaluator *e, const dama_position *position, int opening, int ending)
{
    int left = dama_set_count(dama_occupied(position)), all = e->starting_pieces;
    int64_t share = left >= all ? WHOLE : WHOLE * left / all; /* need not wait for the sums */
    return (int)((opening * share + ending * (WHOLE - share)) / WHOLE);
}

DAMA_INLINE dama_set shifted_down(dama_set set, uint64_t by)
{
    if (by >= 64)
        return (dama_set){ set.high >> (by - 64), 0 };
    return (dama_set){ set.low >> by | set.high << 1 << (63 - by), set.high >> by };
}

DAMA_INLINE int count_form(const dama_pattern *pattern, int form, const dama_set *holding)
{
    dama_set found = { pattern->anchors[0][form], pattern->anchors[1][form] };
    for (int i = 0; i < pattern->count && dama_set_any(found); i++)
        found = dama_set_and(found, shifted_down(holding[pattern->contents[i] / DAMA_PATTERN_FORMS],
                                                 pattern->shifts[i][form]));
    return dama_set_count(found);
}

static int any_patterns(const evaluator *e, const dama_position *position)
{
    int opening = 0, ending = 0;
    for (dama_side us = DAMA_WHITE; us <= DAMA_BLACK; us++) {
        dama_side them = dama_opponent(us);
        dama_set holding[DAMA_CONTENTS] = {
            dama_men_of(position, us),
            dama_kings_of(position, us),
            position->pieces[us],
            dama_men_of(position, them),
            dama_kings_of(position, them),
            position->pieces[them],
            dama_set_minus(e->variant->topology->cells, dama_occupied(position)),
        };
        for (const weighed_pattern *p = e->weighed; p < e->weighed + e->weighed_count; p++) {
            int form = 2 * (int)us;
            int found =
                count_form(p->pattern, form, holding) + count_form(p->pattern, form + 1, holding);
            opening += found * p->weights[form][0];
            ending += found * p->weights[form][1];
        }
    }
    return blend(e, position, opening, ending);
}

#ifdef __x86_64__
#include <immintrin.h>

DAMA_INLINE WITH_AVX2 __m256i by_form(uint64_t white, uint64_t black)
{
    return _mm256_setr_epi64x((int64_t)white, (int64_t)white, (int64_t)black, (int64_t)black);
}

/* The count of bits in each word. */
DAMA_INLINE WITH_AVX2 __m256i count_bits(__m256i words)
{
    const __m256i nibble = _mm256_set1_epi8(0x0f);
    const __m256i bits =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    __m256i bytes =
        _mm256_add_epi8(_mm256_shuffle_epi8(bits, words & nibble),
                        _mm256_shuffle_epi8(bits, _mm256_srli_epi64(words, 4) & nibble));
    return _mm256_sad_epu8(bytes, _mm256_setzero_si256());
}

/* The same on a narrow board, with a form in each lane. */
WITH_AVX2 static int vector_patterns(const evaluator *e, const dama_position *position)
{
    const dama_set *pieces = position->pieces;
    __m256i own = by_form(pieces[0].low, pieces[1].low),
            opposing = by_form(pieces[1].low, pieces[0].low),
            kings = by_form(position->kings.low, position->kings.low), sums = { 0 };
    __m256i holding[DAMA_CONTENTS] = {
        own & ~kings, own & kings,       own, opposing & ~kings, opposing & kings,
        opposing,     ~(own | opposing),
    };
    const uint64_t *words = (const void *)holding;
    for (const weighed_pattern *p = e->weighed; p < e->weighed + e->weighed_count; p++) {
        const dama_pattern *pattern = p->pattern;
        __m256i found = _mm256_loadu_si256((const void *)pattern->anchors[0]);
#pragma GCC unroll 12
        for (int i = 0; i < DAMA_PATTERN_SQUARES; i++) {
            found &=
                _mm256_srlv_epi64(_mm256_load_si256((const void *)&words[pattern->contents[i]]),
                                  _mm256_loadu_si256((const void *)pattern->shifts[i]));
            if (i + 1 >= FEWEST_SQUARES && i + 1 == pattern->count)
                break;
        }
        __m256i counts = _mm256_shuffle_epi32(count_bits(found), _MM_SHUFFLE(2, 2, 0, 0));
        sums = _mm256_add_epi32(
            sums, _mm256_madd_epi16(counts, _mm256_loadu_si256((const void *)p->weights)));
    }
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    return blend(e, position, _mm_cvtsi128_si32(half), _mm_extract_epi32(half, 1));
}
#endif

relations_function *patterns_for(const dama_variant *variant)
{
#ifdef __x86_64__
    if (HAS_AVX2(variant) && !variant->topology->wide)
        return vector_patterns;
#endif
    (void)variant;
    return any_patterns;
}
