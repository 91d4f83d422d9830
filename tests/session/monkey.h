/* A player who does anything at all but "cut". */
#ifndef DAMA_TESTS_MONKEY_H
#define DAMA_TESTS_MONKEY_H

#include <dama/setup.h>

#include <jansson.h>

/* A request to follow `message`, which the caller frees. Only a `wild` one leaves the game, goes
 * to files, or uses the levels and bindings of the soak's script. */
char *monkey_request(const json_t *message, const dama_setup *setup, uint64_t *random, bool wild);

#endif
