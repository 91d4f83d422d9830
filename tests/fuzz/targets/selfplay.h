#ifndef DAMA_TESTS_FUZZ_SELFPLAY_H
#define DAMA_TESTS_FUZZ_SELFPLAY_H

#include "../fuzz.h"

#include "formats/envelope.h"

/* The input follows the envelope of a file of self-play games. With the setting "sealed", each
 * record that it holds whole gets its checksum. */
void fuzz_selfplay(input *in, const ruled *rules);

#endif
