/* The games of a stream, one scan after another. */
#ifndef DAMA_PDN_SPLITTER_H
#define DAMA_PDN_SPLITTER_H

#include "scan.h"
#include "source.h"

typedef struct splitter {
    pdn_source source; /* it stands at the start of the game */
    scan game;
    size_t number;
    bool binary;  /* the stream is not text, and has no games */
    bool overran; /* the game goes on beyond the window */
} splitter;

/* Takes over the source. Release with splitter_close(). */
splitter splitter_new(pdn_source text);
void splitter_close(splitter *s);

/* False after the last game, when the scan's preface is the rest of the stream. */
bool splitter_next(splitter *s);

/* Whether a game, with any text above it, is within the reader's limits. If not, says which. */
bool pdn_check_limits(const char *text, dama_error *err);

#endif
