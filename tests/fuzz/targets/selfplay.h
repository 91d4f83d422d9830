#ifndef DAMA_TESTS_FUZZ_SELFPLAY_H
#define DAMA_TESTS_FUZZ_SELFPLAY_H

#include "../fuzz.h"

#include "formats/header.h"

/* The input follows the envelope of a file of self-play games. With the setting "sealed", each
 * record that it holds whole gets its checksum. */
void fuzz_selfplay(input *in, const variant_id *rules);

#endif
