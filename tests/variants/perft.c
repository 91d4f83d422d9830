/* Published move counts, in which captures with the same ends and victims are one move.
 * They come from Rein Halbersma's DCTL test suite, which credits Ed Gilbert and Fabien Letouzey
 * for some, and from PlayStrategy for Dameo. The Turkish ones agree with kish's through depth 6,
 * after which kish counts routes; the last two were computed for this project. */
#include "support/testing.h"

#include <dama/perft.h>

TestSuite(perft, .timeout = 7200);

enum {
    QUICK_NODES = 3000000 /* the most without DAMA_FULL_PERFT */
};

static const struct {
    const char *variant, *fen;
    uint64_t nodes[20]; /* from depth 1 */
} rows[] = {
    { "international",
      NULL,
      { 9, 81, 658, 4265, 27117, 167140, 1049442, 6483961, 41022423, 258895763, 1665861398 } },
    { "international",
      "B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24",
      { 14, 55, 1168, 5432, 87195, 629010, 9041010, 86724219, 1216917193 } },
    { "international",
      "W:W25,27,28,30,32,33,34,35,37,38:B12,13,14,16,18,19,21,23,24,26",
      { 6, 12, 30, 73, 215, 590, 1944, 6269, 22369, 88050, 377436, 1910989, 9872645, 58360286,
        346184885 } },
    { "international",
      "W:WK31-50:BK1-20",
      { 17, 79, 352, 1399, 7062, 37589, 217575, 1333217, 8558321, 58381162, 417920283 } },
    { "international",
      "W:W6,7,8,9,10:B41,42,43,44,45",
      { 9, 81, 795, 7578, 86351, 936311, 11448262, 138362698, 1799526674 } },
    { "international",
      "W:W31,32,33,34,35:B16,17,18,19,20",
      { 9, 81, 534, 2538, 9052, 29999, 98971, 310315 } },
    { "turkish", NULL, { 8, 64, 708, 7538, 85090, 931312, 10782308, 123285642 } },
};

Test(perft, matches_the_published_counts)
{
    uint64_t most = getenv("DAMA_FULL_PERFT") ? UINT64_MAX : QUICK_NODES;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_variant *variant = variant_named(rows[i].variant);
        dama_position position = position_of(variant, rows[i].fen);
        for (int depth = 1; rows[i].nodes[depth - 1] && rows[i].nodes[depth - 1] <= most; depth++) {
            uint64_t nodes = 0;
            cr_assert(dama_perft(variant, &position, depth, NULL, NULL, &nodes));
            cr_expect_eq(nodes, rows[i].nodes[depth - 1], "%s, row %zu, depth %d: got %llu",
                         rows[i].variant, i, depth, (unsigned long long)nodes);
        }
    }
}
