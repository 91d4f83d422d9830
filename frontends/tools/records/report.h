/* Printing a review. */
#ifndef DAMA_TOOLS_RECORDS_REPORT_H
#define DAMA_TOOLS_RECORDS_REPORT_H

#include "shared/pdn/read.h"
#include "shared/review/review.h"

void report_as_text(const pdn_entry *entry, const review *r);
/* `game` is the entry's. */
void report_as_json(const pdn_entry *entry, const dama_game *game, const review *r);

#endif
