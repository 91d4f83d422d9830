/* A match's games in a PDN file. Each is added as it ends, under the file's lock, so that other
 * programs may save into it meanwhile. */
#ifndef DAMA_MATCH_PDN_OUTPUT_H
#define DAMA_MATCH_PDN_OUTPUT_H

#include "referee.h"

#include "native/files/pdn_save.h"

/* Makes the file, and refuses one that exists. With a NULL path these three do nothing. */
bool output_create(const pdn_appender *out, dama_error *err);
bool output_add(pdn_appender *out, const match_terms *terms, const game_report *report,
                dama_error *err);
void output_remove_if_empty(const pdn_appender *out);

#endif
