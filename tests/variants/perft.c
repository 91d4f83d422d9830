/* Published move counts, in which captures with the same ends and victims are one move.
 * They come from Rein Halbersma's DCTL test suite, which credits Ed Gilbert and Fabien Letouzey
 * for some, and from PlayStrategy for Dameo. The Turkish ones agree with kish's through depth 6,
 * after which kish counts routes; the last two were computed for this project. */
#include "support/testing.h"

#include <dama/private/perft.h>

TestSuite(perft, .timeout = 7200);

enum {
    QUICK_NODES = 2000000 /* the most without DAMA_FULL_PERFT */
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
    { "english",
      NULL,
      { 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128, 388617999,
        1766564893 } },
    { "russian",
      NULL,
      { 7, 49, 302, 1469, 7482, 37986, 190146, 929899, 4570586, 22444032, 110917189, 544770444,
        2673979569 } },
    { "brazilian",
      NULL,
      { 7, 49, 302, 1469, 7473, 37628, 187302, 907830, 4431766, 21560022, 105491257, 511882477,
        2481546396 } },
    { "pool",
      NULL,
      { 7, 49, 302, 1469, 7482, 37986, 190146, 929896, 4570534, 22435955, 110833952, 544005148,
        2668385616 } },
    { "italian",
      NULL,
      { 7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860875, 17761384, 81647058, 367911475,
        1655211086 } },
    { "italian",
      "W:W17,18,20,22,23,24,26,27,30:B1,3,5,6,9,11,14,15,16",
      { 5, 13, 42, 107, 360, 1099, 3736, 12495, 43686 } },
    { "italian",
      "B:WK6,17,20,21,22,30:B1,3,5,9,25,28",
      { 6, 47, 271, 1916, 10810, 73137, 389809, 2469050, 12803372, 77920042 } },
    { "italian",
      "W:W8,9,K12,17,20,K27,K28:B4,K11,K13,14,K19,21,24",
      { 13, 112, 828, 6756, 46241, 368908, 2468110, 19914763 } },
    { "spanish",
      NULL,
      { 7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860866, 17743464, 81383200, 365728331,
        1637958247 } },
    { "czech",
      NULL,
      { 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963671, 18368918, 84967210, 386262109,
        1749707352 } },
    { "thai",
      NULL,
      { 7, 49, 392, 3136, 26592, 218695, 1820189, 14533014, 114530830, 861842812, 6304986761 } },
    { "thai",
      "B:W1,2,3,4,5,6,7,8,9,10,11,12:B21,22,23,24,25,26,27,28,29,30,31,32",
      { 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963648, 18363523, 84892793, 385713660,
        1745666630 } },
    { "canadian",
      NULL,
      { 11, 121, 1222, 10053, 79049, 584100, 4369366, 31839056, 237209258, 1761652936 } },
    { "frisian",
      NULL,
      { 9, 81, 658, 3874, 21265, 102431, 540126, 2825779, 15605069, 85817725, 491186430 } },
    { "killer",
      NULL,
      { 9, 81, 658, 4265, 27117, 167140, 1049442, 6483961, 41022423, 258895763, 1665861398 } },
    { "killer",
      "B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24",
      { 14, 55, 1168, 5165, 84326, 573965, 8476150, 78944517, 1133545351, 12070611997 } },
    { "killer",
      "W:W25,27,28,30,32,33,34,35,37,38:B12,13,14,16,18,19,21,23,24,26",
      { 6, 12, 30, 73, 215, 590, 1944, 6269, 22369, 88043, 377339, 1908829, 9850540, 58116971,
        343968214, 2251657424, 14783093851 } },
    { "dameo", NULL, { 52 } },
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
