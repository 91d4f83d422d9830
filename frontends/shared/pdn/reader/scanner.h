/* What the two halves of the scanner share. */
#ifndef DAMA_PDN_SCANNER_H
#define DAMA_PDN_SCANNER_H

#include "scan.h"

typedef struct scanner {
    scan *found;
    const char *end;           /* of the last thing scanned */
    size_t dots;               /* since the last move */
    uint32_t number;           /* likewise */
    size_t moves_before_setup; /* the latest, after which they may be numbered afresh */
    size_t depth;
    uint32_t open[PDN_MAX_NESTING]; /* the tokens of the brackets that are open */
} scanner;

/* Notes the first fault, or the first limit that is passed. */
void scan_fail(scan *s, scan_fault fault, const char *at);

/* Takes one thing from among the moves, but no tag or final result. Returns its end. */
const char *scan_item(scanner *s, const char *text);

#endif
