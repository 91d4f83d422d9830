#include "index.h"

#include <stdlib.h>

static uint64_t choose(int from, int taken)
{
    uint64_t ways = 1;
    for (int i = 0; i < taken && ways; i++)
        ways = ways * (uint64_t)(from - i) / (uint64_t)(i + 1);
    return ways;
}

static group describe_group(const dama_topology *topology, ending e, int which)
{
    int side = which % 2;
    group g = { .pieces = e.kings[side], .cells = topology->cells };
    if (which / 2 == 0)
        g = (group){ e.men[side], .cells = dama_set_minus(g.cells, topology->far_row[side]) };
    g.placements = choose(dama_set_count(g.cells), g.pieces);
    return g;
}

/* Any position of the ending will do to ask about. */
static uint64_t count_words(const dama_variant *variant, ending e)
{
    dama_position position = { 0 };
    dama_set vacant = variant->topology->cells;
    uint64_t words[DAMA_MAX_WORDS];
    if (!variant->list_words)
        return 1;
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        for (int i = 0; i < ending_side(e, side) && dama_set_any(vacant); i++)
            position_add(&position, side, i < e.kings[side], dama_set_pop(&vacant));
    return variant->list_words(variant, &position, words);
}

/* The combinatorial number system. Cells ascend rank by rank in every bit layout. */
static void fill_terms(table_index *n, const group *g, bool reversed)
{
    for (int nth = 0; nth < g->pieces; nth++) {
        dama_set cells = g->cells;
        for (int square = 0; dama_set_any(cells); square++) {
            uint64_t digit = choose(square, nth + 1);
            if (reversed)
                digit = (nth ? 0 : g->placements - 1) - digit;
            n->terms[g->first + nth][dama_set_pop(&cells)] = digit * g->stride;
        }
    }
}

/* Men are the high digits, and White's count backwards. So a man's advance always lowers the
 * index, and a sweep from 0 meets each position after those that it converts into. */
void index_init(table_index *n, const dama_variant *variant, ending e)
{
    int rows = 0;
    *n = (table_index){ variant, .words = count_words(variant, e) };
    n->size = n->words;
    for (int which = GROUPS - 1; which >= 0; which--) {
        if (which == group_of(DAMA_BLACK, false)) {
            n->turn_stride = n->size;
            n->size *= 2;
        }
        group *g = &n->groups[which];
        *g = describe_group(variant->topology, e, which);
        g->first = rows;
        g->stride = n->size;
        fill_terms(n, g, which == group_of(DAMA_WHITE, false));
        rows += g->pieces;
        n->size *= g->placements;
    }
}

uint64_t index_size(const dama_variant *variant, ending e)
{
    table_index n;
    index_init(&n, variant, e);
    return n.size;
}

bool index_add_word(const table_index *n, const dama_position *position, uint64_t *index)
{
    uint64_t words[DAMA_MAX_WORDS], digit = 0;
    size_t count = n->variant->list_words(n->variant, position, words);
    while (digit < count && words[digit] != position->word)
        digit++;
    *index += digit;
    return digit < count && count == n->words;
}

bool index_of_position(const table_index *n, const dama_position *position, uint64_t *index)
{
    *index = position->turn * n->turn_stride;
    for (int which = 0; which < GROUPS; which++) {
        dama_set pieces = group_pieces(position, which);
        if (dama_set_any(dama_set_minus(pieces, n->groups[which].cells)))
            return false;
        *index += index_part(n, which, pieces);
    }
    return !n->variant->next_word || index_add_word(n, position, index);
}

static void place(const table_index *n, int which, dama_set placed, dama_set vacant, dama_set *all)
{
    const group *g = &n->groups[which];
    if (dama_set_count(placed) == g->pieces) {
        all[index_part(n, which, placed) / g->stride] = placed;
        return;
    }
    while (dama_set_any(vacant)) {
        int cell = dama_set_pop(&vacant);
        place(n, which, dama_set_with(placed, cell), vacant, all);
    }
}

dama_set *index_placements(const table_index *n, int which)
{
    dama_set *all = calloc(n->groups[which].placements, sizeof *all);
    if (all)
        place(n, which, DAMA_EMPTY_SET, n->groups[which].cells, all);
    return all;
}
