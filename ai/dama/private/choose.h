/* Searching for several lines, and a level that chooses among them in a way of its own. */
#ifndef DAMA_PRIVATE_CHOOSE_H
#define DAMA_PRIVATE_CHOOSE_H

#include <dama/private/level.h>

enum {
    DAMA_MAX_LINES = 256
};

#endif
