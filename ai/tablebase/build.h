#ifndef DAMA_AI_TABLEBASE_BUILD_H
#define DAMA_AI_TABLEBASE_BUILD_H

#include "shelf.h"

#include <dama/private/tablebase.h>

/* dama_tablebase_build(), onto a shelf that no other thread is using. */
bool build_tables(shelf *s, const dama_build *build, dama_error *err);

#endif
